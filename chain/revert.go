package chain

import (
	"bytes"

	"github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/credence/credence/protocol"
)

// RevertError is a contract's refusal.
type RevertError struct {
	// Reason is the revert text, or the name of a contract's error.
	Reason string
}

func (e RevertError) Error() string { return "the contract refused: " + e.Reason }

func revertOf(data []byte) RevertError {
	if reason, err := abi.UnpackRevert(data); err == nil {
		return RevertError{protocol.Plain(reason)}
	}
	for _, contract := range []abi.ABI{questionsABI.GetABI(), forecastsABI.GetABI(), peersABI.GetABI(), channelsABI.GetABI(), pythABI.GetABI(), jobsABI.GetABI(), escrowABI.GetABI()} {
		for name, known := range contract.Errors {
			if bytes.HasPrefix(data, known.ID[:4]) {
				return RevertError{name}
			}
		}
	}
	return RevertError{"no reason given"}
}
