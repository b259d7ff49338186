package protocol

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// The kinds of a verdict's two parts. Reasoning needs no signature, as the verdict names its hash.
const (
	KindVerdict   Kind = "verdict"
	KindReasoning Kind = "reasoning"
)

// Verdict is the public part of a review.
type Verdict struct {
	Ruling
	Reasoning ID   `json:"reasoning"`
	Issued    Time `json:"issued"`
	// Agent signed the trace, if anyone did.
	Agent Address `json:"agent,omitzero"`
	// Sealed is the question on which the agent has sealed the very forecast that was reviewed, if so.
	Sealed QuestionKey `json:"sealed,omitzero"`
}

// Kind implements Body.
func (Verdict) Kind() Kind { return KindVerdict }

// Validate implements Body.
func (v Verdict) Validate() error {
	if v.Score > topEndorse || v.Ruling != rulingAt(v.Score, v.Sound || v.Gate.Allows()) {
		return errors.New("its label and gate are not those of its score")
	}
	return nil
}

// Reasoning is the private part.
type Reasoning struct {
	Kind Kind `json:"kind"`
	// Subject is the submission's.
	Subject ID      `json:"subject"`
	Round   int     `json:"round"`
	Issues  []Issue `json:"issues"`
	// Model attacked the reasoning, if one did.
	Model string `json:"model,omitempty"`
	// Independent is what the evidence that the sentinel bought comes to.
	Independent Probabilities `json:"independent,omitempty"`
	Nonce       common.Hash   `json:"nonce"`
}

// Document is the canonical JSON of something that is named by its hash, and not signed.
func Document[T any](value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return Canonical(data)
}

// Review is a verdict with the reasoning that it follows from. Apart from the zero value, it can only be had checked.
type Review struct {
	verdict   Signed[Verdict]
	reasoning Reasoning
	document  []byte
}

type bundle struct {
	Reasoning json.RawMessage `json:"reasoning"`
	Verdict   json.RawMessage `json:"verdict"`
}

// SignReview rules on some reasoning. verdict says whom and when it is about.
func SignReview(signer Signer, verdict Verdict, reasoning Reasoning) (Review, error) {
	reasoning.Kind, reasoning.Nonce, reasoning.Issues = KindReasoning, NewNonce(), append([]Issue{}, reasoning.Issues...)
	document, err := Document(reasoning)
	if err != nil {
		return Review{}, err
	}
	verdict.Ruling, verdict.Reasoning = RulingOf(reasoning.Issues, reasoning.Model != ""), IDOf(document)
	signed, err := Sign(signer, verdict)
	if err != nil {
		return Review{}, err
	}
	return ReviewOf(signed, document)
}

// ReviewOf checks that a verdict names some reasoning, and follows from it.
func ReviewOf(verdict Signed[Verdict], document []byte) (Review, error) {
	var r Reasoning
	if IDOf(document) != verdict.Body().Reasoning {
		return Review{}, errors.New("the reasoning is not the one that the verdict names")
	}
	if err := json.Unmarshal(document, &r); err != nil || len(r.Issues) > MaxIssues || r.Round < 1 || r.Round > MaxRounds {
		return Review{}, fmt.Errorf("%w: the reasoning needs a round up to %d, and at most %d issues", ErrMalformed, MaxRounds, MaxIssues)
	}
	errs := []error{checkNonce(r.Nonce), checkOptional("model", r.Model, 200)}
	if again, err := Document(r); err != nil || !bytes.Equal(again, document) {
		errs = append(errs, fmt.Errorf("%w: the reasoning is not in canonical form", ErrMalformed))
	}
	if r.Independent != nil {
		errs = append(errs, r.Independent.Validate())
	}
	for _, issue := range r.Issues {
		errs = append(errs, issue.validate())
	}
	if due := RulingOf(r.Issues, r.Model != ""); due != verdict.Body().Ruling {
		errs = append(errs, fmt.Errorf("its issues come to %d, %s, and not to what the verdict says", due.Score, due.Gate))
	}
	if err := cmp.Or(errs...); err != nil {
		return Review{}, err
	}
	return Review{verdict, r, document}, nil
}

// ReadReview reads what Bytes gives.
func ReadReview(network Network, data []byte) (Review, error) {
	var b bundle
	data, err := Canonical(data)
	if err != nil || json.Unmarshal(data, &b) != nil {
		return Review{}, fmt.Errorf("%w: it is not a verdict with its reasoning", ErrMalformed)
	}
	verdict, err := Verify[Verdict](network, b.Verdict)
	if err != nil {
		return Review{}, err
	}
	return ReviewOf(verdict, b.Reasoning)
}

// Bytes is both parts, as a sentinel sells them.
func (r Review) Bytes() []byte {
	return fmt.Appendf(nil, `{"reasoning":%s,"verdict":%s}`, r.document, r.verdict.Bytes())
}

// Verdict is the public part.
func (r Review) Verdict() Signed[Verdict] { return r.verdict }

// Reasoning is the private part. Callers must not change its slices.
func (r Review) Reasoning() Reasoning { return r.reasoning }

// Document is the bytes of that.
func (r Review) Document() []byte { return r.document }
