package chain

import (
	"context"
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

// Where Base Sepolia has USDC and Pyth. A devnet puts its stand-ins there too.
var (
	BaseSepoliaUSDC = common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e")
	BaseSepoliaPyth = common.HexToAddress("0x5f52e4DBEA21f5b23523B6e20d50c29ae0a4EB83")
)

// Contracts is where the contracts are. Make it with ContractsOn.
type Contracts struct {
	USDC, Pyth, Questions, Forecasts, Peers, Anchors, Escrow, Jobs protocol.Address
	// Window is how long there is to open a seal after its decision, and to claim a refund after its score.
	Window time.Duration
}

// ContractsOn works out where ours are. CREATE2 ties each address to its code and
// these arguments, so whatever is found there is that very contract.
func ContractsOn(usdc, pyth protocol.Address, window time.Duration) Contracts {
	c := Contracts{USDC: usdc, Pyth: pyth, Window: window.Truncate(time.Second)}
	at := map[string]protocol.Address{"Escrow": ArcEscrow}
	for _, contract := range c.Ours() {
		at[contract.Name] = contract.Address
	}
	c.Questions, c.Forecasts, c.Peers, c.Anchors, c.Escrow, c.Jobs = at["Questions"], at["Forecasts"], at["Peers"], at["Anchors"], at["Escrow"], at["Jobs"]
	return c
}

// Contract is one of ours, with the call that puts it there. Anyone may send that.
type Contract struct {
	Name    string
	Address protocol.Address
	Deploy  Call
}

// Ours is all of them. Arc has an escrow of its own.
func (c Contracts) Ours() []Contract {
	made := func(name, code string, arguments []byte) Contract {
		address, deploy := Create2(append(common.FromHex(code), arguments...))
		return Contract{name, address, deploy}
	}
	window := big.NewInt(int64(c.Window / time.Second))
	questions := made("Questions", contracts.QuestionsMetaData.Bin, questionsABI.PackConstructor(c.Pyth))
	forecasts := made("Forecasts", contracts.ForecastsMetaData.Bin, forecastsABI.PackConstructor(questions.Address, c.USDC, window))
	escrow, supplied := ArcEscrow, []Contract(nil)
	if !c.GasIsUSDC() {
		supplied = []Contract{made("Escrow", contracts.EscrowMetaData.Bin, escrowABI.PackConstructor(c.USDC))}
		escrow = supplied[0].Address
	}
	return append([]Contract{
		questions, forecasts,
		made("Peers", contracts.PeersMetaData.Bin, peersABI.PackConstructor(c.USDC, forecasts.Address)),
		made("Anchors", contracts.AnchorsMetaData.Bin, anchorsABI.PackConstructor(questions.Address)),
		made("Jobs", contracts.JobsMetaData.Bin, jobsABI.PackConstructor(questions.Address, c.USDC, escrow, window)),
	}, supplied...)
}

// Missing is those of ours that the chain lacks now.
func (c *Client) Missing(ctx context.Context) (missing []Contract, _ error) {
	for _, contract := range c.Contracts.Ours() {
		there, err := c.HasCode(ctx, contract.Address)
		if err != nil {
			return nil, err
		}
		if !there {
			missing = append(missing, contract)
		}
	}
	return missing, nil
}

// Create2 is where some creation code goes, and the call that puts it there.
func Create2(code []byte) (protocol.Address, Call) {
	var salt common.Hash
	address := crypto.CreateAddress2(Create2Factory, salt, crypto.Keccak256(code))
	return address, Call{Intent: Intent("deploy " + address.Hex()), To: Create2Factory, Data: slices.Concat(salt[:], code)}
}
