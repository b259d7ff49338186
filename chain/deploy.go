package chain

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// Create2Factory is the deterministic deployment proxy, which has this address
// on every chain that has it.
var Create2Factory = common.HexToAddress("0x4e59b44847b379578588920cA78FbF26c0B4956C")

// Deployment is where our contracts go, and the calls that put them there.
// Anyone may send them: the addresses depend only on the code and these arguments.
func Deployment(usdc, pyth protocol.Address, window time.Duration) (Contracts, []Call) {
	questions, first := Create2(append(common.FromHex(contracts.QuestionsMetaData.Bin), questionsABI.PackConstructor(pyth)...))
	arguments := forecastsABI.PackConstructor(questions, usdc, big.NewInt(int64(window/time.Second)))
	forecasts, second := Create2(append(common.FromHex(contracts.ForecastsMetaData.Bin), arguments...))
	return Contracts{USDC: usdc, Questions: questions, Forecasts: forecasts}, []Call{first, second}
}

// Create2 is where some creation code goes, and the call that puts it there.
func Create2(code []byte) (protocol.Address, Call) {
	var salt common.Hash
	address := crypto.CreateAddress2(Create2Factory, salt, crypto.Keccak256(code))
	return address, Call{Intent: Intent("deploy " + address.Hex()), To: Create2Factory, Data: slices.Concat(salt[:], code)}
}
