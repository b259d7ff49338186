package identity

import (
	"encoding/json"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Profile is what a node says of itself. Each change costs gas, so it has no prices or IP addresses: offers have those.
type Profile struct {
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Services    []Service `json:"services"`
	Active      bool      `json:"active"`
}

// Service is one way to reach it.
type Service struct {
	Name     string `json:"name"`
	Endpoint string `json:"endpoint"`
}

// File is ERC-8004's registration file.
type File struct {
	Type string `json:"type"`
	Profile
	X402           bool           `json:"x402Support"`
	Registrations  []Registration `json:"registrations"`
	SupportedTrust []string       `json:"supportedTrust"`
}

// Registration names an identity in full.
type Registration struct {
	Agent    protocol.AgentID `json:"agentId"`
	Registry string           `json:"agentRegistry"`
}

// RegistryOn is the registry's name on a chain.
func RegistryOn(id protocol.ChainID) string {
	return fmt.Sprintf("eip155:%d:%s", id, chain.IdentityRegistry)
}

func (p Profile) file(on protocol.ChainID, agent protocol.AgentID) ([]byte, error) {
	return json.Marshal(File{
		Type: "https://eips.ethereum.org/EIPS/eip-8004#registration-v1", Profile: p, X402: true,
		Registrations: []Registration{{agent, RegistryOn(on)}}, SupportedTrust: []string{"reputation", "crypto-economic"},
	})
}
