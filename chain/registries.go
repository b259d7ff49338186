package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// ERC-8004's other two registries have these addresses on every testnet that has them.
var (
	ReputationRegistry = common.HexToAddress("0x8004B663056A597Dffe9eCcC1965A193B7388713")
	ValidationRegistry = common.HexToAddress("0x8004Cb1BF31DAf7788923b405b754f57acEB4272")
)

var (
	reputationABI = contracts.NewReputationRegistry()
	validationABI = contracts.NewValidationRegistry()
)

// HasValidation reports whether the chain has the registries for that.
func (c *Client) HasValidation(ctx context.Context) (bool, error) {
	return c.deployed(ctx, IdentityRegistry, ValidationRegistry)
}

// HasReputation does so for feedback.
func (c *Client) HasReputation(ctx context.Context) (bool, error) {
	return c.deployed(ctx, IdentityRegistry, ReputationRegistry)
}

// URI is where the registries say that a published record is.
func URI(id protocol.ID) string { return "ipfs://" + id.String() }

// The request's payload is the public verdict, which names both validator and agent, and shows nothing of the trace.
func validationHash(verdict protocol.Signed[protocol.Verdict]) common.Hash {
	return crypto.Keccak256Hash(verdict.Bytes())
}

// RequestValidation asks a verdict's author to enter it for the sender's identity.
func RequestValidation(agent protocol.AgentID, verdict protocol.Signed[protocol.Verdict]) Call {
	data := validationABI.PackValidationRequest(verdict.Author(), agent.Big(), URI(verdict.ID()), validationHash(verdict))
	return Call{Intent: Intent("ask for validation of " + verdict.ID().String()), To: ValidationRegistry, Data: data}
}

// Validate enters it.
func Validate(verdict protocol.Signed[protocol.Verdict]) Call {
	hash, v := validationHash(verdict), verdict.Body()
	data := validationABI.PackValidationResponse(hash, uint8(v.Score), URI(verdict.ID()), hash, string(v.Label))
	return Call{Intent: Intent("validate " + verdict.ID().String()), To: ValidationRegistry, Data: data}
}

// ValidationStage is how far a verdict has come in the registry.
type ValidationStage int

// A stranger can take a request's hash first, which makes it Usurped.
const (
	Unrequested ValidationStage = iota
	Requested
	Validated
	Usurped
)

// Validation reads a verdict's stage at a block.
func (c *Client) Validation(ctx context.Context, at Block, verdict protocol.Signed[protocol.Verdict]) (ValidationStage, error) {
	hash := validationHash(verdict)
	status, err := view(ctx, c, at, ValidationRegistry, validationABI.PackGetValidationStatus(hash), validationABI.UnpackGetValidationStatus)
	if errors.As(err, new(RevertError)) {
		return Unrequested, nil
	}
	if err != nil {
		return Unrequested, err
	}
	owner, _, err := c.Identity(ctx, at, protocol.AgentID(status.AgentId.Uint64()))
	switch {
	case err != nil:
		return Unrequested, err
	case status.Validator != verdict.Author() || owner != verdict.Body().Agent:
		return Usurped, nil
	case status.ResponseHash == hash && status.Response == uint8(verdict.Body().Score):
		return Validated, nil
	}
	return Requested, nil
}

// Feedback is a figure on an identity, and the file that backs it.
type Feedback struct {
	Agent protocol.AgentID
	// Value is scaled by ten to the Decimals.
	Value    int64
	Decimals uint8
	Tags     [2]string
	File     []byte
}

// GiveFeedback adds another entry each time that it is sent.
func GiveFeedback(f Feedback) Call {
	data := reputationABI.PackGiveFeedback(f.Agent.Big(), big.NewInt(f.Value), f.Decimals, f.Tags[0], f.Tags[1], "", URI(protocol.IDOf(f.File)), crypto.Keccak256Hash(f.File))
	return Call{Intent: Intent(fmt.Sprint("give feedback on agent ", f.Agent)), To: ReputationRegistry, Data: data}
}

// FeedbackGiven counts a client's entries on an identity, at a block.
func (c *Client) FeedbackGiven(ctx context.Context, at Block, agent protocol.AgentID, client protocol.Address) (uint64, error) {
	return view(ctx, c, at, ReputationRegistry, reputationABI.PackGetLastIndex(agent.Big(), client), reputationABI.UnpackGetLastIndex)
}
