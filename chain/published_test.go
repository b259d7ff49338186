package chain_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// Our calls are made from the stand-ins' bindings, so those must be part of the real contracts' ABIs.
func TestTheStandInsAreAsPublished(t *testing.T) {
	for name, ours := range map[string]abi.ABI{
		"IdentityRegistry":    contracts.NewIdentityRegistry().GetABI(),
		"ReputationRegistry":  contracts.NewReputationRegistry().GetABI(),
		"ValidationRegistry":  contracts.NewValidationRegistry().GetABI(),
		"AgenticCommerce.arc": contracts.NewEscrow().GetABI(),
	} {
		file, err := os.Open(filepath.Join("..", "..", "shared", "reference", "abi", name+".json"))
		if errors.Is(err, fs.ErrNotExist) {
			t.Skip("the published ABIs are not beside this project")
		}
		require.NoError(t, err)
		published, err := abi.JSON(file)
		require.NoError(t, errors.Join(err, file.Close()))
		for _, method := range ours.Methods {
			theirs, err := published.MethodById(method.ID)
			require.NoError(t, err, method.Sig)
			require.Equal(t, shapeOf(theirs.Outputs), shapeOf(method.Outputs), method.Sig)
		}
		for _, event := range ours.Events {
			theirs, err := published.EventByID(event.ID)
			require.NoError(t, err, event.Sig)
			require.Equal(t, shapeOf(theirs.Inputs), shapeOf(event.Inputs), event.Sig)
		}
	}
}

func shapeOf(arguments abi.Arguments) (shape []string) {
	for _, argument := range arguments {
		shape = append(shape, argument.Type.String()+map[bool]string{true: " indexed"}[argument.Indexed])
	}
	return shape
}

func TestCallsToTheRegistriesHaveThePublishedSelectors(t *testing.T) {
	var verdict protocol.Signed[protocol.Verdict]
	for selector, call := range map[string]chain.Call{
		"0x8ea42286": chain.RegisterIdentity(), "0x0af28bd3": chain.Describe(0, ""), "0x3c036a7e": chain.GiveFeedback(chain.Feedback{}),
		"0xaaf400c4": chain.RequestValidation(0, verdict), "0x3d659a96": chain.Validate(verdict),
	} {
		require.Equal(t, selector, hexutil.Encode(call.Data[:4]))
	}
}
