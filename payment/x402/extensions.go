package x402

import (
	"encoding/json"
	"maps"
)

// Extensions is those of a quote or a payment, by name. A buyer sends back all that it got.
type Extensions map[string]json.RawMessage

type extension[Info any] struct {
	Info   Info            `json:"info"`
	Schema json.RawMessage `json:"schema,omitempty"`
}

// Settled is the extensions of a SettleResponse that we know.
type Settled struct {
	// Receipt is ours. Its info is a signed protocol.Receipt.
	Receipt extension[json.RawMessage] `json:"credence-receipt,omitzero"`
}

const identifierName = "payment-identifier"

type identifier struct {
	Required bool   `json:"required"`
	ID       Secret `json:"id,omitempty"`
}

// Secret is a buyer's payment-identifier, with which it can fetch an answer again.
type Secret string

// Counts reports whether it has a length that the extension allows.
func (s Secret) Counts() bool { return len(s) >= 16 && len(s) <= 128 }

// OfferingSecrets is how a seller says that it honours a Secret.
func OfferingSecrets() Extensions {
	const schema = `{"type":"object","properties":{"required":{"type":"boolean"},"id":{"type":"string","minLength":16,"maxLength":128}},"required":["required"]}`
	return Extensions{identifierName: Raw(extension[identifier]{Schema: json.RawMessage(schema)})}
}

func (e Extensions) identifier() (found extension[identifier]) {
	if data, there := e[identifierName]; there {
		_ = json.Unmarshal(data, &found) // a malformed one is as good as none
	}
	return found
}

// Secret is the one that a payment carries, if any.
func (e Extensions) Secret() Secret {
	if secret := e.identifier().Info.ID; secret.Counts() {
		return secret
	}
	return ""
}

// With is a copy that carries a secret.
func (e Extensions) With(secret Secret) Extensions {
	id, with := e.identifier(), Extensions{}
	id.Info.ID = secret
	maps.Copy(with, e)
	with[identifierName] = Raw(id)
	return with
}
