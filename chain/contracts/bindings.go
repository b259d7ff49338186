// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package contracts

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// AnchorsItem is an auto generated low-level Go binding around an user-defined struct.
type AnchorsItem struct {
	Record   [32]byte
	Detail   [32]byte
	Question [32]byte
	Agent    common.Address
	Sound    bool
}

// BatchSettlementClaim is an auto generated low-level Go binding around an user-defined struct.
type BatchSettlementClaim struct {
	Voucher      BatchSettlementVoucher
	Signature    []byte
	TotalClaimed *big.Int
}

// BatchSettlementConfig is an auto generated low-level Go binding around an user-defined struct.
type BatchSettlementConfig struct {
	Payer              common.Address
	PayerAuthorizer    common.Address
	Receiver           common.Address
	ReceiverAuthorizer common.Address
	Token              common.Address
	WithdrawDelay      *big.Int
	Salt               [32]byte
}

// BatchSettlementVoucher is an auto generated low-level Go binding around an user-defined struct.
type BatchSettlementVoucher struct {
	Channel            BatchSettlementConfig
	MaxClaimableAmount *big.Int
}

// EscrowJob is an auto generated low-level Go binding around an user-defined struct.
type EscrowJob struct {
	Id          *big.Int
	Client      common.Address
	Provider    common.Address
	Evaluator   common.Address
	Description string
	Budget      *big.Int
	ExpiredAt   *big.Int
	Status      uint8
	Hook        common.Address
}

// ForecastsEntry is an auto generated low-level Go binding around an user-defined struct.
type ForecastsEntry struct {
	Seal          [32]byte
	Record        [32]byte
	Probabilities [32]byte
	SealedAt      *big.Int
	SealedIn      uint64
	Scored        bool
	Score         uint32
}

// ForecastsRef is an auto generated low-level Go binding around an user-defined struct.
type ForecastsRef struct {
	Question [32]byte
	Agent    common.Address
}

// ForecastsStanding is an auto generated low-level Go binding around an user-defined struct.
type ForecastsStanding struct {
	Entry      ForecastsEntry
	Question   QuestionsState
	Openable   bool
	Stake      StakesStake
	Releasable uint64
}

// ForecastsTally is an auto generated low-level Go binding around an user-defined struct.
type ForecastsTally struct {
	Seals    uint32
	Scored   uint32
	Unopened uint32
	ScoreSum *big.Int
}

// IdentityRegistryMetadataEntry is an auto generated low-level Go binding around an user-defined struct.
type IdentityRegistryMetadataEntry struct {
	MetadataKey   string
	MetadataValue []byte
}

// JobsAnswer is an auto generated low-level Go binding around an user-defined struct.
type JobsAnswer struct {
	Provider      common.Address
	Record        [32]byte
	Probabilities [32]byte
}

// JobsJob is an auto generated low-level Go binding around an user-defined struct.
type JobsJob struct {
	Escrow    *big.Int
	Route     [32]byte
	Answers   [32]byte
	Delivery  [32]byte
	Stage     uint8
	Counted   uint8
	Score     uint32
	PostedIn  uint64
	Earned    uint64
	Shortfall uint64
	ToClient  uint64
	ToBroker  uint64
}

// JobsLeg is an auto generated low-level Go binding around an user-defined struct.
type JobsLeg struct {
	Domain    [32]byte
	Providers []common.Address
}

// JobsTerms is an auto generated low-level Go binding around an user-defined struct.
type JobsTerms struct {
	Record    [32]byte
	Client    common.Address
	Broker    common.Address
	Questions [][32]byte
	Brier     uint32
	Fee       uint64
	Bond      uint64
	BondBy    *big.Int
	DeliverBy *big.Int
}

// Multicall3Call is an auto generated low-level Go binding around an user-defined struct.
type Multicall3Call struct {
	Target   common.Address
	CallData []byte
}

// Multicall3Call3 is an auto generated low-level Go binding around an user-defined struct.
type Multicall3Call3 struct {
	Target       common.Address
	AllowFailure bool
	CallData     []byte
}

// Multicall3Result is an auto generated low-level Go binding around an user-defined struct.
type Multicall3Result struct {
	Success    bool
	ReturnData []byte
}

// PeersSeat is an auto generated low-level Go binding around an user-defined struct.
type PeersSeat struct {
	Holder    common.Address
	Expires   *big.Int
	Multiaddr []byte
}

// PythStructsPrice is an auto generated low-level Go binding around an user-defined struct.
type PythStructsPrice struct {
	Price       int64
	Conf        uint64
	Expo        int32
	PublishTime *big.Int
}

// PythStructsPriceFeed is an auto generated low-level Go binding around an user-defined struct.
type PythStructsPriceFeed struct {
	Id       [32]byte
	Price    PythStructsPrice
	EmaPrice PythStructsPrice
}

// QuestionsPriceRule is an auto generated low-level Go binding around an user-defined struct.
type QuestionsPriceRule struct {
	Feed      [32]byte
	Time      *big.Int
	Threshold int64
	Below     bool
}

// QuestionsState is an auto generated low-level Go binding around an user-defined struct.
type QuestionsState struct {
	Stage     uint8
	Publisher common.Address
	Record    [32]byte
	Domain    [32]byte
	Closes    *big.Int
	Deadline  *big.Int
	Outcomes  uint8
	Outcome   uint8
	DecidedAt *big.Int
	Attested  uint16
}

// QuestionsTerms is an auto generated low-level Go binding around an user-defined struct.
type QuestionsTerms struct {
	Record    [32]byte
	Domain    [32]byte
	Closes    *big.Int
	Deadline  *big.Int
	Outcomes  uint8
	Sentinels []common.Address
	Price     QuestionsPriceRule
}

// StakesReceipt is an auto generated low-level Go binding around an user-defined struct.
type StakesReceipt struct {
	Digest    [32]byte
	Buyer     common.Address
	Answer    [32]byte
	Amount    uint64
	Payment   [32]byte
	Signature []byte
}

// StakesStake is an auto generated low-level Go binding around an user-defined struct.
type StakesStake struct {
	Amount     uint64
	Kept       uint64
	RefundsEnd *big.Int
	Forfeited  uint64
	Burnable   uint64
	Pool       uint64
	Refunded   uint64
}

// AnchorsMetaData contains all meta data concerning the Anchors contract.
var AnchorsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"questions_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"author\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"detail\",\"type\":\"bytes32\"}],\"name\":\"Anchored\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sentinel\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"sound\",\"type\":\"bool\"}],\"name\":\"Judged\",\"type\":\"event\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"detail\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"sound\",\"type\":\"bool\"}],\"internalType\":\"structAnchors.Item[]\",\"name\":\"items\",\"type\":\"tuple[]\"}],\"name\":\"anchor\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"questions\",\"outputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"author\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"detail\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"sound\",\"type\":\"bool\"}],\"internalType\":\"structAnchors.Item[]\",\"name\":\"items\",\"type\":\"tuple[]\"}],\"name\":\"timesOf\",\"outputs\":[{\"internalType\":\"uint256[]\",\"name\":\"found\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "eb1970bdd9a4f2dd98aa5c1f00a6df7495",
	Bin: "0x60a034606c57601f61075838819003918201601f19168301916001600160401b03831184841017607057808492602094604052833981010312606c57516001600160a01b0381168103606c576080526040516106d390816100858239608051818181608d01526105660152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c90816377a498211461051e575080637816656e146103aa57638310bd4c1461003c575f80fd5b3461022f5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261022f5760043567ffffffffffffffff811161022f5761008b90369060040161058a565b7f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff1691905f5b8181106100cf57005b6100da818385610614565b906100e58233610644565b805f525f60205260405f20546103a0575f525f6020524260405f2055604051602083013581528235907fb1d5c7988740a31dc57f1b85a7d7c1c10f2009388bc0ee67ef142b5386ea444760203392a360408201359182156103a0576040517f64482ac4000000000000000000000000000000000000000000000000000000008152836004820152610140816024818a5afa908115610395575f91610260575b5080516005811015610233576001146101a5575b5050600191505b016100c6565b602073ffffffffffffffffffffffffffffffffffffffff910151169060608101359073ffffffffffffffffffffffffffffffffffffffff821680920361022f57608001359384151580950361022f5760019460405192835260208301527fbca44462752e6b8c1623aaeda93bc5582821494ff28951591b59ff4d21b78fa260403393a45f80610198565b5f80fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b9050610140813d821161038d575b8161027c61014093836105bb565b8101031261022f5760405190610140820182811067ffffffffffffffff821117610360576040528051600581101561022f57825260208101519073ffffffffffffffffffffffffffffffffffffffff8216820361022f5761012091602084015260408101516040840152606081015160608401526102fc60808201610624565b608084015261030d60a08201610624565b60a084015261031e60c08201610636565b60c084015261032f60e08201610636565b60e08401526103416101008201610624565b610100840152015161ffff8116810361022f576101208201525f610184565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b3d915061026e565b6040513d5f823e3d90fd5b506001915061019f565b3461022f5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261022f5760043573ffffffffffffffffffffffffffffffffffffffff8116810361022f5760243567ffffffffffffffff811161022f5761041990369060040161058a565b90610423826105fc565b9261043160405194856105bb565b82845261043d836105fc565b927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06020860194013685375f5b8181106104b5578486604051918291602083019060208452518091526040830191905f5b81811061049c575050500390f35b825184528594506020938401939092019160010161048e565b6104c96104c3828487610614565b84610644565b5f525f60205260405f20549086518110156104f15760019160208260051b890101520161046a565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3461022f575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261022f5760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b9181601f8401121561022f5782359167ffffffffffffffff831161022f5760208085019460a0850201011161022f57565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761036057604052565b67ffffffffffffffff81116103605760051b60200190565b91908110156104f15760a0020190565b519064ffffffffff8216820361022f57565b519060ff8216820361022f57565b906040519073ffffffffffffffffffffffffffffffffffffffff602083019316835280356040830152602081013560608301526040810135608083015260608101359073ffffffffffffffffffffffffffffffffffffffff821680920361022f5760809160a0840152013580151580910361022f5760c082015260c081526106cd60e0826105bb565b5190209056",
}

// Anchors is an auto generated Go binding around an Ethereum contract.
type Anchors struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Anchors) GetABI() abi.ABI {
	return c.abi
}

// NewAnchors creates a new instance of Anchors.
func NewAnchors() *Anchors {
	parsed, err := AnchorsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Anchors{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Anchors) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address questions_) returns()
func (anchors *Anchors) PackConstructor(questions_ common.Address) []byte {
	enc, err := anchors.abi.Pack("", questions_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8310bd4c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function anchor((bytes32,bytes32,bytes32,address,bool)[] items) returns()
func (anchors *Anchors) PackAnchor(items []AnchorsItem) []byte {
	enc, err := anchors.abi.Pack("anchor", items)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8310bd4c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function anchor((bytes32,bytes32,bytes32,address,bool)[] items) returns()
func (anchors *Anchors) TryPackAnchor(items []AnchorsItem) ([]byte, error) {
	return anchors.abi.Pack("anchor", items)
}

// PackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function questions() view returns(address)
func (anchors *Anchors) PackQuestions() []byte {
	enc, err := anchors.abi.Pack("questions")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function questions() view returns(address)
func (anchors *Anchors) TryPackQuestions() ([]byte, error) {
	return anchors.abi.Pack("questions")
}

// UnpackQuestions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x77a49821.
//
// Solidity: function questions() view returns(address)
func (anchors *Anchors) UnpackQuestions(data []byte) (common.Address, error) {
	out, err := anchors.abi.Unpack("questions", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTimesOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7816656e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function timesOf(address author, (bytes32,bytes32,bytes32,address,bool)[] items) view returns(uint256[] found)
func (anchors *Anchors) PackTimesOf(author common.Address, items []AnchorsItem) []byte {
	enc, err := anchors.abi.Pack("timesOf", author, items)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTimesOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7816656e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function timesOf(address author, (bytes32,bytes32,bytes32,address,bool)[] items) view returns(uint256[] found)
func (anchors *Anchors) TryPackTimesOf(author common.Address, items []AnchorsItem) ([]byte, error) {
	return anchors.abi.Pack("timesOf", author, items)
}

// UnpackTimesOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7816656e.
//
// Solidity: function timesOf(address author, (bytes32,bytes32,bytes32,address,bool)[] items) view returns(uint256[] found)
func (anchors *Anchors) UnpackTimesOf(data []byte) ([]*big.Int, error) {
	out, err := anchors.abi.Unpack("timesOf", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// AnchorsAnchored represents a Anchored event raised by the Anchors contract.
type AnchorsAnchored struct {
	Author common.Address
	Record [32]byte
	Detail [32]byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const AnchorsAnchoredEventName = "Anchored"

// ContractEventName returns the user-defined event name.
func (AnchorsAnchored) ContractEventName() string {
	return AnchorsAnchoredEventName
}

// UnpackAnchoredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Anchored(address indexed author, bytes32 indexed record, bytes32 detail)
func (anchors *Anchors) UnpackAnchoredEvent(log *types.Log) (*AnchorsAnchored, error) {
	event := "Anchored"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != anchors.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AnchorsAnchored)
	if len(log.Data) > 0 {
		if err := anchors.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range anchors.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// AnchorsJudged represents a Judged event raised by the Anchors contract.
type AnchorsJudged struct {
	Question  [32]byte
	Sentinel  common.Address
	Publisher common.Address
	Agent     common.Address
	Sound     bool
	Raw       *types.Log // Blockchain specific contextual infos
}

const AnchorsJudgedEventName = "Judged"

// ContractEventName returns the user-defined event name.
func (AnchorsJudged) ContractEventName() string {
	return AnchorsJudgedEventName
}

// UnpackJudgedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Judged(bytes32 indexed question, address indexed sentinel, address indexed publisher, address agent, bool sound)
func (anchors *Anchors) UnpackJudgedEvent(log *types.Log) (*AnchorsJudged, error) {
	event := "Judged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != anchors.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AnchorsJudged)
	if len(log.Data) > 0 {
		if err := anchors.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range anchors.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementMetaData contains all meta data concerning the BatchSettlement contract.
var BatchSettlementMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"}],\"name\":\"AddressEmptyCode\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ClaimExceedsBalance\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ClaimExceedsCeiling\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"DepositCollectionFailed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"EmptyBatch\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"FailedCall\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidChannel\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidRefundNonce\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSignature\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAuthorizedToClaim\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAuthorizedToFinalizeWithdraw\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAuthorizedToRefund\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotReceiverAuthorizer\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NothingToWithdraw\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ReentrancyGuardReentrantCall\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WithdrawAmountExceedsAvailable\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WithdrawDelayNotElapsed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WithdrawDelayOutOfRange\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WithdrawalAlreadyPending\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WithdrawalNotPending\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroDeposit\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroRefund\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"indexed\":false,\"internalType\":\"structBatchSettlement.Config\",\"name\":\"config\",\"type\":\"tuple\"}],\"name\":\"ChannelClosed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"indexed\":false,\"internalType\":\"structBatchSettlement.Config\",\"name\":\"config\",\"type\":\"tuple\"}],\"name\":\"ChannelCreated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"claimAmount\",\"type\":\"uint128\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"newTotalClaimed\",\"type\":\"uint128\"}],\"name\":\"Claimed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"newBalance\",\"type\":\"uint128\"}],\"name\":\"Deposited\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"Refunded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"Settled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"WithdrawFinalized\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"channelId\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"},{\"indexed\":false,\"internalType\":\"uint40\",\"name\":\"finalizeAfter\",\"type\":\"uint40\"}],\"name\":\"WithdrawInitiated\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"CHANNEL_CONFIG_TYPEHASH\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"channels\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"balance\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"totalClaimed\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"channel\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"maxClaimableAmount\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Voucher\",\"name\":\"voucher\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"},{\"internalType\":\"uint128\",\"name\":\"totalClaimed\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Claim[]\",\"name\":\"rows\",\"type\":\"tuple[]\"}],\"name\":\"claim\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"channel\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"maxClaimableAmount\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Voucher\",\"name\":\"voucher\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"},{\"internalType\":\"uint128\",\"name\":\"totalClaimed\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Claim[]\",\"name\":\"rows\",\"type\":\"tuple[]\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"claimWithSignature\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"},{\"internalType\":\"contractDepositCollector\",\"name\":\"collector\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"deposit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"}],\"name\":\"finalizeWithdraw\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"}],\"name\":\"getChannelId\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"channel\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"maxClaimableAmount\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Voucher\",\"name\":\"voucher\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"},{\"internalType\":\"uint128\",\"name\":\"totalClaimed\",\"type\":\"uint128\"}],\"internalType\":\"structBatchSettlement.Claim[]\",\"name\":\"rows\",\"type\":\"tuple[]\"}],\"name\":\"getClaimBatchDigest\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"nonce\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"getRefundDigest\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"},{\"internalType\":\"uint128\",\"name\":\"ceiling\",\"type\":\"uint128\"}],\"name\":\"getVoucherDigest\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"initiateWithdraw\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"data\",\"type\":\"bytes[]\"}],\"name\":\"multicall\",\"outputs\":[{\"internalType\":\"bytes[]\",\"name\":\"results\",\"type\":\"bytes[]\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"pendingWithdrawals\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"},{\"internalType\":\"uint40\",\"name\":\"initiatedAt\",\"type\":\"uint40\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"receivers\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"totalClaimed\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"totalSettled\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"}],\"name\":\"refund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"refundNonce\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"payerAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"receiverAuthorizer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"withdrawDelay\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structBatchSettlement.Config\",\"name\":\"c\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"amount\",\"type\":\"uint128\"},{\"internalType\":\"uint256\",\"name\":\"nonce\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"refundWithSignature\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"settle\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "5c83cd41ec6c1d32cd64cdf4f7102834fa",
}

// BatchSettlement is an auto generated Go binding around an Ethereum contract.
type BatchSettlement struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BatchSettlement) GetABI() abi.ABI {
	return c.abi
}

// NewBatchSettlement creates a new instance of BatchSettlement.
func NewBatchSettlement() *BatchSettlement {
	parsed, err := BatchSettlementMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BatchSettlement{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BatchSettlement) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackCHANNELCONFIGTYPEHASH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e4a68ac.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function CHANNEL_CONFIG_TYPEHASH() view returns(bytes32)
func (batchSettlement *BatchSettlement) PackCHANNELCONFIGTYPEHASH() []byte {
	enc, err := batchSettlement.abi.Pack("CHANNEL_CONFIG_TYPEHASH")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCHANNELCONFIGTYPEHASH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e4a68ac.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function CHANNEL_CONFIG_TYPEHASH() view returns(bytes32)
func (batchSettlement *BatchSettlement) TryPackCHANNELCONFIGTYPEHASH() ([]byte, error) {
	return batchSettlement.abi.Pack("CHANNEL_CONFIG_TYPEHASH")
}

// UnpackCHANNELCONFIGTYPEHASH is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8e4a68ac.
//
// Solidity: function CHANNEL_CONFIG_TYPEHASH() view returns(bytes32)
func (batchSettlement *BatchSettlement) UnpackCHANNELCONFIGTYPEHASH(data []byte) ([32]byte, error) {
	out, err := batchSettlement.abi.Unpack("CHANNEL_CONFIG_TYPEHASH", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackChannels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a7ebd7b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function channels(bytes32 id) view returns(uint128 balance, uint128 totalClaimed)
func (batchSettlement *BatchSettlement) PackChannels(id [32]byte) []byte {
	enc, err := batchSettlement.abi.Pack("channels", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackChannels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a7ebd7b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function channels(bytes32 id) view returns(uint128 balance, uint128 totalClaimed)
func (batchSettlement *BatchSettlement) TryPackChannels(id [32]byte) ([]byte, error) {
	return batchSettlement.abi.Pack("channels", id)
}

// ChannelsOutput serves as a container for the return parameters of contract
// method Channels.
type ChannelsOutput struct {
	Balance      *big.Int
	TotalClaimed *big.Int
}

// UnpackChannels is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7a7ebd7b.
//
// Solidity: function channels(bytes32 id) view returns(uint128 balance, uint128 totalClaimed)
func (batchSettlement *BatchSettlement) UnpackChannels(data []byte) (ChannelsOutput, error) {
	out, err := batchSettlement.abi.Unpack("channels", data)
	outstruct := new(ChannelsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Balance = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.TotalClaimed = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29237b0c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claim((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows) returns()
func (batchSettlement *BatchSettlement) PackClaim(rows []BatchSettlementClaim) []byte {
	enc, err := batchSettlement.abi.Pack("claim", rows)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29237b0c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claim((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows) returns()
func (batchSettlement *BatchSettlement) TryPackClaim(rows []BatchSettlementClaim) ([]byte, error) {
	return batchSettlement.abi.Pack("claim", rows)
}

// PackClaimWithSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe43ce1f2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimWithSignature((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows, bytes signature) returns()
func (batchSettlement *BatchSettlement) PackClaimWithSignature(rows []BatchSettlementClaim, signature []byte) []byte {
	enc, err := batchSettlement.abi.Pack("claimWithSignature", rows, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimWithSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe43ce1f2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimWithSignature((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows, bytes signature) returns()
func (batchSettlement *BatchSettlement) TryPackClaimWithSignature(rows []BatchSettlementClaim, signature []byte) ([]byte, error) {
	return batchSettlement.abi.Pack("claimWithSignature", rows, signature)
}

// PackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x140f1e75.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deposit((address,address,address,address,address,uint40,bytes32) c, uint128 amount, address collector, bytes data) returns()
func (batchSettlement *BatchSettlement) PackDeposit(c BatchSettlementConfig, amount *big.Int, collector common.Address, data []byte) []byte {
	enc, err := batchSettlement.abi.Pack("deposit", c, amount, collector, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x140f1e75.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deposit((address,address,address,address,address,uint40,bytes32) c, uint128 amount, address collector, bytes data) returns()
func (batchSettlement *BatchSettlement) TryPackDeposit(c BatchSettlementConfig, amount *big.Int, collector common.Address, data []byte) ([]byte, error) {
	return batchSettlement.abi.Pack("deposit", c, amount, collector, data)
}

// PackFinalizeWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe88377b1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalizeWithdraw((address,address,address,address,address,uint40,bytes32) c) returns()
func (batchSettlement *BatchSettlement) PackFinalizeWithdraw(c BatchSettlementConfig) []byte {
	enc, err := batchSettlement.abi.Pack("finalizeWithdraw", c)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalizeWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe88377b1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalizeWithdraw((address,address,address,address,address,uint40,bytes32) c) returns()
func (batchSettlement *BatchSettlement) TryPackFinalizeWithdraw(c BatchSettlementConfig) ([]byte, error) {
	return batchSettlement.abi.Pack("finalizeWithdraw", c)
}

// PackGetChannelId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5e5e0b87.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getChannelId((address,address,address,address,address,uint40,bytes32) c) view returns(bytes32)
func (batchSettlement *BatchSettlement) PackGetChannelId(c BatchSettlementConfig) []byte {
	enc, err := batchSettlement.abi.Pack("getChannelId", c)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetChannelId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5e5e0b87.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getChannelId((address,address,address,address,address,uint40,bytes32) c) view returns(bytes32)
func (batchSettlement *BatchSettlement) TryPackGetChannelId(c BatchSettlementConfig) ([]byte, error) {
	return batchSettlement.abi.Pack("getChannelId", c)
}

// UnpackGetChannelId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5e5e0b87.
//
// Solidity: function getChannelId((address,address,address,address,address,uint40,bytes32) c) view returns(bytes32)
func (batchSettlement *BatchSettlement) UnpackGetChannelId(data []byte) ([32]byte, error) {
	out, err := batchSettlement.abi.Unpack("getChannelId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetClaimBatchDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x488ccc3b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getClaimBatchDigest((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows) view returns(bytes32)
func (batchSettlement *BatchSettlement) PackGetClaimBatchDigest(rows []BatchSettlementClaim) []byte {
	enc, err := batchSettlement.abi.Pack("getClaimBatchDigest", rows)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetClaimBatchDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x488ccc3b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getClaimBatchDigest((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows) view returns(bytes32)
func (batchSettlement *BatchSettlement) TryPackGetClaimBatchDigest(rows []BatchSettlementClaim) ([]byte, error) {
	return batchSettlement.abi.Pack("getClaimBatchDigest", rows)
}

// UnpackGetClaimBatchDigest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x488ccc3b.
//
// Solidity: function getClaimBatchDigest((((address,address,address,address,address,uint40,bytes32),uint128),bytes,uint128)[] rows) view returns(bytes32)
func (batchSettlement *BatchSettlement) UnpackGetClaimBatchDigest(data []byte) ([32]byte, error) {
	out, err := batchSettlement.abi.Unpack("getClaimBatchDigest", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetRefundDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe25cf189.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getRefundDigest(bytes32 id, uint256 nonce, uint128 amount) view returns(bytes32)
func (batchSettlement *BatchSettlement) PackGetRefundDigest(id [32]byte, nonce *big.Int, amount *big.Int) []byte {
	enc, err := batchSettlement.abi.Pack("getRefundDigest", id, nonce, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetRefundDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe25cf189.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getRefundDigest(bytes32 id, uint256 nonce, uint128 amount) view returns(bytes32)
func (batchSettlement *BatchSettlement) TryPackGetRefundDigest(id [32]byte, nonce *big.Int, amount *big.Int) ([]byte, error) {
	return batchSettlement.abi.Pack("getRefundDigest", id, nonce, amount)
}

// UnpackGetRefundDigest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe25cf189.
//
// Solidity: function getRefundDigest(bytes32 id, uint256 nonce, uint128 amount) view returns(bytes32)
func (batchSettlement *BatchSettlement) UnpackGetRefundDigest(data []byte) ([32]byte, error) {
	out, err := batchSettlement.abi.Unpack("getRefundDigest", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetVoucherDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x862bb199.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVoucherDigest(bytes32 id, uint128 ceiling) view returns(bytes32)
func (batchSettlement *BatchSettlement) PackGetVoucherDigest(id [32]byte, ceiling *big.Int) []byte {
	enc, err := batchSettlement.abi.Pack("getVoucherDigest", id, ceiling)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVoucherDigest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x862bb199.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVoucherDigest(bytes32 id, uint128 ceiling) view returns(bytes32)
func (batchSettlement *BatchSettlement) TryPackGetVoucherDigest(id [32]byte, ceiling *big.Int) ([]byte, error) {
	return batchSettlement.abi.Pack("getVoucherDigest", id, ceiling)
}

// UnpackGetVoucherDigest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x862bb199.
//
// Solidity: function getVoucherDigest(bytes32 id, uint128 ceiling) view returns(bytes32)
func (batchSettlement *BatchSettlement) UnpackGetVoucherDigest(data []byte) ([32]byte, error) {
	out, err := batchSettlement.abi.Unpack("getVoucherDigest", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackInitiateWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf5cf3dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initiateWithdraw((address,address,address,address,address,uint40,bytes32) c, uint128 amount) returns()
func (batchSettlement *BatchSettlement) PackInitiateWithdraw(c BatchSettlementConfig, amount *big.Int) []byte {
	enc, err := batchSettlement.abi.Pack("initiateWithdraw", c, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitiateWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf5cf3dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initiateWithdraw((address,address,address,address,address,uint40,bytes32) c, uint128 amount) returns()
func (batchSettlement *BatchSettlement) TryPackInitiateWithdraw(c BatchSettlementConfig, amount *big.Int) ([]byte, error) {
	return batchSettlement.abi.Pack("initiateWithdraw", c, amount)
}

// PackMulticall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac9650d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (batchSettlement *BatchSettlement) PackMulticall(data [][]byte) []byte {
	enc, err := batchSettlement.abi.Pack("multicall", data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMulticall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac9650d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (batchSettlement *BatchSettlement) TryPackMulticall(data [][]byte) ([]byte, error) {
	return batchSettlement.abi.Pack("multicall", data)
}

// UnpackMulticall is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xac9650d8.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (batchSettlement *BatchSettlement) UnpackMulticall(data []byte) ([][]byte, error) {
	out, err := batchSettlement.abi.Unpack("multicall", data)
	if err != nil {
		return *new([][]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][]byte)).(*[][]byte)
	return out0, nil
}

// PackPendingWithdrawals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7f06ebe.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingWithdrawals(bytes32 id) view returns(uint128 amount, uint40 initiatedAt)
func (batchSettlement *BatchSettlement) PackPendingWithdrawals(id [32]byte) []byte {
	enc, err := batchSettlement.abi.Pack("pendingWithdrawals", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingWithdrawals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7f06ebe.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingWithdrawals(bytes32 id) view returns(uint128 amount, uint40 initiatedAt)
func (batchSettlement *BatchSettlement) TryPackPendingWithdrawals(id [32]byte) ([]byte, error) {
	return batchSettlement.abi.Pack("pendingWithdrawals", id)
}

// PendingWithdrawalsOutput serves as a container for the return parameters of contract
// method PendingWithdrawals.
type PendingWithdrawalsOutput struct {
	Amount      *big.Int
	InitiatedAt *big.Int
}

// UnpackPendingWithdrawals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb7f06ebe.
//
// Solidity: function pendingWithdrawals(bytes32 id) view returns(uint128 amount, uint40 initiatedAt)
func (batchSettlement *BatchSettlement) UnpackPendingWithdrawals(data []byte) (PendingWithdrawalsOutput, error) {
	out, err := batchSettlement.abi.Unpack("pendingWithdrawals", data)
	outstruct := new(PendingWithdrawalsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Amount = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.InitiatedAt = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackReceivers is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21ff6389.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function receivers(address receiver, address token) view returns(uint128 totalClaimed, uint128 totalSettled)
func (batchSettlement *BatchSettlement) PackReceivers(receiver common.Address, token common.Address) []byte {
	enc, err := batchSettlement.abi.Pack("receivers", receiver, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReceivers is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21ff6389.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function receivers(address receiver, address token) view returns(uint128 totalClaimed, uint128 totalSettled)
func (batchSettlement *BatchSettlement) TryPackReceivers(receiver common.Address, token common.Address) ([]byte, error) {
	return batchSettlement.abi.Pack("receivers", receiver, token)
}

// ReceiversOutput serves as a container for the return parameters of contract
// method Receivers.
type ReceiversOutput struct {
	TotalClaimed *big.Int
	TotalSettled *big.Int
}

// UnpackReceivers is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x21ff6389.
//
// Solidity: function receivers(address receiver, address token) view returns(uint128 totalClaimed, uint128 totalSettled)
func (batchSettlement *BatchSettlement) UnpackReceivers(data []byte) (ReceiversOutput, error) {
	out, err := batchSettlement.abi.Unpack("receivers", data)
	outstruct := new(ReceiversOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.TotalClaimed = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.TotalSettled = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdce4bfae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refund((address,address,address,address,address,uint40,bytes32) c, uint128 amount) returns()
func (batchSettlement *BatchSettlement) PackRefund(c BatchSettlementConfig, amount *big.Int) []byte {
	enc, err := batchSettlement.abi.Pack("refund", c, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdce4bfae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refund((address,address,address,address,address,uint40,bytes32) c, uint128 amount) returns()
func (batchSettlement *BatchSettlement) TryPackRefund(c BatchSettlementConfig, amount *big.Int) ([]byte, error) {
	return batchSettlement.abi.Pack("refund", c, amount)
}

// PackRefundNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf0dc792e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refundNonce(bytes32 id) view returns(uint256)
func (batchSettlement *BatchSettlement) PackRefundNonce(id [32]byte) []byte {
	enc, err := batchSettlement.abi.Pack("refundNonce", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefundNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf0dc792e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refundNonce(bytes32 id) view returns(uint256)
func (batchSettlement *BatchSettlement) TryPackRefundNonce(id [32]byte) ([]byte, error) {
	return batchSettlement.abi.Pack("refundNonce", id)
}

// UnpackRefundNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf0dc792e.
//
// Solidity: function refundNonce(bytes32 id) view returns(uint256)
func (batchSettlement *BatchSettlement) UnpackRefundNonce(data []byte) (*big.Int, error) {
	out, err := batchSettlement.abi.Unpack("refundNonce", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRefundWithSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb77433e9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refundWithSignature((address,address,address,address,address,uint40,bytes32) c, uint128 amount, uint256 nonce, bytes signature) returns()
func (batchSettlement *BatchSettlement) PackRefundWithSignature(c BatchSettlementConfig, amount *big.Int, nonce *big.Int, signature []byte) []byte {
	enc, err := batchSettlement.abi.Pack("refundWithSignature", c, amount, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefundWithSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb77433e9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refundWithSignature((address,address,address,address,address,uint40,bytes32) c, uint128 amount, uint256 nonce, bytes signature) returns()
func (batchSettlement *BatchSettlement) TryPackRefundWithSignature(c BatchSettlementConfig, amount *big.Int, nonce *big.Int, signature []byte) ([]byte, error) {
	return batchSettlement.abi.Pack("refundWithSignature", c, amount, nonce, signature)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9db32a8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(address receiver, address token) returns()
func (batchSettlement *BatchSettlement) PackSettle(receiver common.Address, token common.Address) []byte {
	enc, err := batchSettlement.abi.Pack("settle", receiver, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9db32a8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(address receiver, address token) returns()
func (batchSettlement *BatchSettlement) TryPackSettle(receiver common.Address, token common.Address) ([]byte, error) {
	return batchSettlement.abi.Pack("settle", receiver, token)
}

// BatchSettlementChannelClosed represents a ChannelClosed event raised by the BatchSettlement contract.
type BatchSettlementChannelClosed struct {
	ChannelId [32]byte
	Config    BatchSettlementConfig
	Raw       *types.Log // Blockchain specific contextual infos
}

const BatchSettlementChannelClosedEventName = "ChannelClosed"

// ContractEventName returns the user-defined event name.
func (BatchSettlementChannelClosed) ContractEventName() string {
	return BatchSettlementChannelClosedEventName
}

// UnpackChannelClosedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ChannelClosed(bytes32 indexed channelId, (address,address,address,address,address,uint40,bytes32) config)
func (batchSettlement *BatchSettlement) UnpackChannelClosedEvent(log *types.Log) (*BatchSettlementChannelClosed, error) {
	event := "ChannelClosed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementChannelClosed)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementChannelCreated represents a ChannelCreated event raised by the BatchSettlement contract.
type BatchSettlementChannelCreated struct {
	ChannelId [32]byte
	Config    BatchSettlementConfig
	Raw       *types.Log // Blockchain specific contextual infos
}

const BatchSettlementChannelCreatedEventName = "ChannelCreated"

// ContractEventName returns the user-defined event name.
func (BatchSettlementChannelCreated) ContractEventName() string {
	return BatchSettlementChannelCreatedEventName
}

// UnpackChannelCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ChannelCreated(bytes32 indexed channelId, (address,address,address,address,address,uint40,bytes32) config)
func (batchSettlement *BatchSettlement) UnpackChannelCreatedEvent(log *types.Log) (*BatchSettlementChannelCreated, error) {
	event := "ChannelCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementChannelCreated)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementClaimed represents a Claimed event raised by the BatchSettlement contract.
type BatchSettlementClaimed struct {
	ChannelId       [32]byte
	Sender          common.Address
	ClaimAmount     *big.Int
	NewTotalClaimed *big.Int
	Raw             *types.Log // Blockchain specific contextual infos
}

const BatchSettlementClaimedEventName = "Claimed"

// ContractEventName returns the user-defined event name.
func (BatchSettlementClaimed) ContractEventName() string {
	return BatchSettlementClaimedEventName
}

// UnpackClaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Claimed(bytes32 indexed channelId, address indexed sender, uint128 claimAmount, uint128 newTotalClaimed)
func (batchSettlement *BatchSettlement) UnpackClaimedEvent(log *types.Log) (*BatchSettlementClaimed, error) {
	event := "Claimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementClaimed)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementDeposited represents a Deposited event raised by the BatchSettlement contract.
type BatchSettlementDeposited struct {
	ChannelId  [32]byte
	Sender     common.Address
	Amount     *big.Int
	NewBalance *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const BatchSettlementDepositedEventName = "Deposited"

// ContractEventName returns the user-defined event name.
func (BatchSettlementDeposited) ContractEventName() string {
	return BatchSettlementDepositedEventName
}

// UnpackDepositedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Deposited(bytes32 indexed channelId, address indexed sender, uint128 amount, uint128 newBalance)
func (batchSettlement *BatchSettlement) UnpackDepositedEvent(log *types.Log) (*BatchSettlementDeposited, error) {
	event := "Deposited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementDeposited)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementRefunded represents a Refunded event raised by the BatchSettlement contract.
type BatchSettlementRefunded struct {
	ChannelId [32]byte
	Sender    common.Address
	Amount    *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const BatchSettlementRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (BatchSettlementRefunded) ContractEventName() string {
	return BatchSettlementRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(bytes32 indexed channelId, address indexed sender, uint128 amount)
func (batchSettlement *BatchSettlement) UnpackRefundedEvent(log *types.Log) (*BatchSettlementRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementRefunded)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementSettled represents a Settled event raised by the BatchSettlement contract.
type BatchSettlementSettled struct {
	Receiver common.Address
	Token    common.Address
	Sender   common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const BatchSettlementSettledEventName = "Settled"

// ContractEventName returns the user-defined event name.
func (BatchSettlementSettled) ContractEventName() string {
	return BatchSettlementSettledEventName
}

// UnpackSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Settled(address indexed receiver, address indexed token, address indexed sender, uint128 amount)
func (batchSettlement *BatchSettlement) UnpackSettledEvent(log *types.Log) (*BatchSettlementSettled, error) {
	event := "Settled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementSettled)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementWithdrawFinalized represents a WithdrawFinalized event raised by the BatchSettlement contract.
type BatchSettlementWithdrawFinalized struct {
	ChannelId [32]byte
	Sender    common.Address
	Amount    *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const BatchSettlementWithdrawFinalizedEventName = "WithdrawFinalized"

// ContractEventName returns the user-defined event name.
func (BatchSettlementWithdrawFinalized) ContractEventName() string {
	return BatchSettlementWithdrawFinalizedEventName
}

// UnpackWithdrawFinalizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event WithdrawFinalized(bytes32 indexed channelId, address indexed sender, uint128 amount)
func (batchSettlement *BatchSettlement) UnpackWithdrawFinalizedEvent(log *types.Log) (*BatchSettlementWithdrawFinalized, error) {
	event := "WithdrawFinalized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementWithdrawFinalized)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// BatchSettlementWithdrawInitiated represents a WithdrawInitiated event raised by the BatchSettlement contract.
type BatchSettlementWithdrawInitiated struct {
	ChannelId     [32]byte
	Amount        *big.Int
	FinalizeAfter *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const BatchSettlementWithdrawInitiatedEventName = "WithdrawInitiated"

// ContractEventName returns the user-defined event name.
func (BatchSettlementWithdrawInitiated) ContractEventName() string {
	return BatchSettlementWithdrawInitiatedEventName
}

// UnpackWithdrawInitiatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event WithdrawInitiated(bytes32 indexed channelId, uint128 amount, uint40 finalizeAfter)
func (batchSettlement *BatchSettlement) UnpackWithdrawInitiatedEvent(log *types.Log) (*BatchSettlementWithdrawInitiated, error) {
	event := "WithdrawInitiated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != batchSettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BatchSettlementWithdrawInitiated)
	if len(log.Data) > 0 {
		if err := batchSettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range batchSettlement.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (batchSettlement *BatchSettlement) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["AddressEmptyCode"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackAddressEmptyCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ClaimExceedsBalance"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackClaimExceedsBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ClaimExceedsCeiling"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackClaimExceedsCeilingError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["DepositCollectionFailed"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackDepositCollectionFailedError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["EmptyBatch"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackEmptyBatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["InvalidChannel"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackInvalidChannelError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["InvalidRefundNonce"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackInvalidRefundNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["InvalidSignature"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["NotAuthorizedToClaim"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackNotAuthorizedToClaimError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["NotAuthorizedToFinalizeWithdraw"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackNotAuthorizedToFinalizeWithdrawError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["NotAuthorizedToRefund"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackNotAuthorizedToRefundError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["NotReceiverAuthorizer"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackNotReceiverAuthorizerError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["NothingToWithdraw"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackNothingToWithdrawError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["WithdrawAmountExceedsAvailable"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackWithdrawAmountExceedsAvailableError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["WithdrawDelayNotElapsed"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackWithdrawDelayNotElapsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["WithdrawDelayOutOfRange"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackWithdrawDelayOutOfRangeError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["WithdrawalAlreadyPending"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackWithdrawalAlreadyPendingError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["WithdrawalNotPending"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackWithdrawalNotPendingError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ZeroDeposit"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackZeroDepositError(raw[4:])
	}
	if bytes.Equal(raw[:4], batchSettlement.abi.Errors["ZeroRefund"].ID.Bytes()[:4]) {
		return batchSettlement.UnpackZeroRefundError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BatchSettlementAddressEmptyCode represents a AddressEmptyCode error raised by the BatchSettlement contract.
type BatchSettlementAddressEmptyCode struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AddressEmptyCode(address target)
func BatchSettlementAddressEmptyCodeErrorID() common.Hash {
	return common.HexToHash("0x9996b315c842ff135b8fc4a08ad5df1c344efbc03d2687aecc0678050d2aac89")
}

// UnpackAddressEmptyCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AddressEmptyCode(address target)
func (batchSettlement *BatchSettlement) UnpackAddressEmptyCodeError(raw []byte) (*BatchSettlementAddressEmptyCode, error) {
	out := new(BatchSettlementAddressEmptyCode)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "AddressEmptyCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementClaimExceedsBalance represents a ClaimExceedsBalance error raised by the BatchSettlement contract.
type BatchSettlementClaimExceedsBalance struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ClaimExceedsBalance()
func BatchSettlementClaimExceedsBalanceErrorID() common.Hash {
	return common.HexToHash("0x7d8242b644ed15fd2ba487e6c0b4cd8132eeaec22a2a10eac4c365a7f6132dce")
}

// UnpackClaimExceedsBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ClaimExceedsBalance()
func (batchSettlement *BatchSettlement) UnpackClaimExceedsBalanceError(raw []byte) (*BatchSettlementClaimExceedsBalance, error) {
	out := new(BatchSettlementClaimExceedsBalance)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ClaimExceedsBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementClaimExceedsCeiling represents a ClaimExceedsCeiling error raised by the BatchSettlement contract.
type BatchSettlementClaimExceedsCeiling struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ClaimExceedsCeiling()
func BatchSettlementClaimExceedsCeilingErrorID() common.Hash {
	return common.HexToHash("0xf1789775d20e6d801e1dcc76eab01f1cb47cdae0c7ca47c1339d503e1850128f")
}

// UnpackClaimExceedsCeilingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ClaimExceedsCeiling()
func (batchSettlement *BatchSettlement) UnpackClaimExceedsCeilingError(raw []byte) (*BatchSettlementClaimExceedsCeiling, error) {
	out := new(BatchSettlementClaimExceedsCeiling)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ClaimExceedsCeiling", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementDepositCollectionFailed represents a DepositCollectionFailed error raised by the BatchSettlement contract.
type BatchSettlementDepositCollectionFailed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DepositCollectionFailed()
func BatchSettlementDepositCollectionFailedErrorID() common.Hash {
	return common.HexToHash("0xeb43592c973aefddc2c72f3fcc1cd6babb3269a7dda5fedb2a98f5e1934613f1")
}

// UnpackDepositCollectionFailedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DepositCollectionFailed()
func (batchSettlement *BatchSettlement) UnpackDepositCollectionFailedError(raw []byte) (*BatchSettlementDepositCollectionFailed, error) {
	out := new(BatchSettlementDepositCollectionFailed)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "DepositCollectionFailed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the BatchSettlement contract.
type BatchSettlementECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func BatchSettlementECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (batchSettlement *BatchSettlement) UnpackECDSAInvalidSignatureError(raw []byte) (*BatchSettlementECDSAInvalidSignature, error) {
	out := new(BatchSettlementECDSAInvalidSignature)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the BatchSettlement contract.
type BatchSettlementECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func BatchSettlementECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (batchSettlement *BatchSettlement) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*BatchSettlementECDSAInvalidSignatureLength, error) {
	out := new(BatchSettlementECDSAInvalidSignatureLength)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the BatchSettlement contract.
type BatchSettlementECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func BatchSettlementECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (batchSettlement *BatchSettlement) UnpackECDSAInvalidSignatureSError(raw []byte) (*BatchSettlementECDSAInvalidSignatureS, error) {
	out := new(BatchSettlementECDSAInvalidSignatureS)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementEmptyBatch represents a EmptyBatch error raised by the BatchSettlement contract.
type BatchSettlementEmptyBatch struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptyBatch()
func BatchSettlementEmptyBatchErrorID() common.Hash {
	return common.HexToHash("0xc2e5347df6cf8d1bf68f8a9651642312bd381b900d857d97cd665976180d6ae0")
}

// UnpackEmptyBatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptyBatch()
func (batchSettlement *BatchSettlement) UnpackEmptyBatchError(raw []byte) (*BatchSettlementEmptyBatch, error) {
	out := new(BatchSettlementEmptyBatch)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "EmptyBatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementFailedCall represents a FailedCall error raised by the BatchSettlement contract.
type BatchSettlementFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func BatchSettlementFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (batchSettlement *BatchSettlement) UnpackFailedCallError(raw []byte) (*BatchSettlementFailedCall, error) {
	out := new(BatchSettlementFailedCall)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementInvalidChannel represents a InvalidChannel error raised by the BatchSettlement contract.
type BatchSettlementInvalidChannel struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidChannel()
func BatchSettlementInvalidChannelErrorID() common.Hash {
	return common.HexToHash("0xea3a9a39ade8da556b2a0eb84fb492a877b9b1359a1d967769c796bffb21eff6")
}

// UnpackInvalidChannelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidChannel()
func (batchSettlement *BatchSettlement) UnpackInvalidChannelError(raw []byte) (*BatchSettlementInvalidChannel, error) {
	out := new(BatchSettlementInvalidChannel)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "InvalidChannel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementInvalidRefundNonce represents a InvalidRefundNonce error raised by the BatchSettlement contract.
type BatchSettlementInvalidRefundNonce struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidRefundNonce()
func BatchSettlementInvalidRefundNonceErrorID() common.Hash {
	return common.HexToHash("0x164f1afe58c9ccb5990cf2f541ddec23cbaf091017a27897e515431a0b4fe8bf")
}

// UnpackInvalidRefundNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidRefundNonce()
func (batchSettlement *BatchSettlement) UnpackInvalidRefundNonceError(raw []byte) (*BatchSettlementInvalidRefundNonce, error) {
	out := new(BatchSettlementInvalidRefundNonce)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "InvalidRefundNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementInvalidSignature represents a InvalidSignature error raised by the BatchSettlement contract.
type BatchSettlementInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSignature()
func BatchSettlementInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0x8baa579fce362245063d36f11747a89dd489c54795634fc673cc0e0db51fedc5")
}

// UnpackInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSignature()
func (batchSettlement *BatchSettlement) UnpackInvalidSignatureError(raw []byte) (*BatchSettlementInvalidSignature, error) {
	out := new(BatchSettlementInvalidSignature)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "InvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementNotAuthorizedToClaim represents a NotAuthorizedToClaim error raised by the BatchSettlement contract.
type BatchSettlementNotAuthorizedToClaim struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAuthorizedToClaim()
func BatchSettlementNotAuthorizedToClaimErrorID() common.Hash {
	return common.HexToHash("0xdefb7069aa3adba68f883d732ad2b24c087173487331fccb11d60d1fe7e970a0")
}

// UnpackNotAuthorizedToClaimError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAuthorizedToClaim()
func (batchSettlement *BatchSettlement) UnpackNotAuthorizedToClaimError(raw []byte) (*BatchSettlementNotAuthorizedToClaim, error) {
	out := new(BatchSettlementNotAuthorizedToClaim)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "NotAuthorizedToClaim", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementNotAuthorizedToFinalizeWithdraw represents a NotAuthorizedToFinalizeWithdraw error raised by the BatchSettlement contract.
type BatchSettlementNotAuthorizedToFinalizeWithdraw struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAuthorizedToFinalizeWithdraw()
func BatchSettlementNotAuthorizedToFinalizeWithdrawErrorID() common.Hash {
	return common.HexToHash("0x15f969d5c9e170be2291c083d6b150e6fcebf00ef2d8be6550ae6c3dc50dabdb")
}

// UnpackNotAuthorizedToFinalizeWithdrawError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAuthorizedToFinalizeWithdraw()
func (batchSettlement *BatchSettlement) UnpackNotAuthorizedToFinalizeWithdrawError(raw []byte) (*BatchSettlementNotAuthorizedToFinalizeWithdraw, error) {
	out := new(BatchSettlementNotAuthorizedToFinalizeWithdraw)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "NotAuthorizedToFinalizeWithdraw", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementNotAuthorizedToRefund represents a NotAuthorizedToRefund error raised by the BatchSettlement contract.
type BatchSettlementNotAuthorizedToRefund struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAuthorizedToRefund()
func BatchSettlementNotAuthorizedToRefundErrorID() common.Hash {
	return common.HexToHash("0x7864f008ee834500b7f2733a6014e3f8eea31d50246cafde51f13a9311acfd40")
}

// UnpackNotAuthorizedToRefundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAuthorizedToRefund()
func (batchSettlement *BatchSettlement) UnpackNotAuthorizedToRefundError(raw []byte) (*BatchSettlementNotAuthorizedToRefund, error) {
	out := new(BatchSettlementNotAuthorizedToRefund)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "NotAuthorizedToRefund", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementNotReceiverAuthorizer represents a NotReceiverAuthorizer error raised by the BatchSettlement contract.
type BatchSettlementNotReceiverAuthorizer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReceiverAuthorizer()
func BatchSettlementNotReceiverAuthorizerErrorID() common.Hash {
	return common.HexToHash("0xf5e2237d61f9c9a130c1b6459a9c805b19d61228df4da0c80ec97c91b5bc3fb8")
}

// UnpackNotReceiverAuthorizerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReceiverAuthorizer()
func (batchSettlement *BatchSettlement) UnpackNotReceiverAuthorizerError(raw []byte) (*BatchSettlementNotReceiverAuthorizer, error) {
	out := new(BatchSettlementNotReceiverAuthorizer)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "NotReceiverAuthorizer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementNothingToWithdraw represents a NothingToWithdraw error raised by the BatchSettlement contract.
type BatchSettlementNothingToWithdraw struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToWithdraw()
func BatchSettlementNothingToWithdrawErrorID() common.Hash {
	return common.HexToHash("0xd0d04f60bf4f7629141a1f00f5d2908fa0f3e15bf4cbf8bb8edc6fcbdf2509fa")
}

// UnpackNothingToWithdrawError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToWithdraw()
func (batchSettlement *BatchSettlement) UnpackNothingToWithdrawError(raw []byte) (*BatchSettlementNothingToWithdraw, error) {
	out := new(BatchSettlementNothingToWithdraw)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "NothingToWithdraw", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the BatchSettlement contract.
type BatchSettlementReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func BatchSettlementReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (batchSettlement *BatchSettlement) UnpackReentrancyGuardReentrantCallError(raw []byte) (*BatchSettlementReentrancyGuardReentrantCall, error) {
	out := new(BatchSettlementReentrancyGuardReentrantCall)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the BatchSettlement contract.
type BatchSettlementSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func BatchSettlementSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (batchSettlement *BatchSettlement) UnpackSafeERC20FailedOperationError(raw []byte) (*BatchSettlementSafeERC20FailedOperation, error) {
	out := new(BatchSettlementSafeERC20FailedOperation)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementWithdrawAmountExceedsAvailable represents a WithdrawAmountExceedsAvailable error raised by the BatchSettlement contract.
type BatchSettlementWithdrawAmountExceedsAvailable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WithdrawAmountExceedsAvailable()
func BatchSettlementWithdrawAmountExceedsAvailableErrorID() common.Hash {
	return common.HexToHash("0x6d3d5764eb95e3a6e5f7fa0be3c1d9073f1cf249735f075c057bad7a3474c94a")
}

// UnpackWithdrawAmountExceedsAvailableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WithdrawAmountExceedsAvailable()
func (batchSettlement *BatchSettlement) UnpackWithdrawAmountExceedsAvailableError(raw []byte) (*BatchSettlementWithdrawAmountExceedsAvailable, error) {
	out := new(BatchSettlementWithdrawAmountExceedsAvailable)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "WithdrawAmountExceedsAvailable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementWithdrawDelayNotElapsed represents a WithdrawDelayNotElapsed error raised by the BatchSettlement contract.
type BatchSettlementWithdrawDelayNotElapsed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WithdrawDelayNotElapsed()
func BatchSettlementWithdrawDelayNotElapsedErrorID() common.Hash {
	return common.HexToHash("0xf3965827abb4b3501eba40fbc36bf95518923256f8e4150f82d6abaf898dfecb")
}

// UnpackWithdrawDelayNotElapsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WithdrawDelayNotElapsed()
func (batchSettlement *BatchSettlement) UnpackWithdrawDelayNotElapsedError(raw []byte) (*BatchSettlementWithdrawDelayNotElapsed, error) {
	out := new(BatchSettlementWithdrawDelayNotElapsed)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "WithdrawDelayNotElapsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementWithdrawDelayOutOfRange represents a WithdrawDelayOutOfRange error raised by the BatchSettlement contract.
type BatchSettlementWithdrawDelayOutOfRange struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WithdrawDelayOutOfRange()
func BatchSettlementWithdrawDelayOutOfRangeErrorID() common.Hash {
	return common.HexToHash("0x4574fab68d66a7482499780fe2cf118b6bf35c8ed02b94811df48a01231e8390")
}

// UnpackWithdrawDelayOutOfRangeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WithdrawDelayOutOfRange()
func (batchSettlement *BatchSettlement) UnpackWithdrawDelayOutOfRangeError(raw []byte) (*BatchSettlementWithdrawDelayOutOfRange, error) {
	out := new(BatchSettlementWithdrawDelayOutOfRange)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "WithdrawDelayOutOfRange", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementWithdrawalAlreadyPending represents a WithdrawalAlreadyPending error raised by the BatchSettlement contract.
type BatchSettlementWithdrawalAlreadyPending struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WithdrawalAlreadyPending()
func BatchSettlementWithdrawalAlreadyPendingErrorID() common.Hash {
	return common.HexToHash("0xa2aed0f0fb41b1f15d5794b35460e07faf6ebe60d83540c80e89b1f06eca9396")
}

// UnpackWithdrawalAlreadyPendingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WithdrawalAlreadyPending()
func (batchSettlement *BatchSettlement) UnpackWithdrawalAlreadyPendingError(raw []byte) (*BatchSettlementWithdrawalAlreadyPending, error) {
	out := new(BatchSettlementWithdrawalAlreadyPending)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "WithdrawalAlreadyPending", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementWithdrawalNotPending represents a WithdrawalNotPending error raised by the BatchSettlement contract.
type BatchSettlementWithdrawalNotPending struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WithdrawalNotPending()
func BatchSettlementWithdrawalNotPendingErrorID() common.Hash {
	return common.HexToHash("0x3a0a1ca689ec71617ac2a09f285d91cf55fffc1e4a31ad8aeebcc94abb3a85b3")
}

// UnpackWithdrawalNotPendingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WithdrawalNotPending()
func (batchSettlement *BatchSettlement) UnpackWithdrawalNotPendingError(raw []byte) (*BatchSettlementWithdrawalNotPending, error) {
	out := new(BatchSettlementWithdrawalNotPending)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "WithdrawalNotPending", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementZeroDeposit represents a ZeroDeposit error raised by the BatchSettlement contract.
type BatchSettlementZeroDeposit struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroDeposit()
func BatchSettlementZeroDepositErrorID() common.Hash {
	return common.HexToHash("0x56316e877e9063fd05b03c347d61a4639470c3199f0bdddd28efee0a5f8b6b02")
}

// UnpackZeroDepositError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroDeposit()
func (batchSettlement *BatchSettlement) UnpackZeroDepositError(raw []byte) (*BatchSettlementZeroDeposit, error) {
	out := new(BatchSettlementZeroDeposit)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ZeroDeposit", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BatchSettlementZeroRefund represents a ZeroRefund error raised by the BatchSettlement contract.
type BatchSettlementZeroRefund struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRefund()
func BatchSettlementZeroRefundErrorID() common.Hash {
	return common.HexToHash("0xd758525c34181c802038c9e1709640cd49191c6bc9afb13a57391cfe9abab6e8")
}

// UnpackZeroRefundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRefund()
func (batchSettlement *BatchSettlement) UnpackZeroRefundError(raw []byte) (*BatchSettlementZeroRefund, error) {
	out := new(BatchSettlementZeroRefund)
	if err := batchSettlement.abi.UnpackIntoInterface(out, "ZeroRefund", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowMetaData contains all meta data concerning the Escrow contract.
var EscrowMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"token_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"ExpiryTooShort\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"HookNotWhitelisted\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidJob\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ProviderNotSet\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Unauthorized\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongStatus\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"BudgetSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"name\":\"JobCompleted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"}],\"name\":\"JobCreated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"JobExpired\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"JobFunded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"rejector\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"name\":\"JobRejected\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"}],\"name\":\"JobSubmitted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"PaymentReleased\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"}],\"name\":\"ProviderSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"Refunded\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"claimRefund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"complete\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"}],\"name\":\"createJob\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"fund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"getJob\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"budget\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"enumEscrow.Status\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"}],\"internalType\":\"structEscrow.Job\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"jobCounter\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paymentToken\",\"outputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"reject\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"setBudget\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"}],\"name\":\"setProvider\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"submit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "074fbaccb0112bf5599bbe624530bb4d26",
	Bin: "0x60a03461007f57601f61143f38819003918201601f19168301916001600160401b038311848410176100835780849260209460405283398101031261007f57516001600160a01b038116810361007f576080526040516113a79081610098823960805181818161016f0152818161046e0152818161107901526112920152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f905f3560e01c9081633013ce291461104f575080634152881214610aca57806341dd26f5146109eb57806350355d76146109cf5780635b7baf64146109545780639e63798d146108a1578063bf22c4571461060f578063d0fae59114610515578063d75bbdf314610388578063dd4ae9d4146102c45763e25ba70714610096575f80fd5b346102c15760406003193601126102c15760043560243567ffffffffffffffff81116102bf576100ca9036906004016110c0565b50506100d5816112bc565b73ffffffffffffffffffffffffffffffffffffffff60018201541633036102975773ffffffffffffffffffffffffffffffffffffffff6002820154161561026f5760068101544210156102475780600760059201600160ff19825416179055015490604051908282527fe3fbcc1ea1bdc559ec7f0347efde7655e58b5f45a30b0e4470a583c3ef5496b360203393a38061016d575080f35b7f000000000000000000000000000000000000000000000000000000000000000090604051907f23b872dd000000000000000000000000000000000000000000000000000000008452336004523060245260445260208360648180865af1906001845114821615610226575b604052156101e5575080f35b7f5274afe700000000000000000000000000000000000000000000000000000000825273ffffffffffffffffffffffffffffffffffffffff16600452602490fd5b90600181151661023e57823b15153d151616906101d9565b503d83823e3d90fd5b6004837f8e78f0cb000000000000000000000000000000000000000000000000000000008152fd5b6004837fa9456d43000000000000000000000000000000000000000000000000000000008152fd5b6004837f82b42900000000000000000000000000000000000000000000000000000000008152fd5b825b80fd5b50346102c15760606003193601126102c15760043560243560443567ffffffffffffffff8111610384576102fc9036906004016110c0565b5050610307826112bc565b73ffffffffffffffffffffffffffffffffffffffff600282015416330361035c57817f869e2577b006bf47ee981cf6fec2e25583548081c14b98deab587f77b50680389260056020930155604051908152a280f35b6004847f82b42900000000000000000000000000000000000000000000000000000000008152fd5b8380fd5b3461051157610396366110ee565b50506103a1826111d4565b6007810160ff81541660068110156104e4576002036104bc5773ffffffffffffffffffffffffffffffffffffffff60038301541633036104945773ffffffffffffffffffffffffffffffffffffffff91600291600360ff19825416179055600581015493604051908152857f0fd54bd364fa9e67f17b091aefe930932c09fe7651cf5ad02c71a418f334144460203393a301541680927f21d71db5be59bb9fa133895586b7404307dd33fb93b16db09dc6f1d9d7d231b06020604051858152a38061046857005b610492917f00000000000000000000000000000000000000000000000000000000000000006112dd565b005b7f82b42900000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f8e78f0cb000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b5f80fd5b346105115760406003193601126105115760043561053161109d565b9061053b816112bc565b73ffffffffffffffffffffffffffffffffffffffff6001820154163303610494576002019173ffffffffffffffffffffffffffffffffffffffff8354166104bc5773ffffffffffffffffffffffffffffffffffffffff169182156105e757827fffffffffffffffffffffffff00000000000000000000000000000000000000008254161790557f9a87df076ea1725aba8ba29d32517ce37c9597d88cbf16ec6707892cc330ab695f80a3005b7fd92e233d000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610511576020600319360112610511575f61010060405161063081611125565b828152826020820152826040820152826060820152606060808201528260a08201528260c08201528260e082015201526004355f52600160205260405f206040519061067b82611125565b8054825273ffffffffffffffffffffffffffffffffffffffff600182015416906020830191825273ffffffffffffffffffffffffffffffffffffffff600282015416926040810193845273ffffffffffffffffffffffffffffffffffffffff60038301541691606082019283526004810160405190815f8254926106fe84611183565b808452936001811690811561087f575060011461083b575b5061072392500382611142565b6080830190815260058201549060a08401918252600760068401549360c0860194855201549560ff87169560e086019560068810156104e45760209973ffffffffffffffffffffffffffffffffffffffff809481938d9b8b528261010082019d60081c168d526040519d8e9181835251910152511660408c0152511660608a0152511660808801525161012060a08801528051948591826101408a01520161016088015e5f61016085880101525160c08601525160e08501525160068110156104e457610100840152905173ffffffffffffffffffffffffffffffffffffffff16610120830152601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01681018190036101600190f35b90505f9291925260205f20905f915b8183106108635750509060206107239282010189610716565b602091935080600191548385880101520191019091839261084a565b6020935061072395925060ff1991501682840152151560051b82010189610716565b34610511576108af366110ee565b5050906108bb816111d4565b600781019060ff82541660068110156104e45760018114908115610939575b50156104bc576002015473ffffffffffffffffffffffffffffffffffffffff16330361049457600260ff198254161790556040519182527f80c17db79857f338a6a6df68a6883ecc0ce78e2202fe61ed979733573f40538e60203393a3005b90501580610948575b856108da565b50600581015415610942565b3461051157602060031936011261051157600435610971816111d4565b61097a81611211565b806109c1575b156104bc576104929160078201600560ff198254161790557f97237956f8810192811e2c3f273fd02c5d6295206fdd9c62e6fe2bfc19ba92325f80a2611238565b506006810154421015610980565b34610511575f6003193601126105115760205f54604051908152f35b34610511576109f9366110ee565b505090610a05816111d4565b91610a0f83611211565b91828015610ab2575b156104bc578215610a915773ffffffffffffffffffffffffffffffffffffffff806003860154165b1633036104945760078401600460ff198254161790556040519182527fae7362b1af91f4492868987b9c73990d780060811551b58728fbe96fd1bab27560203393a3610a8857005b61049290611238565b73ffffffffffffffffffffffffffffffffffffffff80600186015416610a40565b5060ff60078501541660068110156104e45715610a18565b346105115760a06003193601126105115760043573ffffffffffffffffffffffffffffffffffffffff811680910361051157610b0461109d565b906044359060643567ffffffffffffffff811161051157610b299036906004016110c0565b92906084359473ffffffffffffffffffffffffffffffffffffffff86168096036105115773ffffffffffffffffffffffffffffffffffffffff169182156105e75761012c4201804211610fd2578111156110275785610fff575f547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8114610fd25760010194855f55604051610bbe81611125565b86815260208101913383526040820190878252606083019087825267ffffffffffffffff8111610fa55760405190610c1e60207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8401160183611142565b808252368189011161051157808c98602084013781016020015f90526080840190815260a08401915f835260c085019387855260e08601965f885261010087019d8e528c5f52600160205260405f20965187555173ffffffffffffffffffffffffffffffffffffffff16600187019073ffffffffffffffffffffffffffffffffffffffff1681547fffffffffffffffffffffffff0000000000000000000000000000000000000000161790555173ffffffffffffffffffffffffffffffffffffffff16600286019073ffffffffffffffffffffffffffffffffffffffff1681547fffffffffffffffffffffffff0000000000000000000000000000000000000000161790555173ffffffffffffffffffffffffffffffffffffffff16600385019073ffffffffffffffffffffffffffffffffffffffff1681547fffffffffffffffffffffffff00000000000000000000000000000000000000001617905560048401905180519067ffffffffffffffff8211610fa557610d9e8354611183565b601f8111610f54575b50602090601f8311600114610eae5760079695949392915f9183610ea3575b50507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790555b5160058301555160068201550190519660068810156104e45760209760ff60ff198454169116178255517fffffffffffffffffffffff0000000000000000000000000000000000000000ff74ffffffffffffffffffffffffffffffffffffffff0083549260081b169116179055604051928352858301526040820152827fb0f0239bfdd96453e24733e18bfc24b70d8fadf123dd977473518dd577ee79b960603393a4604051908152f35b015190508e80610dc6565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0831691845f52815f20925f5b818110610f3c575091600193918560079a999897969410610f05575b505050811b019055610df8565b01517fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60f88460031b161c191690558e8080610ef8565b92936020600181928786015181550195019301610edc565b82811115610da757835f5260205f20601f840160051c9060208510610f9d575b81601f9101920160051c03905f5b828110610f90575050610da7565b5f82820155600101610f82565b5f9150610f74565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7fa04b28ec000000000000000000000000000000000000000000000000000000005f5260045ffd5b7ff7a0748c000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610511575f6003193601126105115760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361051157565b9181601f840112156105115782359167ffffffffffffffff8311610511576020838186019501011161051157565b60606003198201126105115760043591602435916044359067ffffffffffffffff821161051157611121916004016110c0565b9091565b610120810190811067ffffffffffffffff821117610fa557604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610fa557604052565b90600182811c921680156111ca575b602083101461119d57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691611192565b5f52600160205260405f20908154156111e957565b7f71c8f460000000000000000000000000000000000000000000000000000000005f5260045ffd5b6007015460ff1660068110156104e45760018114908115611230575090565b600291501490565b600581015480156112b8578173ffffffffffffffffffffffffffffffffffffffff60016112b694549201541680917f7ca5472b7ea78c2c0141c5a12ee6d170cf4ce8ed06be3d22c8252ddfc7a6a2c46020604051868152a37f00000000000000000000000000000000000000000000000000000000000000006112dd565b565b5050565b6112c5906111d4565b9060ff60078301541660068110156104e4576104bc57565b9173ffffffffffffffffffffffffffffffffffffffff604051927fa9059cbb000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180865af19060015f5114821615611386575b604052156113445750565b73ffffffffffffffffffffffffffffffffffffffff907f5274afe7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b90600181151661139e57823b15153d15161690611339565b503d5f823e3d90fd",
}

// Escrow is an auto generated Go binding around an Ethereum contract.
type Escrow struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Escrow) GetABI() abi.ABI {
	return c.abi
}

// NewEscrow creates a new instance of Escrow.
func NewEscrow() *Escrow {
	parsed, err := EscrowMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Escrow{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Escrow) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token_) returns()
func (escrow *Escrow) PackConstructor(token_ common.Address) []byte {
	enc, err := escrow.abi.Pack("", token_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimRefund(uint256 jobId) returns()
func (escrow *Escrow) PackClaimRefund(jobId *big.Int) []byte {
	enc, err := escrow.abi.Pack("claimRefund", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimRefund(uint256 jobId) returns()
func (escrow *Escrow) TryPackClaimRefund(jobId *big.Int) ([]byte, error) {
	return escrow.abi.Pack("claimRefund", jobId)
}

// PackComplete is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd75bbdf3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function complete(uint256 jobId, bytes32 reason, bytes ) returns()
func (escrow *Escrow) PackComplete(jobId *big.Int, reason [32]byte, arg2 []byte) []byte {
	enc, err := escrow.abi.Pack("complete", jobId, reason, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackComplete is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd75bbdf3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function complete(uint256 jobId, bytes32 reason, bytes ) returns()
func (escrow *Escrow) TryPackComplete(jobId *big.Int, reason [32]byte, arg2 []byte) ([]byte, error) {
	return escrow.abi.Pack("complete", jobId, reason, arg2)
}

// PackCreateJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41528812.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 id)
func (escrow *Escrow) PackCreateJob(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address) []byte {
	enc, err := escrow.abi.Pack("createJob", provider, evaluator, expiredAt, description, hook)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41528812.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 id)
func (escrow *Escrow) TryPackCreateJob(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address) ([]byte, error) {
	return escrow.abi.Pack("createJob", provider, evaluator, expiredAt, description, hook)
}

// UnpackCreateJob is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x41528812.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 id)
func (escrow *Escrow) UnpackCreateJob(data []byte) (*big.Int, error) {
	out, err := escrow.abi.Unpack("createJob", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe25ba707.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fund(uint256 jobId, bytes ) returns()
func (escrow *Escrow) PackFund(jobId *big.Int, arg1 []byte) []byte {
	enc, err := escrow.abi.Pack("fund", jobId, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe25ba707.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fund(uint256 jobId, bytes ) returns()
func (escrow *Escrow) TryPackFund(jobId *big.Int, arg1 []byte) ([]byte, error) {
	return escrow.abi.Pack("fund", jobId, arg1)
}

// PackGetJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbf22c457.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address))
func (escrow *Escrow) PackGetJob(jobId *big.Int) []byte {
	enc, err := escrow.abi.Pack("getJob", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbf22c457.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address))
func (escrow *Escrow) TryPackGetJob(jobId *big.Int) ([]byte, error) {
	return escrow.abi.Pack("getJob", jobId)
}

// UnpackGetJob is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbf22c457.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address))
func (escrow *Escrow) UnpackGetJob(data []byte) (EscrowJob, error) {
	out, err := escrow.abi.Unpack("getJob", data)
	if err != nil {
		return *new(EscrowJob), err
	}
	out0 := *abi.ConvertType(out[0], new(EscrowJob)).(*EscrowJob)
	return out0, nil
}

// PackJobCounter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50355d76.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobCounter() view returns(uint256)
func (escrow *Escrow) PackJobCounter() []byte {
	enc, err := escrow.abi.Pack("jobCounter")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobCounter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50355d76.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobCounter() view returns(uint256)
func (escrow *Escrow) TryPackJobCounter() ([]byte, error) {
	return escrow.abi.Pack("jobCounter")
}

// UnpackJobCounter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x50355d76.
//
// Solidity: function jobCounter() view returns(uint256)
func (escrow *Escrow) UnpackJobCounter(data []byte) (*big.Int, error) {
	out, err := escrow.abi.Unpack("jobCounter", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3013ce29.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paymentToken() view returns(address)
func (escrow *Escrow) PackPaymentToken() []byte {
	enc, err := escrow.abi.Pack("paymentToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3013ce29.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paymentToken() view returns(address)
func (escrow *Escrow) TryPackPaymentToken() ([]byte, error) {
	return escrow.abi.Pack("paymentToken")
}

// UnpackPaymentToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3013ce29.
//
// Solidity: function paymentToken() view returns(address)
func (escrow *Escrow) UnpackPaymentToken(data []byte) (common.Address, error) {
	out, err := escrow.abi.Unpack("paymentToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41dd26f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reject(uint256 jobId, bytes32 reason, bytes ) returns()
func (escrow *Escrow) PackReject(jobId *big.Int, reason [32]byte, arg2 []byte) []byte {
	enc, err := escrow.abi.Pack("reject", jobId, reason, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41dd26f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reject(uint256 jobId, bytes32 reason, bytes ) returns()
func (escrow *Escrow) TryPackReject(jobId *big.Int, reason [32]byte, arg2 []byte) ([]byte, error) {
	return escrow.abi.Pack("reject", jobId, reason, arg2)
}

// PackSetBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd4ae9d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setBudget(uint256 jobId, uint256 amount, bytes ) returns()
func (escrow *Escrow) PackSetBudget(jobId *big.Int, amount *big.Int, arg2 []byte) []byte {
	enc, err := escrow.abi.Pack("setBudget", jobId, amount, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd4ae9d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setBudget(uint256 jobId, uint256 amount, bytes ) returns()
func (escrow *Escrow) TryPackSetBudget(jobId *big.Int, amount *big.Int, arg2 []byte) ([]byte, error) {
	return escrow.abi.Pack("setBudget", jobId, amount, arg2)
}

// PackSetProvider is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0fae591.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setProvider(uint256 jobId, address provider) returns()
func (escrow *Escrow) PackSetProvider(jobId *big.Int, provider common.Address) []byte {
	enc, err := escrow.abi.Pack("setProvider", jobId, provider)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetProvider is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0fae591.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setProvider(uint256 jobId, address provider) returns()
func (escrow *Escrow) TryPackSetProvider(jobId *big.Int, provider common.Address) ([]byte, error) {
	return escrow.abi.Pack("setProvider", jobId, provider)
}

// PackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e63798d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submit(uint256 jobId, bytes32 deliverable, bytes ) returns()
func (escrow *Escrow) PackSubmit(jobId *big.Int, deliverable [32]byte, arg2 []byte) []byte {
	enc, err := escrow.abi.Pack("submit", jobId, deliverable, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e63798d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submit(uint256 jobId, bytes32 deliverable, bytes ) returns()
func (escrow *Escrow) TryPackSubmit(jobId *big.Int, deliverable [32]byte, arg2 []byte) ([]byte, error) {
	return escrow.abi.Pack("submit", jobId, deliverable, arg2)
}

// EscrowBudgetSet represents a BudgetSet event raised by the Escrow contract.
type EscrowBudgetSet struct {
	JobId  *big.Int
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const EscrowBudgetSetEventName = "BudgetSet"

// ContractEventName returns the user-defined event name.
func (EscrowBudgetSet) ContractEventName() string {
	return EscrowBudgetSetEventName
}

// UnpackBudgetSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BudgetSet(uint256 indexed jobId, uint256 amount)
func (escrow *Escrow) UnpackBudgetSetEvent(log *types.Log) (*EscrowBudgetSet, error) {
	event := "BudgetSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowBudgetSet)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobCompleted represents a JobCompleted event raised by the Escrow contract.
type EscrowJobCompleted struct {
	JobId     *big.Int
	Evaluator common.Address
	Reason    [32]byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const EscrowJobCompletedEventName = "JobCompleted"

// ContractEventName returns the user-defined event name.
func (EscrowJobCompleted) ContractEventName() string {
	return EscrowJobCompletedEventName
}

// UnpackJobCompletedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobCompleted(uint256 indexed jobId, address indexed evaluator, bytes32 reason)
func (escrow *Escrow) UnpackJobCompletedEvent(log *types.Log) (*EscrowJobCompleted, error) {
	event := "JobCompleted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobCompleted)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobCreated represents a JobCreated event raised by the Escrow contract.
type EscrowJobCreated struct {
	JobId     *big.Int
	Client    common.Address
	Provider  common.Address
	Evaluator common.Address
	ExpiredAt *big.Int
	Hook      common.Address
	Raw       *types.Log // Blockchain specific contextual infos
}

const EscrowJobCreatedEventName = "JobCreated"

// ContractEventName returns the user-defined event name.
func (EscrowJobCreated) ContractEventName() string {
	return EscrowJobCreatedEventName
}

// UnpackJobCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobCreated(uint256 indexed jobId, address indexed client, address indexed provider, address evaluator, uint256 expiredAt, address hook)
func (escrow *Escrow) UnpackJobCreatedEvent(log *types.Log) (*EscrowJobCreated, error) {
	event := "JobCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobCreated)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobExpired represents a JobExpired event raised by the Escrow contract.
type EscrowJobExpired struct {
	JobId *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const EscrowJobExpiredEventName = "JobExpired"

// ContractEventName returns the user-defined event name.
func (EscrowJobExpired) ContractEventName() string {
	return EscrowJobExpiredEventName
}

// UnpackJobExpiredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobExpired(uint256 indexed jobId)
func (escrow *Escrow) UnpackJobExpiredEvent(log *types.Log) (*EscrowJobExpired, error) {
	event := "JobExpired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobExpired)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobFunded represents a JobFunded event raised by the Escrow contract.
type EscrowJobFunded struct {
	JobId  *big.Int
	Client common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const EscrowJobFundedEventName = "JobFunded"

// ContractEventName returns the user-defined event name.
func (EscrowJobFunded) ContractEventName() string {
	return EscrowJobFundedEventName
}

// UnpackJobFundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobFunded(uint256 indexed jobId, address indexed client, uint256 amount)
func (escrow *Escrow) UnpackJobFundedEvent(log *types.Log) (*EscrowJobFunded, error) {
	event := "JobFunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobFunded)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobRejected represents a JobRejected event raised by the Escrow contract.
type EscrowJobRejected struct {
	JobId    *big.Int
	Rejector common.Address
	Reason   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowJobRejectedEventName = "JobRejected"

// ContractEventName returns the user-defined event name.
func (EscrowJobRejected) ContractEventName() string {
	return EscrowJobRejectedEventName
}

// UnpackJobRejectedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobRejected(uint256 indexed jobId, address indexed rejector, bytes32 reason)
func (escrow *Escrow) UnpackJobRejectedEvent(log *types.Log) (*EscrowJobRejected, error) {
	event := "JobRejected"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobRejected)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowJobSubmitted represents a JobSubmitted event raised by the Escrow contract.
type EscrowJobSubmitted struct {
	JobId       *big.Int
	Provider    common.Address
	Deliverable [32]byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const EscrowJobSubmittedEventName = "JobSubmitted"

// ContractEventName returns the user-defined event name.
func (EscrowJobSubmitted) ContractEventName() string {
	return EscrowJobSubmittedEventName
}

// UnpackJobSubmittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobSubmitted(uint256 indexed jobId, address indexed provider, bytes32 deliverable)
func (escrow *Escrow) UnpackJobSubmittedEvent(log *types.Log) (*EscrowJobSubmitted, error) {
	event := "JobSubmitted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowJobSubmitted)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPaymentReleased represents a PaymentReleased event raised by the Escrow contract.
type EscrowPaymentReleased struct {
	JobId    *big.Int
	Provider common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPaymentReleasedEventName = "PaymentReleased"

// ContractEventName returns the user-defined event name.
func (EscrowPaymentReleased) ContractEventName() string {
	return EscrowPaymentReleasedEventName
}

// UnpackPaymentReleasedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaymentReleased(uint256 indexed jobId, address indexed provider, uint256 amount)
func (escrow *Escrow) UnpackPaymentReleasedEvent(log *types.Log) (*EscrowPaymentReleased, error) {
	event := "PaymentReleased"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPaymentReleased)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowProviderSet represents a ProviderSet event raised by the Escrow contract.
type EscrowProviderSet struct {
	JobId    *big.Int
	Provider common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowProviderSetEventName = "ProviderSet"

// ContractEventName returns the user-defined event name.
func (EscrowProviderSet) ContractEventName() string {
	return EscrowProviderSetEventName
}

// UnpackProviderSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ProviderSet(uint256 indexed jobId, address indexed provider)
func (escrow *Escrow) UnpackProviderSetEvent(log *types.Log) (*EscrowProviderSet, error) {
	event := "ProviderSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowProviderSet)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowRefunded represents a Refunded event raised by the Escrow contract.
type EscrowRefunded struct {
	JobId  *big.Int
	Client common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const EscrowRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (EscrowRefunded) ContractEventName() string {
	return EscrowRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(uint256 indexed jobId, address indexed client, uint256 amount)
func (escrow *Escrow) UnpackRefundedEvent(log *types.Log) (*EscrowRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowRefunded)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (escrow *Escrow) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], escrow.abi.Errors["ExpiryTooShort"].ID.Bytes()[:4]) {
		return escrow.UnpackExpiryTooShortError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["HookNotWhitelisted"].ID.Bytes()[:4]) {
		return escrow.UnpackHookNotWhitelistedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["InvalidJob"].ID.Bytes()[:4]) {
		return escrow.UnpackInvalidJobError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ProviderNotSet"].ID.Bytes()[:4]) {
		return escrow.UnpackProviderNotSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return escrow.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return escrow.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return escrow.UnpackWrongStatusError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return escrow.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// EscrowExpiryTooShort represents a ExpiryTooShort error raised by the Escrow contract.
type EscrowExpiryTooShort struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpiryTooShort()
func EscrowExpiryTooShortErrorID() common.Hash {
	return common.HexToHash("0xf7a0748c59b7db4f45b840ca02869bbaa5bbe1c0b27a686862fbe47bbeef2f1b")
}

// UnpackExpiryTooShortError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpiryTooShort()
func (escrow *Escrow) UnpackExpiryTooShortError(raw []byte) (*EscrowExpiryTooShort, error) {
	out := new(EscrowExpiryTooShort)
	if err := escrow.abi.UnpackIntoInterface(out, "ExpiryTooShort", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowHookNotWhitelisted represents a HookNotWhitelisted error raised by the Escrow contract.
type EscrowHookNotWhitelisted struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HookNotWhitelisted()
func EscrowHookNotWhitelistedErrorID() common.Hash {
	return common.HexToHash("0xa04b28ec417fde3fee72cab88385c2f658ab594cc91638cdc531c11cb86b688e")
}

// UnpackHookNotWhitelistedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HookNotWhitelisted()
func (escrow *Escrow) UnpackHookNotWhitelistedError(raw []byte) (*EscrowHookNotWhitelisted, error) {
	out := new(EscrowHookNotWhitelisted)
	if err := escrow.abi.UnpackIntoInterface(out, "HookNotWhitelisted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowInvalidJob represents a InvalidJob error raised by the Escrow contract.
type EscrowInvalidJob struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidJob()
func EscrowInvalidJobErrorID() common.Hash {
	return common.HexToHash("0x71c8f46039ff05930a5f0e863cc3cc6347ec9ab9cd3d10476e855c3de62bcafe")
}

// UnpackInvalidJobError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidJob()
func (escrow *Escrow) UnpackInvalidJobError(raw []byte) (*EscrowInvalidJob, error) {
	out := new(EscrowInvalidJob)
	if err := escrow.abi.UnpackIntoInterface(out, "InvalidJob", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowProviderNotSet represents a ProviderNotSet error raised by the Escrow contract.
type EscrowProviderNotSet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ProviderNotSet()
func EscrowProviderNotSetErrorID() common.Hash {
	return common.HexToHash("0xa9456d434f12c18432f5641fcc0292868ba2bc32c6d6df4e186fd6fa23b36819")
}

// UnpackProviderNotSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ProviderNotSet()
func (escrow *Escrow) UnpackProviderNotSetError(raw []byte) (*EscrowProviderNotSet, error) {
	out := new(EscrowProviderNotSet)
	if err := escrow.abi.UnpackIntoInterface(out, "ProviderNotSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Escrow contract.
type EscrowSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func EscrowSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (escrow *Escrow) UnpackSafeERC20FailedOperationError(raw []byte) (*EscrowSafeERC20FailedOperation, error) {
	out := new(EscrowSafeERC20FailedOperation)
	if err := escrow.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnauthorized represents a Unauthorized error raised by the Escrow contract.
type EscrowUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func EscrowUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (escrow *Escrow) UnpackUnauthorizedError(raw []byte) (*EscrowUnauthorized, error) {
	out := new(EscrowUnauthorized)
	if err := escrow.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWrongStatus represents a WrongStatus error raised by the Escrow contract.
type EscrowWrongStatus struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus()
func EscrowWrongStatusErrorID() common.Hash {
	return common.HexToHash("0x8e78f0cb5ded6b50bc52e4e8d5b947ec7dd25c0b7a99b4898829302a03196dd8")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus()
func (escrow *Escrow) UnpackWrongStatusError(raw []byte) (*EscrowWrongStatus, error) {
	out := new(EscrowWrongStatus)
	if err := escrow.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowZeroAddress represents a ZeroAddress error raised by the Escrow contract.
type EscrowZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func EscrowZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (escrow *Escrow) UnpackZeroAddressError(raw []byte) (*EscrowZeroAddress, error) {
	out := new(EscrowZeroAddress)
	if err := escrow.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsMetaData contains all meta data concerning the Forecasts contract.
var ForecastsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"questions_\",\"type\":\"address\"},{\"internalType\":\"contractIUSDC\",\"name\":\"usdc_\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"window_\",\"type\":\"uint40\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyOpened\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadyRefunded\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadyScored\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadySealed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BadProbabilities\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotDecided\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotItsReceipt\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOpenForSeals\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOpenable\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotSealed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NothingDue\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"StillOpenable\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongOpening\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"}],\"name\":\"Forfeited\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"}],\"name\":\"Opened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"buyer\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"}],\"name\":\"Refunded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"}],\"name\":\"Released\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"score\",\"type\":\"uint32\"}],\"name\":\"Scored\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"seal\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"note\",\"type\":\"bytes\"}],\"name\":\"Sealed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"index\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"reason\",\"type\":\"bytes\"}],\"name\":\"Skipped\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"}],\"name\":\"Staked\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"calls\",\"type\":\"bytes[]\"}],\"name\":\"batch\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"}],\"name\":\"burn\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"name\":\"open\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"questions\",\"outputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"buyer\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"answer\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"},{\"internalType\":\"bytes32\",\"name\":\"payment\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"internalType\":\"structStakes.Receipt\",\"name\":\"receipt\",\"type\":\"tuple\"}],\"name\":\"refund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"sales\",\"type\":\"bytes32[]\"}],\"name\":\"refundsOf\",\"outputs\":[{\"internalType\":\"uint64[]\",\"name\":\"amounts\",\"type\":\"uint64[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"}],\"name\":\"release\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"}],\"name\":\"score\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"hash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"note\",\"type\":\"bytes\"}],\"name\":\"seal\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"hash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"note\",\"type\":\"bytes\"},{\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"},{\"internalType\":\"uint256\",\"name\":\"validBefore\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"sealWithStake\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"skip\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"most\",\"type\":\"uint256\"}],\"name\":\"sealsOf\",\"outputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"page\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"}],\"internalType\":\"structForecasts.Ref[]\",\"name\":\"refs\",\"type\":\"tuple[]\"}],\"name\":\"standingsOf\",\"outputs\":[{\"components\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"seal\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"sealedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint64\",\"name\":\"sealedIn\",\"type\":\"uint64\"},{\"internalType\":\"bool\",\"name\":\"scored\",\"type\":\"bool\"},{\"internalType\":\"uint32\",\"name\":\"score\",\"type\":\"uint32\"}],\"internalType\":\"structForecasts.Entry\",\"name\":\"entry\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"enumQuestions.Stage\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"},{\"internalType\":\"uint40\",\"name\":\"decidedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint16\",\"name\":\"attested\",\"type\":\"uint16\"}],\"internalType\":\"structQuestions.State\",\"name\":\"question\",\"type\":\"tuple\"},{\"internalType\":\"bool\",\"name\":\"openable\",\"type\":\"bool\"},{\"components\":[{\"internalType\":\"uint64\",\"name\":\"amount\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"kept\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"refundsEnd\",\"type\":\"uint40\"},{\"internalType\":\"uint64\",\"name\":\"forfeited\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"burnable\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"pool\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"refunded\",\"type\":\"uint64\"}],\"internalType\":\"structStakes.Stake\",\"name\":\"stake\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"releasable\",\"type\":\"uint64\"}],\"internalType\":\"structForecasts.Standing[]\",\"name\":\"standings\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"month\",\"type\":\"uint256\"}],\"name\":\"tallyOf\",\"outputs\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"seals\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scored\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"unopened\",\"type\":\"uint32\"},{\"internalType\":\"uint128\",\"name\":\"scoreSum\",\"type\":\"uint128\"}],\"internalType\":\"structForecasts.Tally\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"usdc\",\"outputs\":[{\"internalType\":\"contractIUSDC\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"window\",\"outputs\":[{\"internalType\":\"uint40\",\"name\":\"\",\"type\":\"uint40\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "d3e245227ed1f2ecc926df51b3635b8f06",
	Bin: "0x6101c080604052346101fb576060816131ee803803809161002082856101ff565b8339810103126101fb578051906001600160a01b03821682036101fb576020810151906001600160a01b03821682036101fb57604001519064ffffffffff821682036101fb576040516100746040826101ff565b6008815260208101906743726564656e636560c01b82526040519161009a6040846101ff565b600183526020830191603160f81b83526100b381610236565b610120526100c084610236565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261012960c0826101ff565b5190206080523060c05261016052610180526101a052604051612f4c90816102a2823960805181612de0015260a05181612e97015260c05181612db1015260e05181612e2f01526101005181612e5501526101205181610b9a01526101405181610bc4015261016051818181610167015281816105ff015281816114c3015281816115ef0152611bca01526101805181818161159f0152818161230f0152612b2b01526101a05181818161079301528181610cc501528181610e620152818161166c01528181611a47015261206c0152f35b5f80fd5b601f909101601f19168101906001600160401b0382119082101761022257604052565b634e487b7160e01b5f52604160045260245ffd5b601f815111610261576020815191015160208210610252571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60808060405260033611610011575f80fd5b5f905f3560e01c9081631bbdcfd3146119e2575080631e897afb146118b7578063342a9914146116135780633e413bee146115c3578063461645bf146115825780634fe69b91146113675780635daf462914610dd65780636ce4574714610ce957806377a4982114610c9857806384b0196e14610b80578063a3a412bc14610abe578063b2b0910b14610972578063db067db61461072a578063dd047f79146106e5578063dfa16cb4146102535763f4b8062d146100cd575f80fd5b34610250576040600319360112610250576100e6611c36565b6004358252600260205273ffffffffffffffffffffffffffffffffffffffff6040832091165f52602052600160405f200167ffffffffffffffff815416908115610228577fffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000815416905573ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690604051907fa9059cbb00000000000000000000000000000000000000000000000000000000845261dead60045260245260208360448180865af1906001845114821615610207575b604052156101dc575080f35b7f5274afe7000000000000000000000000000000000000000000000000000000008252600452602490fd5b90600181151661021f57823b15153d151616906101d0565b503d83823e3d90fd5b6004837f86fdb19c000000000000000000000000000000000000000000000000000000008152fd5b80fd5b50346102505760a06003193601126102505760043590610271611c36565b6084359267ffffffffffffffff84116106e157836004019160c060031986360301126106dd576044850135946102ae60643560443588858761233b565b83865260046020526040862073ffffffffffffffffffffffffffffffffffffffff84165f5260205260405f2054036106b5579473ffffffffffffffffffffffffffffffffffffffff91826103d6886103d060246103209a9b019860a460426103158c611f63565b606486019d8e6128c4565b9967ffffffffffffffff60848801359b604051928b60208501957f0612dd6f7b008f6ab8a0adf410a0033455fe3b685f898c5f3667f1d641e0b5f487528935604087015216606085015260808401521660a08201528a60c082015260c0815261038a60e082611d71565b519020610395612d9a565b90604051917f190100000000000000000000000000000000000000000000000000000000000083526002830152602282015220930190611e87565b91612d66565b50509116928391160361068d576103ec84611f63565b906040519073ffffffffffffffffffffffffffffffffffffffff6020830193858552166040830152606082015260608152610428608082611d71565b519020808652600360205267ffffffffffffffff60408720541661066557828652600260205260408620825f5260205261046560405f20956128c4565b9067ffffffffffffffff60018701928180855460401c16911681808210911802181695861515908161064f575b501561062757916105e89391610624969593885260036020526040882067ffffffffffffffff87167fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000082541617905561053d6104fc8767ffffffffffffffff845460401c16612289565b82547fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff1660409190911b6fffffffffffffffff000000000000000016178255565b80547fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff77ffffffffffffffff000000000000000000000000000000006105908967ffffffffffffffff8560801c166127a2565b60801b16911617905573ffffffffffffffffffffffffffffffffffffffff6105b784611f63565b16917f21c133c4d0842b240b567191f03f699ed11e706d239785dc1ee5a7219e858b8d6020604051888152a4611f63565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166128d9565b80f35b6004877f86fdb19c000000000000000000000000000000000000000000000000000000008152fd5b64ffffffffff91505460801c164211155f610492565b6004867fa85e6f1a000000000000000000000000000000000000000000000000000000008152fd5b6004867f42a81365000000000000000000000000000000000000000000000000000000008152fd5b6004857f3ec0c8a6000000000000000000000000000000000000000000000000000000008152fd5b8380fd5b8280fd5b50346102505760606003193601126102505760443567ffffffffffffffff81116107265761071a610624913690600401611cad565b9060243560043561201e565b5080fd5b50346102505760406003193601126102505760043590610748611c36565b604051907f64482ac40000000000000000000000000000000000000000000000000000000082528360048301526101408260248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa918215610967578392610936575b5081516005811015610909577ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffd016108e15783835260046020526040832073ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f20600381015464ffffffffff8116156108b95760681c60ff16610891576002015415801590610881575b15610859576106249293612396565b6004837ff1b27ade000000000000000000000000000000000000000000000000000000008152fd5b5061088b826122c7565b1561084a565b6004847f7a2530f1000000000000000000000000000000000000000000000000000000008152fd5b6004857fc1f31ec9000000000000000000000000000000000000000000000000000000008152fd5b6004837f17be5b7b000000000000000000000000000000000000000000000000000000008152fd5b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b6109599192506101403d8111610960575b6109518183611d71565b810190611db4565b905f6107c3565b503d610947565b6040513d85823e3d90fd5b50346102505760606003193601126102505761098c611c59565b73ffffffffffffffffffffffffffffffffffffffff1681526006602052604081208054909160243580830383811115026044358181189082110218916109ea6109d484611ed8565b936109e26040519586611d71565b808552611ed8565b90601f19602085019201368337805f19860192868411915b8651811015610a745782610a475780610a2f610a29600193610a248a8a611f98565b611f98565b8b611fd2565b90549060031b1c610a40828a611f84565b5201610a02565b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b8684838a6040519260408401946040855251809552606084019290945b808610610aa657505082935060208301520390f35b90926020806001928651815201940195019490610a91565b503461025057608060031936011261025057610b13608091610ade611c59565b610ae6611c36565b916060604051610af581611d55565b82815282602082015282604082015201526064359160443591612834565b6fffffffffffffffffffffffffffffffff60405191610b3183611d55565b5463ffffffff808216938481528160208201818560201c1681528560606040850194848860401c168652019560601c168552604051968752511660208601525116604084015251166060820152f35b5034610250578060031936011261025057610c3c90610bbe7f0000000000000000000000000000000000000000000000000000000000000000612d0f565b90610be87f0000000000000000000000000000000000000000000000000000000000000000612d0f565b906020610c4a60405193610bfc8386611d71565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e0880190611cdb565b908682036040880152611cdb565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b828110610c8157505050500390f35b835185528695509381019392810192600101610c72565b5034610250578060031936011261025057602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346102505760206003193601126102505760043567ffffffffffffffff811161072657610d1b903690600401611c7c565b90610d2582611ed8565b90610d336040519283611d71565b828252610d3f83611ed8565b601f19602084019101368237845b84811015610d86576001908060051b8401358752600360205267ffffffffffffffff604088205416610d7f8287611f84565b5201610d4d565b5091925050604051928392602084019060208552518091526040840192915b818110610db3575050500390f35b825167ffffffffffffffff16845285945060209384019390920191600101610da5565b50346102505760206003193601126102505760043567ffffffffffffffff811161072657366023820112156107265780600401359067ffffffffffffffff82116106e1576024810190602436918460061b0101116106e157610e3782611ed8565b90610e456040519283611d71565b828252601f19610e5484611ed8565b01845b8181106112df5750507f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff1690845b84811061109a5785846040519060208201602083528151809152602060408401920190845b818610610ecc5784840385f35b909192835163ffffffff60c0825180518552602081015160208601526040810151604086015264ffffffffff606082015116606086015267ffffffffffffffff608082015116608086015260a0810151151560a086015201511660c083015260208101518051600581101561106d579267ffffffffffffffff608060209461ffff6101206103409660019960e088015273ffffffffffffffffffffffffffffffffffffffff8982015116610100880152604081015182880152606081015161014088015264ffffffffff858201511661016088015264ffffffffff60a08201511661018088015260ff60c0820151166101a088015260ff60e0820151166101c088015264ffffffffff610100820151166101e0880152015116610200850152604081015115156102208501528260c060608301518281511661024088015282898201511661026088015264ffffffffff604082015116610280880152826060820151166102a08801528285820151166102c08801528260a0820151166102e08801520151166103008501520151166103208201520194019501949190610ebf565b6024857f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b6110a5818684611f26565b356110bc60206110b6848987611f26565b01611f63565b90604051917f64482ac400000000000000000000000000000000000000000000000000000000835281600484015261014083602481895afa9283156112d45789936112b3575b5081895260026020526040892073ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f2090835160058110156112865791600195949391611158600467ffffffffffffffff9514836127c4565b928c52600460205273ffffffffffffffffffffffffffffffffffffffff60408d2091165f5260205260405f209361118e816122c7565b906040519561119c87611d00565b63ffffffff6003604051926111b084611d39565b805484528b810154602085015260028101546040850152015464ffffffffff81166060840152878160281c16608084015260ff8160681c16151560a084015260701c1660c0820152865260208601521515604085015282866040519261121584611d39565b8281548181168652818160401c16602087015264ffffffffff8160801c16604087015260a81c16606085015201548181166080840152818160401c1660a084015260801c1660c082015260608401521660808201526112748287611f84565b5261127f8186611f84565b5001610e9a565b60248b7f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b6112cd9193506101403d8111610960576109518183611d71565b915f611102565b6040513d8b823e3d90fd5b6020906040516112ee81611d00565b6112f6611ef0565b815260405161130481611d1c565b88815288848201528860408201528860608201528860808201528860a08201528860c08201528860e0820152886101008201528861012082015283820152876040820152611350611ef0565b606082015287608082015282828701015201610e57565b503461157e5760c060031936011261157e5760243560043560443567ffffffffffffffff811161157e5761139f903690600401611cad565b90926064359267ffffffffffffffff84169384810361157e5760a43567ffffffffffffffff811161157e576113db6113e5913690600401611cad565b959097858561201e565b815f52600260205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205261145760405f209182907fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b847fffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000825416179055604051908482527fbd2c2b5cb7fa305c4e9be007b22c8f527d1667f8236deb12e5d6afebefbc2f1b60203393a373ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690813b1561157e575f8094611553604051978896879586947f88b7ab630000000000000000000000000000000000000000000000000000000086523360048701523060248701526044860152856064860152608435608486015260a485015260e060c485015260e4840191611ffe565b03925af1801561157357611565575080f35b61157191505f90611d71565b005b6040513d5f823e3d90fd5b5f80fd5b3461157e575f60031936011261157e57602060405164ffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461157e575f60031936011261157e57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461157e5760a060031936011261157e5760043561162f611c36565b6040517f64482ac40000000000000000000000000000000000000000000000000000000081526004810183905290604435606435610140846024817f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff165afa938415611573575f94611896575b506116bb846122c7565b1561186e57845f52600460205260405f2073ffffffffffffffffffffffffffffffffffffffff84165f5260205260405f206002810180546118465781546117076084358587898c61233b565b0361181e5760ff60c087015116835f5f925b8084106117fe5750612710149150816117f5575b50156117cd5783600184930155556040519182526020820152837f9ce626532139ef2e92e3af8fa223add54e8fc8d50451b4c6ee9a89599932f791604073ffffffffffffffffffffffffffffffffffffffff851693a3815160058110156117a05760031461179757005b61157192612396565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b7f7013b1c8000000000000000000000000000000000000000000000000000000005f5260045ffd5b9050158861172d565b9061181060019161ffff851690612389565b9260101c9301929190611719565b7f3ec0c8a6000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f1da42b26000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f5e3fda8b000000000000000000000000000000000000000000000000000000005f5260045ffd5b6118b09194506101403d8111610960576109518183611d71565b92856116b1565b3461157e57602060031936011261157e5760043567ffffffffffffffff811161157e576118e8903690600401611c7c565b905f5b82811015611571575f806119048360051b850185611e87565b9081604051928392833781018381520390305af4903d156119d7573d67ffffffffffffffff81116119aa576001926020601f19601f840116019161194b6040519384611d71565b82523d5f602084013e5b15611962575b50016118eb565b6119a17f3c9fe7f13c061e57a9cf52d8fb10e81f270320539319daa591a0352a7eb44be691604051918291858352604060208401526040830190611cdb565b0390a18461195b565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b600191606090611955565b3461157e57604060031936011261157e57600435906119ff611c36565b907f64482ac40000000000000000000000000000000000000000000000000000000081528260048201526101408160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa908115611573575f91611c17575b50519060058210156117a057825f52600260205260405f2073ffffffffffffffffffffffffffffffffffffffff82165f52602052611abc600460405f209314836127c4565b9267ffffffffffffffff8416928315611bef57611b4a611aee6115719667ffffffffffffffff845460401c1690612289565b611b0a600184019167ffffffffffffffff835460401c16612289565b7fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b7fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff8154169055604051908382527fca7444aa732535fd443c97f5aa1fd8ba85f33109dd78173491e3d4fa52d94b98602073ffffffffffffffffffffffffffffffffffffffff851693a373ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166128d9565b7f86fdb19c000000000000000000000000000000000000000000000000000000005f5260045ffd5b611c3091506101403d8111610960576109518183611d71565b83611a77565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361157e57565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361157e57565b9181601f8401121561157e5782359167ffffffffffffffff831161157e576020808501948460051b01011161157e57565b9181601f8401121561157e5782359167ffffffffffffffff831161157e576020838186019501011161157e57565b90601f19601f602080948051918291828752018686015e5f8582860101520116010190565b60a0810190811067ffffffffffffffff8211176119aa57604052565b610140810190811067ffffffffffffffff8211176119aa57604052565b60e0810190811067ffffffffffffffff8211176119aa57604052565b6080810190811067ffffffffffffffff8211176119aa57604052565b90601f601f19910116810190811067ffffffffffffffff8211176119aa57604052565b519064ffffffffff8216820361157e57565b519060ff8216820361157e57565b908161014091031261157e5760405190611dcd82611d1c565b8051600581101561157e57825260208101519073ffffffffffffffffffffffffffffffffffffffff8216820361157e576101209160208401526040810151604084015260608101516060840152611e2660808201611d94565b6080840152611e3760a08201611d94565b60a0840152611e4860c08201611da6565b60c0840152611e5960e08201611da6565b60e0840152611e6b6101008201611d94565b610100840152015161ffff8116810361157e5761012082015290565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561157e570180359067ffffffffffffffff821161157e5760200191813603831361157e57565b67ffffffffffffffff81116119aa5760051b60200190565b60405190611efd82611d39565b5f60c0838281528260208201528260408201528260608201528260808201528260a08201520152565b9190811015611f365760061b0190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3573ffffffffffffffffffffffffffffffffffffffff8116810361157e5790565b8051821015611f365760209160051b010190565b91908203918211611fa557565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b8054821015611f36575f5260205f2001905f90565b63ffffffff1663ffffffff8114611fa55760010190565b601f8260209493601f1993818652868601375f8582860101520116010190565b909291604051907f64482ac40000000000000000000000000000000000000000000000000000000082528260048301526101408260248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa918215611573575f92612268575b50815160058110156117a0575f190161224057825f52600460205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f20600381019081549064ffffffffff8216612218578790557fffffffffffffffffffffffffffffffffffffff00000000000000000000000000164264ffffffffff16174360281b6cffffffffffffffff00000000001617905561213d8233612889565b80547fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000063ffffffff612170818416611fe7565b169116179055335f52600660205260405f208054680100000000000000008110156119aa577f088f70990125c0df1a54c6503425b12a08977661d05b6540d8df5a0969db12a5936121de8273ffffffffffffffffffffffffffffffffffffffff946001602095018155611fd2565b81549060031b905f1989831b921b19161790550151169461221360405192839283526040602084015233966040840191611ffe565b0390a4565b7f423311c0000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fd18be2f1000000000000000000000000000000000000000000000000000000005f5260045ffd5b6122829192506101403d8111610960576109518183611d71565b905f61209c565b9067ffffffffffffffff8091169116039067ffffffffffffffff8211611fa557565b9064ffffffffff8091169116019064ffffffffff8211611fa557565b805160058110156117a0576002149081156122e0575090565b8091505160058110156117a05760031490816122fa575090565b64ffffffffff809250610100612334920151167f0000000000000000000000000000000000000000000000000000000000000000906122ab565b1642111590565b929093916040519373ffffffffffffffffffffffffffffffffffffffff602086019616865260408501526060840152608083015260a082015260a0815261238360c082611d71565b51902090565b91908201809211611fa557565b92909192805f52600460205260405f2073ffffffffffffffffffffffffffffffffffffffff84165f5260205260405f209160028301938454926003841595019081549486155f1461274b5760c0890198600198919760e08201979091905f5b60ff8d51168c1161245a57895160ff168c036124495761ffff8b1661271003906127108211611fa55761242c612432925b806129a3565b90612389565b9960101c9a5f198114611fa5576001019a996123f5565b6124329061242c61ffff8d16612426565b63ffffffff9194989c507fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff93979b5071ffffffff000000000000000000000000000092969a506d0100000000000000000000000000959950165b60701b169116171785556124c88187612889565b9283549367ffffffff000000006124e763ffffffff8760201c16611fe7565b60201b1694857fffffffffffffffffffffffffffffffffffffffffffffffff00000000ffffffff8216178083556fffffffffffffffffffffffffffffffff63ffffffff8a5460701c169160601c1601946fffffffffffffffffffffffffffffffff8611611fa55760ff967bffffffffffffffffffffffffffffffff00000000000000000000000060c09760601b169182827fffffffff00000000000000000000000000000000ffffffff00000000ffffffff86161717908186556126f6575b505050505063ffffffff73ffffffffffffffffffffffffffffffffffffffff6020840151169154965460701c1695604051908152866020820152857f7ab32b22682af59bfdaf2e5b63714c589c3e069c2913a33b7b01651bf6ca3eae604073ffffffffffffffffffffffffffffffffffffffff8b1693a401511680156126c95780612710049080612710066001830190818411611fa55761265261264c612658936129b6565b826129a3565b92611f98565b905f198201918211611fa55761242c61267a92612674856129b6565b906129a3565b90612710036127108111611fa55763ffffffff9161242c61269a926129b6565b169283830393630bebc200039363ffffffff8511611fa55763ffffffff6126c79516938111150291612aa6565b565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b6bffffffff000000000000000061273663ffffffff7fffffffff000000000000000000000000000000000000000000000000ffffffff9360401c16611fe7565b60401b16931617171790555f808080806125a6565b50936d0100000000000000000000000000907fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff71ffffffff0000000000000000000000000000630bebc2009a94989599969a6124b4565b9067ffffffffffffffff8091169116019067ffffffffffffffff8211611fa557565b9081549064ffffffffff8260801c16908115612816575042116127f35767ffffffffffffffff915060401c1690565b67ffffffffffffffff80600161281394015460401c169160401c166127a2565b90565b919250501561282f5760401c67ffffffffffffffff1690565b505f90565b92909173ffffffffffffffffffffffffffffffffffffffff60405193816020860196168652166040840152606083015260808201526080815261287860a082611d71565b5190205f52600560205260405f2090565b6128139173ffffffffffffffffffffffffffffffffffffffff60208201511662278d0064ffffffffff60806060850151940151160492612834565b3567ffffffffffffffff8116810361157e5790565b9173ffffffffffffffffffffffffffffffffffffffff604051927fa9059cbb000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180865af19060015f5114821615612982575b604052156129405750565b73ffffffffffffffffffffffffffffffffffffffff907f5274afe7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b90600181151661299a57823b15153d15161690612935565b503d5f823e3d90fd5b81810292918115918404141715611fa557565b5f908015612aa0578080600114612a9857600214612a915760016101338210166001600b83101617612a83579060019060025b60018111612a2e5750825f19048211612a0157500290565b807f4e487b7100000000000000000000000000000000000000000000000000000000602492526011600452fd5b92805f19048111612a565760018416612a4d575b80029260011c6129e9565b80920291612a42565b6024827f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b6002900a919080612a015750565b5050600490565b505050600190565b50505f90565b91929092825f52600260205260405f2073ffffffffffffffffffffffffffffffffffffffff85165f5260205260405f2091825467ffffffffffffffff8116928315612d0657612b67917fffffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffff74ffffffffff00000000000000000000000000000000612b577f000000000000000000000000000000000000000000000000000000000000000064ffffffffff42166122ab565b60801b16911617938486556129a3565b81156126c957049067ffffffffffffffff8216948515612cfe577f2d16156dc91969fc65a5c2157c7b6c4ee7abefe7d1fc9ac415c7c302211f6c8c93602093612c16612bd58967ffffffffffffffff73ffffffffffffffffffffffffffffffffffffffff9760401c16612289565b83547fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff1660409190911b6fffffffffffffffff000000000000000016178355565b612ca8677fffffffffffffff8960011c16612c31818b612289565b67ffffffffffffffff6001860191167fffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000825416178155907fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b7fffffff0000000000000000ffffffffffffffffffffffffffffffffffffffffff7cffffffffffffffff00000000000000000000000000000000000000000083549260a81b1691161790556040519586521693a3565b505050505050565b50505050505050565b60ff811690601f8211612d3e5760405191612d2b604084611d71565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b9060418303612d9057612d899250602081013591604082359201355f1a90612ebd565b9192909190565b50505f9160029190565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016301480612e94575b15612e02577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a0815261238360c082611d71565b507f00000000000000000000000000000000000000000000000000000000000000004614612dd9565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411612f41579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15611573575f5173ffffffffffffffffffffffffffffffffffffffff811615612f3757905f905f90565b505f906001905f90565b5050505f916003919056",
}

// Forecasts is an auto generated Go binding around an Ethereum contract.
type Forecasts struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Forecasts) GetABI() abi.ABI {
	return c.abi
}

// NewForecasts creates a new instance of Forecasts.
func NewForecasts() *Forecasts {
	parsed, err := ForecastsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Forecasts{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Forecasts) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address questions_, address usdc_, uint40 window_) returns()
func (forecasts *Forecasts) PackConstructor(questions_ common.Address, usdc_ common.Address, window_ *big.Int) []byte {
	enc, err := forecasts.abi.Pack("", questions_, usdc_, window_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function batch(bytes[] calls) returns()
func (forecasts *Forecasts) PackBatch(calls [][]byte) []byte {
	enc, err := forecasts.abi.Pack("batch", calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function batch(bytes[] calls) returns()
func (forecasts *Forecasts) TryPackBatch(calls [][]byte) ([]byte, error) {
	return forecasts.abi.Pack("batch", calls)
}

// PackBurn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4b8062d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function burn(bytes32 question, address agent) returns()
func (forecasts *Forecasts) PackBurn(question [32]byte, agent common.Address) []byte {
	enc, err := forecasts.abi.Pack("burn", question, agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBurn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4b8062d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function burn(bytes32 question, address agent) returns()
func (forecasts *Forecasts) TryPackBurn(question [32]byte, agent common.Address) ([]byte, error) {
	return forecasts.abi.Pack("burn", question, agent)
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x342a9914.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open(bytes32 question, address agent, bytes32 record, bytes32 probabilities, bytes32 salt) returns()
func (forecasts *Forecasts) PackOpen(question [32]byte, agent common.Address, record [32]byte, probabilities [32]byte, salt [32]byte) []byte {
	enc, err := forecasts.abi.Pack("open", question, agent, record, probabilities, salt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x342a9914.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open(bytes32 question, address agent, bytes32 record, bytes32 probabilities, bytes32 salt) returns()
func (forecasts *Forecasts) TryPackOpen(question [32]byte, agent common.Address, record [32]byte, probabilities [32]byte, salt [32]byte) ([]byte, error) {
	return forecasts.abi.Pack("open", question, agent, record, probabilities, salt)
}

// PackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function questions() view returns(address)
func (forecasts *Forecasts) PackQuestions() []byte {
	enc, err := forecasts.abi.Pack("questions")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function questions() view returns(address)
func (forecasts *Forecasts) TryPackQuestions() ([]byte, error) {
	return forecasts.abi.Pack("questions")
}

// UnpackQuestions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x77a49821.
//
// Solidity: function questions() view returns(address)
func (forecasts *Forecasts) UnpackQuestions(data []byte) (common.Address, error) {
	out, err := forecasts.abi.Unpack("questions", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdfa16cb4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refund(bytes32 question, address agent, bytes32 probabilities, bytes32 salt, (bytes32,address,bytes32,uint64,bytes32,bytes) receipt) returns()
func (forecasts *Forecasts) PackRefund(question [32]byte, agent common.Address, probabilities [32]byte, salt [32]byte, receipt StakesReceipt) []byte {
	enc, err := forecasts.abi.Pack("refund", question, agent, probabilities, salt, receipt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdfa16cb4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refund(bytes32 question, address agent, bytes32 probabilities, bytes32 salt, (bytes32,address,bytes32,uint64,bytes32,bytes) receipt) returns()
func (forecasts *Forecasts) TryPackRefund(question [32]byte, agent common.Address, probabilities [32]byte, salt [32]byte, receipt StakesReceipt) ([]byte, error) {
	return forecasts.abi.Pack("refund", question, agent, probabilities, salt, receipt)
}

// PackRefundsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6ce45747.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refundsOf(bytes32[] sales) view returns(uint64[] amounts)
func (forecasts *Forecasts) PackRefundsOf(sales [][32]byte) []byte {
	enc, err := forecasts.abi.Pack("refundsOf", sales)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefundsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6ce45747.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refundsOf(bytes32[] sales) view returns(uint64[] amounts)
func (forecasts *Forecasts) TryPackRefundsOf(sales [][32]byte) ([]byte, error) {
	return forecasts.abi.Pack("refundsOf", sales)
}

// UnpackRefundsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6ce45747.
//
// Solidity: function refundsOf(bytes32[] sales) view returns(uint64[] amounts)
func (forecasts *Forecasts) UnpackRefundsOf(data []byte) ([]uint64, error) {
	out, err := forecasts.abi.Unpack("refundsOf", data)
	if err != nil {
		return *new([]uint64), err
	}
	out0 := *abi.ConvertType(out[0], new([]uint64)).(*[]uint64)
	return out0, nil
}

// PackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bbdcfd3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function release(bytes32 question, address agent) returns()
func (forecasts *Forecasts) PackRelease(question [32]byte, agent common.Address) []byte {
	enc, err := forecasts.abi.Pack("release", question, agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bbdcfd3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function release(bytes32 question, address agent) returns()
func (forecasts *Forecasts) TryPackRelease(question [32]byte, agent common.Address) ([]byte, error) {
	return forecasts.abi.Pack("release", question, agent)
}

// PackScore is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb067db6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function score(bytes32 question, address agent) returns()
func (forecasts *Forecasts) PackScore(question [32]byte, agent common.Address) []byte {
	enc, err := forecasts.abi.Pack("score", question, agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackScore is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb067db6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function score(bytes32 question, address agent) returns()
func (forecasts *Forecasts) TryPackScore(question [32]byte, agent common.Address) ([]byte, error) {
	return forecasts.abi.Pack("score", question, agent)
}

// PackSeal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd047f79.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function seal(bytes32 question, bytes32 hash, bytes note) returns()
func (forecasts *Forecasts) PackSeal(question [32]byte, hash [32]byte, note []byte) []byte {
	enc, err := forecasts.abi.Pack("seal", question, hash, note)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSeal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd047f79.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function seal(bytes32 question, bytes32 hash, bytes note) returns()
func (forecasts *Forecasts) TryPackSeal(question [32]byte, hash [32]byte, note []byte) ([]byte, error) {
	return forecasts.abi.Pack("seal", question, hash, note)
}

// PackSealWithStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4fe69b91.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sealWithStake(bytes32 question, bytes32 hash, bytes note, uint64 amount, uint256 validBefore, bytes signature) returns()
func (forecasts *Forecasts) PackSealWithStake(question [32]byte, hash [32]byte, note []byte, amount uint64, validBefore *big.Int, signature []byte) []byte {
	enc, err := forecasts.abi.Pack("sealWithStake", question, hash, note, amount, validBefore, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSealWithStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4fe69b91.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sealWithStake(bytes32 question, bytes32 hash, bytes note, uint64 amount, uint256 validBefore, bytes signature) returns()
func (forecasts *Forecasts) TryPackSealWithStake(question [32]byte, hash [32]byte, note []byte, amount uint64, validBefore *big.Int, signature []byte) ([]byte, error) {
	return forecasts.abi.Pack("sealWithStake", question, hash, note, amount, validBefore, signature)
}

// PackSealsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2b0910b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sealsOf(address agent, uint256 skip, uint256 most) view returns(bytes32[] page, uint256 total)
func (forecasts *Forecasts) PackSealsOf(agent common.Address, skip *big.Int, most *big.Int) []byte {
	enc, err := forecasts.abi.Pack("sealsOf", agent, skip, most)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSealsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2b0910b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sealsOf(address agent, uint256 skip, uint256 most) view returns(bytes32[] page, uint256 total)
func (forecasts *Forecasts) TryPackSealsOf(agent common.Address, skip *big.Int, most *big.Int) ([]byte, error) {
	return forecasts.abi.Pack("sealsOf", agent, skip, most)
}

// SealsOfOutput serves as a container for the return parameters of contract
// method SealsOf.
type SealsOfOutput struct {
	Page  [][32]byte
	Total *big.Int
}

// UnpackSealsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb2b0910b.
//
// Solidity: function sealsOf(address agent, uint256 skip, uint256 most) view returns(bytes32[] page, uint256 total)
func (forecasts *Forecasts) UnpackSealsOf(data []byte) (SealsOfOutput, error) {
	out, err := forecasts.abi.Unpack("sealsOf", data)
	outstruct := new(SealsOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Page = *abi.ConvertType(out[0], new([][32]byte)).(*[][32]byte)
	outstruct.Total = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackStandingsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5daf4629.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function standingsOf((bytes32,address)[] refs) view returns(((bytes32,bytes32,bytes32,uint40,uint64,bool,uint32),(uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16),bool,(uint64,uint64,uint40,uint64,uint64,uint64,uint64),uint64)[] standings)
func (forecasts *Forecasts) PackStandingsOf(refs []ForecastsRef) []byte {
	enc, err := forecasts.abi.Pack("standingsOf", refs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStandingsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5daf4629.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function standingsOf((bytes32,address)[] refs) view returns(((bytes32,bytes32,bytes32,uint40,uint64,bool,uint32),(uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16),bool,(uint64,uint64,uint40,uint64,uint64,uint64,uint64),uint64)[] standings)
func (forecasts *Forecasts) TryPackStandingsOf(refs []ForecastsRef) ([]byte, error) {
	return forecasts.abi.Pack("standingsOf", refs)
}

// UnpackStandingsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5daf4629.
//
// Solidity: function standingsOf((bytes32,address)[] refs) view returns(((bytes32,bytes32,bytes32,uint40,uint64,bool,uint32),(uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16),bool,(uint64,uint64,uint40,uint64,uint64,uint64,uint64),uint64)[] standings)
func (forecasts *Forecasts) UnpackStandingsOf(data []byte) ([]ForecastsStanding, error) {
	out, err := forecasts.abi.Unpack("standingsOf", data)
	if err != nil {
		return *new([]ForecastsStanding), err
	}
	out0 := *abi.ConvertType(out[0], new([]ForecastsStanding)).(*[]ForecastsStanding)
	return out0, nil
}

// PackTallyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa3a412bc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tallyOf(address agent, address publisher, bytes32 domain, uint256 month) view returns((uint32,uint32,uint32,uint128))
func (forecasts *Forecasts) PackTallyOf(agent common.Address, publisher common.Address, domain [32]byte, month *big.Int) []byte {
	enc, err := forecasts.abi.Pack("tallyOf", agent, publisher, domain, month)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTallyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa3a412bc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tallyOf(address agent, address publisher, bytes32 domain, uint256 month) view returns((uint32,uint32,uint32,uint128))
func (forecasts *Forecasts) TryPackTallyOf(agent common.Address, publisher common.Address, domain [32]byte, month *big.Int) ([]byte, error) {
	return forecasts.abi.Pack("tallyOf", agent, publisher, domain, month)
}

// UnpackTallyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa3a412bc.
//
// Solidity: function tallyOf(address agent, address publisher, bytes32 domain, uint256 month) view returns((uint32,uint32,uint32,uint128))
func (forecasts *Forecasts) UnpackTallyOf(data []byte) (ForecastsTally, error) {
	out, err := forecasts.abi.Unpack("tallyOf", data)
	if err != nil {
		return *new(ForecastsTally), err
	}
	out0 := *abi.ConvertType(out[0], new(ForecastsTally)).(*ForecastsTally)
	return out0, nil
}

// PackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function usdc() view returns(address)
func (forecasts *Forecasts) PackUsdc() []byte {
	enc, err := forecasts.abi.Pack("usdc")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function usdc() view returns(address)
func (forecasts *Forecasts) TryPackUsdc() ([]byte, error) {
	return forecasts.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (forecasts *Forecasts) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := forecasts.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function window() view returns(uint40)
func (forecasts *Forecasts) PackWindow() []byte {
	enc, err := forecasts.abi.Pack("window")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function window() view returns(uint40)
func (forecasts *Forecasts) TryPackWindow() ([]byte, error) {
	return forecasts.abi.Pack("window")
}

// UnpackWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x461645bf.
//
// Solidity: function window() view returns(uint40)
func (forecasts *Forecasts) UnpackWindow(data []byte) (*big.Int, error) {
	out, err := forecasts.abi.Unpack("window", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// ForecastsEIP712DomainChanged represents a EIP712DomainChanged event raised by the Forecasts contract.
type ForecastsEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const ForecastsEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (ForecastsEIP712DomainChanged) ContractEventName() string {
	return ForecastsEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (forecasts *Forecasts) UnpackEIP712DomainChangedEvent(log *types.Log) (*ForecastsEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsForfeited represents a Forfeited event raised by the Forecasts contract.
type ForecastsForfeited struct {
	Question [32]byte
	Agent    common.Address
	Amount   uint64
	Raw      *types.Log // Blockchain specific contextual infos
}

const ForecastsForfeitedEventName = "Forfeited"

// ContractEventName returns the user-defined event name.
func (ForecastsForfeited) ContractEventName() string {
	return ForecastsForfeitedEventName
}

// UnpackForfeitedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Forfeited(bytes32 indexed question, address indexed agent, uint64 amount)
func (forecasts *Forecasts) UnpackForfeitedEvent(log *types.Log) (*ForecastsForfeited, error) {
	event := "Forfeited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsForfeited)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsOpened represents a Opened event raised by the Forecasts contract.
type ForecastsOpened struct {
	Question      [32]byte
	Agent         common.Address
	Record        [32]byte
	Probabilities [32]byte
	Raw           *types.Log // Blockchain specific contextual infos
}

const ForecastsOpenedEventName = "Opened"

// ContractEventName returns the user-defined event name.
func (ForecastsOpened) ContractEventName() string {
	return ForecastsOpenedEventName
}

// UnpackOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Opened(bytes32 indexed question, address indexed agent, bytes32 record, bytes32 probabilities)
func (forecasts *Forecasts) UnpackOpenedEvent(log *types.Log) (*ForecastsOpened, error) {
	event := "Opened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsOpened)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsRefunded represents a Refunded event raised by the Forecasts contract.
type ForecastsRefunded struct {
	Question [32]byte
	Agent    common.Address
	Buyer    common.Address
	Amount   uint64
	Raw      *types.Log // Blockchain specific contextual infos
}

const ForecastsRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (ForecastsRefunded) ContractEventName() string {
	return ForecastsRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(bytes32 indexed question, address indexed agent, address indexed buyer, uint64 amount)
func (forecasts *Forecasts) UnpackRefundedEvent(log *types.Log) (*ForecastsRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsRefunded)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsReleased represents a Released event raised by the Forecasts contract.
type ForecastsReleased struct {
	Question [32]byte
	Agent    common.Address
	Amount   uint64
	Raw      *types.Log // Blockchain specific contextual infos
}

const ForecastsReleasedEventName = "Released"

// ContractEventName returns the user-defined event name.
func (ForecastsReleased) ContractEventName() string {
	return ForecastsReleasedEventName
}

// UnpackReleasedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Released(bytes32 indexed question, address indexed agent, uint64 amount)
func (forecasts *Forecasts) UnpackReleasedEvent(log *types.Log) (*ForecastsReleased, error) {
	event := "Released"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsReleased)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsScored represents a Scored event raised by the Forecasts contract.
type ForecastsScored struct {
	Question      [32]byte
	Agent         common.Address
	Publisher     common.Address
	Probabilities [32]byte
	Score         uint32
	Raw           *types.Log // Blockchain specific contextual infos
}

const ForecastsScoredEventName = "Scored"

// ContractEventName returns the user-defined event name.
func (ForecastsScored) ContractEventName() string {
	return ForecastsScoredEventName
}

// UnpackScoredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Scored(bytes32 indexed question, address indexed agent, address indexed publisher, bytes32 probabilities, uint32 score)
func (forecasts *Forecasts) UnpackScoredEvent(log *types.Log) (*ForecastsScored, error) {
	event := "Scored"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsScored)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsSealed represents a Sealed event raised by the Forecasts contract.
type ForecastsSealed struct {
	Question  [32]byte
	Agent     common.Address
	Publisher common.Address
	Seal      [32]byte
	Note      []byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const ForecastsSealedEventName = "Sealed"

// ContractEventName returns the user-defined event name.
func (ForecastsSealed) ContractEventName() string {
	return ForecastsSealedEventName
}

// UnpackSealedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Sealed(bytes32 indexed question, address indexed agent, address indexed publisher, bytes32 seal, bytes note)
func (forecasts *Forecasts) UnpackSealedEvent(log *types.Log) (*ForecastsSealed, error) {
	event := "Sealed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsSealed)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsSkipped represents a Skipped event raised by the Forecasts contract.
type ForecastsSkipped struct {
	Index  *big.Int
	Reason []byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const ForecastsSkippedEventName = "Skipped"

// ContractEventName returns the user-defined event name.
func (ForecastsSkipped) ContractEventName() string {
	return ForecastsSkippedEventName
}

// UnpackSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Skipped(uint256 index, bytes reason)
func (forecasts *Forecasts) UnpackSkippedEvent(log *types.Log) (*ForecastsSkipped, error) {
	event := "Skipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsSkipped)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForecastsStaked represents a Staked event raised by the Forecasts contract.
type ForecastsStaked struct {
	Question [32]byte
	Agent    common.Address
	Amount   uint64
	Raw      *types.Log // Blockchain specific contextual infos
}

const ForecastsStakedEventName = "Staked"

// ContractEventName returns the user-defined event name.
func (ForecastsStaked) ContractEventName() string {
	return ForecastsStakedEventName
}

// UnpackStakedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Staked(bytes32 indexed question, address indexed agent, uint64 amount)
func (forecasts *Forecasts) UnpackStakedEvent(log *types.Log) (*ForecastsStaked, error) {
	event := "Staked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forecasts.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForecastsStaked)
	if len(log.Data) > 0 {
		if err := forecasts.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forecasts.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (forecasts *Forecasts) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], forecasts.abi.Errors["AlreadyOpened"].ID.Bytes()[:4]) {
		return forecasts.UnpackAlreadyOpenedError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["AlreadyRefunded"].ID.Bytes()[:4]) {
		return forecasts.UnpackAlreadyRefundedError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["AlreadyScored"].ID.Bytes()[:4]) {
		return forecasts.UnpackAlreadyScoredError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["AlreadySealed"].ID.Bytes()[:4]) {
		return forecasts.UnpackAlreadySealedError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["BadProbabilities"].ID.Bytes()[:4]) {
		return forecasts.UnpackBadProbabilitiesError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return forecasts.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NotDecided"].ID.Bytes()[:4]) {
		return forecasts.UnpackNotDecidedError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NotItsReceipt"].ID.Bytes()[:4]) {
		return forecasts.UnpackNotItsReceiptError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NotOpenForSeals"].ID.Bytes()[:4]) {
		return forecasts.UnpackNotOpenForSealsError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NotOpenable"].ID.Bytes()[:4]) {
		return forecasts.UnpackNotOpenableError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NotSealed"].ID.Bytes()[:4]) {
		return forecasts.UnpackNotSealedError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["NothingDue"].ID.Bytes()[:4]) {
		return forecasts.UnpackNothingDueError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return forecasts.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["StillOpenable"].ID.Bytes()[:4]) {
		return forecasts.UnpackStillOpenableError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return forecasts.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], forecasts.abi.Errors["WrongOpening"].ID.Bytes()[:4]) {
		return forecasts.UnpackWrongOpeningError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ForecastsAlreadyOpened represents a AlreadyOpened error raised by the Forecasts contract.
type ForecastsAlreadyOpened struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyOpened()
func ForecastsAlreadyOpenedErrorID() common.Hash {
	return common.HexToHash("0x1da42b26e004cf8c2b6fb52a3019cbf27665f0c7fe24e1a58c8d871b2d758e29")
}

// UnpackAlreadyOpenedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyOpened()
func (forecasts *Forecasts) UnpackAlreadyOpenedError(raw []byte) (*ForecastsAlreadyOpened, error) {
	out := new(ForecastsAlreadyOpened)
	if err := forecasts.abi.UnpackIntoInterface(out, "AlreadyOpened", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsAlreadyRefunded represents a AlreadyRefunded error raised by the Forecasts contract.
type ForecastsAlreadyRefunded struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyRefunded()
func ForecastsAlreadyRefundedErrorID() common.Hash {
	return common.HexToHash("0xa85e6f1a941fe3f80fd3dc3c0277c926f4c2a65cbf0e07e2b7c7c061a53e018e")
}

// UnpackAlreadyRefundedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyRefunded()
func (forecasts *Forecasts) UnpackAlreadyRefundedError(raw []byte) (*ForecastsAlreadyRefunded, error) {
	out := new(ForecastsAlreadyRefunded)
	if err := forecasts.abi.UnpackIntoInterface(out, "AlreadyRefunded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsAlreadyScored represents a AlreadyScored error raised by the Forecasts contract.
type ForecastsAlreadyScored struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyScored()
func ForecastsAlreadyScoredErrorID() common.Hash {
	return common.HexToHash("0x7a2530f1467a0e2510eef532305c73adf5afbb3e49502a48d9f19c10f7ef3139")
}

// UnpackAlreadyScoredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyScored()
func (forecasts *Forecasts) UnpackAlreadyScoredError(raw []byte) (*ForecastsAlreadyScored, error) {
	out := new(ForecastsAlreadyScored)
	if err := forecasts.abi.UnpackIntoInterface(out, "AlreadyScored", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsAlreadySealed represents a AlreadySealed error raised by the Forecasts contract.
type ForecastsAlreadySealed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadySealed()
func ForecastsAlreadySealedErrorID() common.Hash {
	return common.HexToHash("0x423311c0210c7797b276a5a5fd6c35663172c00a78189e034c1710cbaa637064")
}

// UnpackAlreadySealedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadySealed()
func (forecasts *Forecasts) UnpackAlreadySealedError(raw []byte) (*ForecastsAlreadySealed, error) {
	out := new(ForecastsAlreadySealed)
	if err := forecasts.abi.UnpackIntoInterface(out, "AlreadySealed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsBadProbabilities represents a BadProbabilities error raised by the Forecasts contract.
type ForecastsBadProbabilities struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadProbabilities()
func ForecastsBadProbabilitiesErrorID() common.Hash {
	return common.HexToHash("0x7013b1c837dfc2e0b6e6341b714ec19fa74edba010b3fa659c6c710f8114e2e1")
}

// UnpackBadProbabilitiesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadProbabilities()
func (forecasts *Forecasts) UnpackBadProbabilitiesError(raw []byte) (*ForecastsBadProbabilities, error) {
	out := new(ForecastsBadProbabilities)
	if err := forecasts.abi.UnpackIntoInterface(out, "BadProbabilities", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsInvalidShortString represents a InvalidShortString error raised by the Forecasts contract.
type ForecastsInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func ForecastsInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (forecasts *Forecasts) UnpackInvalidShortStringError(raw []byte) (*ForecastsInvalidShortString, error) {
	out := new(ForecastsInvalidShortString)
	if err := forecasts.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNotDecided represents a NotDecided error raised by the Forecasts contract.
type ForecastsNotDecided struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotDecided()
func ForecastsNotDecidedErrorID() common.Hash {
	return common.HexToHash("0x17be5b7bc85784006da64301faaa7e1813a6b818391cb758dc12e1db9010f926")
}

// UnpackNotDecidedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotDecided()
func (forecasts *Forecasts) UnpackNotDecidedError(raw []byte) (*ForecastsNotDecided, error) {
	out := new(ForecastsNotDecided)
	if err := forecasts.abi.UnpackIntoInterface(out, "NotDecided", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNotItsReceipt represents a NotItsReceipt error raised by the Forecasts contract.
type ForecastsNotItsReceipt struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotItsReceipt()
func ForecastsNotItsReceiptErrorID() common.Hash {
	return common.HexToHash("0x42a81365bbc8acfe56a0ca8683171ee8f7f220bf1853f28f6ae824e8eed1524f")
}

// UnpackNotItsReceiptError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotItsReceipt()
func (forecasts *Forecasts) UnpackNotItsReceiptError(raw []byte) (*ForecastsNotItsReceipt, error) {
	out := new(ForecastsNotItsReceipt)
	if err := forecasts.abi.UnpackIntoInterface(out, "NotItsReceipt", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNotOpenForSeals represents a NotOpenForSeals error raised by the Forecasts contract.
type ForecastsNotOpenForSeals struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOpenForSeals()
func ForecastsNotOpenForSealsErrorID() common.Hash {
	return common.HexToHash("0xd18be2f13566b704752a6971f6477cc5d798c5b45e194ccb4982ba5306719020")
}

// UnpackNotOpenForSealsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOpenForSeals()
func (forecasts *Forecasts) UnpackNotOpenForSealsError(raw []byte) (*ForecastsNotOpenForSeals, error) {
	out := new(ForecastsNotOpenForSeals)
	if err := forecasts.abi.UnpackIntoInterface(out, "NotOpenForSeals", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNotOpenable represents a NotOpenable error raised by the Forecasts contract.
type ForecastsNotOpenable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOpenable()
func ForecastsNotOpenableErrorID() common.Hash {
	return common.HexToHash("0x5e3fda8b4ce529235517beef656c71bb83a9aa538f08b453b34e6c4162f269ab")
}

// UnpackNotOpenableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOpenable()
func (forecasts *Forecasts) UnpackNotOpenableError(raw []byte) (*ForecastsNotOpenable, error) {
	out := new(ForecastsNotOpenable)
	if err := forecasts.abi.UnpackIntoInterface(out, "NotOpenable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNotSealed represents a NotSealed error raised by the Forecasts contract.
type ForecastsNotSealed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSealed()
func ForecastsNotSealedErrorID() common.Hash {
	return common.HexToHash("0xc1f31ec956fccf3df52ea94d31dea109c2dd127a86471ad54b52976a8b9aba6d")
}

// UnpackNotSealedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSealed()
func (forecasts *Forecasts) UnpackNotSealedError(raw []byte) (*ForecastsNotSealed, error) {
	out := new(ForecastsNotSealed)
	if err := forecasts.abi.UnpackIntoInterface(out, "NotSealed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsNothingDue represents a NothingDue error raised by the Forecasts contract.
type ForecastsNothingDue struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingDue()
func ForecastsNothingDueErrorID() common.Hash {
	return common.HexToHash("0x86fdb19c22b5459ff505772dc0cccf970e16029c15b56aa5534340b6e2ac90f7")
}

// UnpackNothingDueError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingDue()
func (forecasts *Forecasts) UnpackNothingDueError(raw []byte) (*ForecastsNothingDue, error) {
	out := new(ForecastsNothingDue)
	if err := forecasts.abi.UnpackIntoInterface(out, "NothingDue", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Forecasts contract.
type ForecastsSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ForecastsSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (forecasts *Forecasts) UnpackSafeERC20FailedOperationError(raw []byte) (*ForecastsSafeERC20FailedOperation, error) {
	out := new(ForecastsSafeERC20FailedOperation)
	if err := forecasts.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsStillOpenable represents a StillOpenable error raised by the Forecasts contract.
type ForecastsStillOpenable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StillOpenable()
func ForecastsStillOpenableErrorID() common.Hash {
	return common.HexToHash("0xf1b27ade7b05c076fc519ed4c55e57f464bfdf9d0d957e576981450848e8f695")
}

// UnpackStillOpenableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StillOpenable()
func (forecasts *Forecasts) UnpackStillOpenableError(raw []byte) (*ForecastsStillOpenable, error) {
	out := new(ForecastsStillOpenable)
	if err := forecasts.abi.UnpackIntoInterface(out, "StillOpenable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsStringTooLong represents a StringTooLong error raised by the Forecasts contract.
type ForecastsStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func ForecastsStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (forecasts *Forecasts) UnpackStringTooLongError(raw []byte) (*ForecastsStringTooLong, error) {
	out := new(ForecastsStringTooLong)
	if err := forecasts.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForecastsWrongOpening represents a WrongOpening error raised by the Forecasts contract.
type ForecastsWrongOpening struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongOpening()
func ForecastsWrongOpeningErrorID() common.Hash {
	return common.HexToHash("0x3ec0c8a6e9de3f8d995ccc01970c9dd9a54b310eecf30bd7902fcf5179dd1553")
}

// UnpackWrongOpeningError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongOpening()
func (forecasts *Forecasts) UnpackWrongOpeningError(raw []byte) (*ForecastsWrongOpening, error) {
	out := new(ForecastsWrongOpening)
	if err := forecasts.abi.UnpackIntoInterface(out, "WrongOpening", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryMetaData contains all meta data concerning the IdentityRegistry contract.
var IdentityRegistryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721IncorrectOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721InsufficientApproval\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOperator\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC721InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721NonexistentToken\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"approved\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"ApprovalForAll\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"string\",\"name\":\"indexedMetadataKey\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"metadataValue\",\"type\":\"bytes\"}],\"name\":\"MetadataSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"agentURI\",\"type\":\"string\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"Registered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"newURI\",\"type\":\"string\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"updatedBy\",\"type\":\"address\"}],\"name\":\"URIUpdated\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getApproved\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"key\",\"type\":\"string\"}],\"name\":\"getMetadata\",\"outputs\":[{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"isApprovedForAll\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ownerOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"agentURI\",\"type\":\"string\"},{\"components\":[{\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"},{\"internalType\":\"bytes\",\"name\":\"metadataValue\",\"type\":\"bytes\"}],\"internalType\":\"structIdentityRegistry.MetadataEntry[]\",\"name\":\"entries\",\"type\":\"tuple[]\"}],\"name\":\"register\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"newURI\",\"type\":\"string\"}],\"name\":\"setAgentURI\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"setApprovalForAll\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"interfaceId\",\"type\":\"bytes4\"}],\"name\":\"supportsInterface\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "b5c7c923bdd222733b51a73c9fdaa915ea",
}

// IdentityRegistry is an auto generated Go binding around an Ethereum contract.
type IdentityRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *IdentityRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewIdentityRegistry creates a new instance of IdentityRegistry.
func NewIdentityRegistry() *IdentityRegistry {
	parsed, err := IdentityRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &IdentityRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *IdentityRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) PackApprove(to common.Address, tokenId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("approve", to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) TryPackApprove(to common.Address, tokenId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("approve", to, tokenId)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identityRegistry *IdentityRegistry) PackBalanceOf(owner common.Address) []byte {
	enc, err := identityRegistry.abi.Pack("balanceOf", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identityRegistry *IdentityRegistry) TryPackBalanceOf(owner common.Address) ([]byte, error) {
	return identityRegistry.abi.Pack("balanceOf", owner)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identityRegistry *IdentityRegistry) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := identityRegistry.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) PackGetApproved(tokenId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("getApproved", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) TryPackGetApproved(tokenId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("getApproved", tokenId)
}

// UnpackGetApproved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x081812fc.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) UnpackGetApproved(data []byte) (common.Address, error) {
	out, err := identityRegistry.abi.Unpack("getApproved", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4799f2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getMetadata(uint256 agentId, string key) view returns(bytes)
func (identityRegistry *IdentityRegistry) PackGetMetadata(agentId *big.Int, key string) []byte {
	enc, err := identityRegistry.abi.Pack("getMetadata", agentId, key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4799f2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getMetadata(uint256 agentId, string key) view returns(bytes)
func (identityRegistry *IdentityRegistry) TryPackGetMetadata(agentId *big.Int, key string) ([]byte, error) {
	return identityRegistry.abi.Pack("getMetadata", agentId, key)
}

// UnpackGetMetadata is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcb4799f2.
//
// Solidity: function getMetadata(uint256 agentId, string key) view returns(bytes)
func (identityRegistry *IdentityRegistry) UnpackGetMetadata(data []byte) ([]byte, error) {
	out, err := identityRegistry.abi.Unpack("getMetadata", data)
	if err != nil {
		return *new([]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([]byte)).(*[]byte)
	return out0, nil
}

// PackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identityRegistry *IdentityRegistry) PackIsApprovedForAll(owner common.Address, operator common.Address) []byte {
	enc, err := identityRegistry.abi.Pack("isApprovedForAll", owner, operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identityRegistry *IdentityRegistry) TryPackIsApprovedForAll(owner common.Address, operator common.Address) ([]byte, error) {
	return identityRegistry.abi.Pack("isApprovedForAll", owner, operator)
}

// UnpackIsApprovedForAll is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe985e9c5.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identityRegistry *IdentityRegistry) UnpackIsApprovedForAll(data []byte) (bool, error) {
	out, err := identityRegistry.abi.Unpack("isApprovedForAll", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (identityRegistry *IdentityRegistry) PackName() []byte {
	enc, err := identityRegistry.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (identityRegistry *IdentityRegistry) TryPackName() ([]byte, error) {
	return identityRegistry.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (identityRegistry *IdentityRegistry) UnpackName(data []byte) (string, error) {
	out, err := identityRegistry.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) PackOwnerOf(tokenId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("ownerOf", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) TryPackOwnerOf(tokenId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("ownerOf", tokenId)
}

// UnpackOwnerOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6352211e.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identityRegistry *IdentityRegistry) UnpackOwnerOf(data []byte) (common.Address, error) {
	out, err := identityRegistry.abi.Unpack("ownerOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8ea42286.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register(string agentURI, (string,bytes)[] entries) returns(uint256 agentId)
func (identityRegistry *IdentityRegistry) PackRegister(agentURI string, entries []IdentityRegistryMetadataEntry) []byte {
	enc, err := identityRegistry.abi.Pack("register", agentURI, entries)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8ea42286.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register(string agentURI, (string,bytes)[] entries) returns(uint256 agentId)
func (identityRegistry *IdentityRegistry) TryPackRegister(agentURI string, entries []IdentityRegistryMetadataEntry) ([]byte, error) {
	return identityRegistry.abi.Pack("register", agentURI, entries)
}

// UnpackRegister is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8ea42286.
//
// Solidity: function register(string agentURI, (string,bytes)[] entries) returns(uint256 agentId)
func (identityRegistry *IdentityRegistry) UnpackRegister(data []byte) (*big.Int, error) {
	out, err := identityRegistry.abi.Unpack("register", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) PackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("safeTransferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) TryPackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("safeTransferFrom", from, to, tokenId)
}

// PackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (identityRegistry *IdentityRegistry) PackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) []byte {
	enc, err := identityRegistry.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (identityRegistry *IdentityRegistry) TryPackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) ([]byte, error) {
	return identityRegistry.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
}

// PackSetAgentURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0af28bd3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAgentURI(uint256 agentId, string newURI) returns()
func (identityRegistry *IdentityRegistry) PackSetAgentURI(agentId *big.Int, newURI string) []byte {
	enc, err := identityRegistry.abi.Pack("setAgentURI", agentId, newURI)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAgentURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0af28bd3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAgentURI(uint256 agentId, string newURI) returns()
func (identityRegistry *IdentityRegistry) TryPackSetAgentURI(agentId *big.Int, newURI string) ([]byte, error) {
	return identityRegistry.abi.Pack("setAgentURI", agentId, newURI)
}

// PackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (identityRegistry *IdentityRegistry) PackSetApprovalForAll(operator common.Address, approved bool) []byte {
	enc, err := identityRegistry.abi.Pack("setApprovalForAll", operator, approved)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (identityRegistry *IdentityRegistry) TryPackSetApprovalForAll(operator common.Address, approved bool) ([]byte, error) {
	return identityRegistry.abi.Pack("setApprovalForAll", operator, approved)
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identityRegistry *IdentityRegistry) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := identityRegistry.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identityRegistry *IdentityRegistry) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return identityRegistry.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identityRegistry *IdentityRegistry) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := identityRegistry.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (identityRegistry *IdentityRegistry) PackSymbol() []byte {
	enc, err := identityRegistry.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (identityRegistry *IdentityRegistry) TryPackSymbol() ([]byte, error) {
	return identityRegistry.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (identityRegistry *IdentityRegistry) UnpackSymbol(data []byte) (string, error) {
	out, err := identityRegistry.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 agentId) view returns(string)
func (identityRegistry *IdentityRegistry) PackTokenURI(agentId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("tokenURI", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenURI(uint256 agentId) view returns(string)
func (identityRegistry *IdentityRegistry) TryPackTokenURI(agentId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("tokenURI", agentId)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 agentId) view returns(string)
func (identityRegistry *IdentityRegistry) UnpackTokenURI(data []byte) (string, error) {
	out, err := identityRegistry.abi.Unpack("tokenURI", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) PackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := identityRegistry.abi.Pack("transferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (identityRegistry *IdentityRegistry) TryPackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return identityRegistry.abi.Pack("transferFrom", from, to, tokenId)
}

// IdentityRegistryApproval represents a Approval event raised by the IdentityRegistry contract.
type IdentityRegistryApproval struct {
	Owner    common.Address
	Approved common.Address
	TokenId  *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryApproval) ContractEventName() string {
	return IdentityRegistryApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed approved, uint256 indexed tokenId)
func (identityRegistry *IdentityRegistry) UnpackApprovalEvent(log *types.Log) (*IdentityRegistryApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryApproval)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// IdentityRegistryApprovalForAll represents a ApprovalForAll event raised by the IdentityRegistry contract.
type IdentityRegistryApprovalForAll struct {
	Owner    common.Address
	Operator common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryApprovalForAllEventName = "ApprovalForAll"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryApprovalForAll) ContractEventName() string {
	return IdentityRegistryApprovalForAllEventName
}

// UnpackApprovalForAllEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ApprovalForAll(address indexed owner, address indexed operator, bool approved)
func (identityRegistry *IdentityRegistry) UnpackApprovalForAllEvent(log *types.Log) (*IdentityRegistryApprovalForAll, error) {
	event := "ApprovalForAll"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryApprovalForAll)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// IdentityRegistryMetadataSet represents a MetadataSet event raised by the IdentityRegistry contract.
type IdentityRegistryMetadataSet struct {
	AgentId            *big.Int
	IndexedMetadataKey common.Hash
	MetadataKey        string
	MetadataValue      []byte
	Raw                *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryMetadataSetEventName = "MetadataSet"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryMetadataSet) ContractEventName() string {
	return IdentityRegistryMetadataSetEventName
}

// UnpackMetadataSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MetadataSet(uint256 indexed agentId, string indexed indexedMetadataKey, string metadataKey, bytes metadataValue)
func (identityRegistry *IdentityRegistry) UnpackMetadataSetEvent(log *types.Log) (*IdentityRegistryMetadataSet, error) {
	event := "MetadataSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryMetadataSet)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// IdentityRegistryRegistered represents a Registered event raised by the IdentityRegistry contract.
type IdentityRegistryRegistered struct {
	AgentId  *big.Int
	AgentURI string
	Owner    common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryRegisteredEventName = "Registered"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryRegistered) ContractEventName() string {
	return IdentityRegistryRegisteredEventName
}

// UnpackRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Registered(uint256 indexed agentId, string agentURI, address indexed owner)
func (identityRegistry *IdentityRegistry) UnpackRegisteredEvent(log *types.Log) (*IdentityRegistryRegistered, error) {
	event := "Registered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryRegistered)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// IdentityRegistryTransfer represents a Transfer event raised by the IdentityRegistry contract.
type IdentityRegistryTransfer struct {
	From    common.Address
	To      common.Address
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryTransfer) ContractEventName() string {
	return IdentityRegistryTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 indexed tokenId)
func (identityRegistry *IdentityRegistry) UnpackTransferEvent(log *types.Log) (*IdentityRegistryTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryTransfer)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// IdentityRegistryURIUpdated represents a URIUpdated event raised by the IdentityRegistry contract.
type IdentityRegistryURIUpdated struct {
	AgentId   *big.Int
	NewURI    string
	UpdatedBy common.Address
	Raw       *types.Log // Blockchain specific contextual infos
}

const IdentityRegistryURIUpdatedEventName = "URIUpdated"

// ContractEventName returns the user-defined event name.
func (IdentityRegistryURIUpdated) ContractEventName() string {
	return IdentityRegistryURIUpdatedEventName
}

// UnpackURIUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy)
func (identityRegistry *IdentityRegistry) UnpackURIUpdatedEvent(log *types.Log) (*IdentityRegistryURIUpdated, error) {
	event := "URIUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identityRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistryURIUpdated)
	if len(log.Data) > 0 {
		if err := identityRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identityRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (identityRegistry *IdentityRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721IncorrectOwner"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721IncorrectOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InsufficientApproval"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InsufficientApprovalError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InvalidApprover"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InvalidOperator"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InvalidOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InvalidOwner"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InvalidReceiver"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721InvalidSender"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], identityRegistry.abi.Errors["ERC721NonexistentToken"].ID.Bytes()[:4]) {
		return identityRegistry.UnpackERC721NonexistentTokenError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// IdentityRegistryERC721IncorrectOwner represents a ERC721IncorrectOwner error raised by the IdentityRegistry contract.
type IdentityRegistryERC721IncorrectOwner struct {
	Sender  common.Address
	TokenId *big.Int
	Owner   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func IdentityRegistryERC721IncorrectOwnerErrorID() common.Hash {
	return common.HexToHash("0x64283d7b313c8117c125f736876fa2b4e90ea3831a4716dfdb87d2f540e26289")
}

// UnpackERC721IncorrectOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func (identityRegistry *IdentityRegistry) UnpackERC721IncorrectOwnerError(raw []byte) (*IdentityRegistryERC721IncorrectOwner, error) {
	out := new(IdentityRegistryERC721IncorrectOwner)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721IncorrectOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InsufficientApproval represents a ERC721InsufficientApproval error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InsufficientApproval struct {
	Operator common.Address
	TokenId  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func IdentityRegistryERC721InsufficientApprovalErrorID() common.Hash {
	return common.HexToHash("0x177e802f6f313bc89797ecace66d6d29ab4719cbaaacbb87367264048b1eb861")
}

// UnpackERC721InsufficientApprovalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func (identityRegistry *IdentityRegistry) UnpackERC721InsufficientApprovalError(raw []byte) (*IdentityRegistryERC721InsufficientApproval, error) {
	out := new(IdentityRegistryERC721InsufficientApproval)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InsufficientApproval", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InvalidApprover represents a ERC721InvalidApprover error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidApprover(address approver)
func IdentityRegistryERC721InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xa9fbf51f86b8e03595d59dc726bb10c329bb24f62589be276d8dd193ca0b69ea")
}

// UnpackERC721InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidApprover(address approver)
func (identityRegistry *IdentityRegistry) UnpackERC721InvalidApproverError(raw []byte) (*IdentityRegistryERC721InvalidApprover, error) {
	out := new(IdentityRegistryERC721InvalidApprover)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InvalidOperator represents a ERC721InvalidOperator error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InvalidOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOperator(address operator)
func IdentityRegistryERC721InvalidOperatorErrorID() common.Hash {
	return common.HexToHash("0x5b08ba185e8f577075361f3a3555a6580a227ce22734dcc979c1aeadf894658b")
}

// UnpackERC721InvalidOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOperator(address operator)
func (identityRegistry *IdentityRegistry) UnpackERC721InvalidOperatorError(raw []byte) (*IdentityRegistryERC721InvalidOperator, error) {
	out := new(IdentityRegistryERC721InvalidOperator)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InvalidOwner represents a ERC721InvalidOwner error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOwner(address owner)
func IdentityRegistryERC721InvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x89c62b6479af2e623826dcc39c5133061d35b66d72de92833401dd2fd6567480")
}

// UnpackERC721InvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOwner(address owner)
func (identityRegistry *IdentityRegistry) UnpackERC721InvalidOwnerError(raw []byte) (*IdentityRegistryERC721InvalidOwner, error) {
	out := new(IdentityRegistryERC721InvalidOwner)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InvalidReceiver represents a ERC721InvalidReceiver error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func IdentityRegistryERC721InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0x64a0ae9278f805eaf991dcd18ca78756d280b7508b764ef1b255c55845c11df9")
}

// UnpackERC721InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func (identityRegistry *IdentityRegistry) UnpackERC721InvalidReceiverError(raw []byte) (*IdentityRegistryERC721InvalidReceiver, error) {
	out := new(IdentityRegistryERC721InvalidReceiver)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721InvalidSender represents a ERC721InvalidSender error raised by the IdentityRegistry contract.
type IdentityRegistryERC721InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidSender(address sender)
func IdentityRegistryERC721InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x73c6ac6e10798e95d99e1f130d923eb40193ecb8d094ec3dce93292564eb3b17")
}

// UnpackERC721InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidSender(address sender)
func (identityRegistry *IdentityRegistry) UnpackERC721InvalidSenderError(raw []byte) (*IdentityRegistryERC721InvalidSender, error) {
	out := new(IdentityRegistryERC721InvalidSender)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityRegistryERC721NonexistentToken represents a ERC721NonexistentToken error raised by the IdentityRegistry contract.
type IdentityRegistryERC721NonexistentToken struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func IdentityRegistryERC721NonexistentTokenErrorID() common.Hash {
	return common.HexToHash("0x7e273289a3a9ef6670f06df7dca227856fc925e956db96980692764a8bc734d7")
}

// UnpackERC721NonexistentTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func (identityRegistry *IdentityRegistry) UnpackERC721NonexistentTokenError(raw []byte) (*IdentityRegistryERC721NonexistentToken, error) {
	out := new(IdentityRegistryERC721NonexistentToken)
	if err := identityRegistry.abi.UnpackIntoInterface(out, "ERC721NonexistentToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsMetaData contains all meta data concerning the Jobs contract.
var JobsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"questions_\",\"type\":\"address\"},{\"internalType\":\"contractIUSDC\",\"name\":\"usdc_\",\"type\":\"address\"},{\"internalType\":\"contractEscrow\",\"name\":\"escrow_\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"window_\",\"type\":\"uint40\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"BadPromise\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAtThatStage\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotItsBroker\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotItsEscrow\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotSignedFor\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NothingOwed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"StringsInsufficientHexLength\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TooEarly\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TooLate\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongAnswers\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongRoute\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"job\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"indexed\":false,\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"escrow\",\"type\":\"uint256\"}],\"name\":\"Bonded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"job\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"answers\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"delivery\",\"type\":\"bytes32\"}],\"name\":\"Delivered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"job\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address[]\",\"name\":\"publishers\",\"type\":\"address[]\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"forfeited\",\"type\":\"bool\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"counted\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"promised\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"score\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"shortfall\",\"type\":\"uint64\"}],\"name\":\"Ended\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"job\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"address[]\",\"name\":\"providers\",\"type\":\"address[]\"}],\"indexed\":false,\"internalType\":\"structJobs.Leg[]\",\"name\":\"route\",\"type\":\"tuple[]\"}],\"name\":\"Opened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"job\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"}],\"indexed\":false,\"internalType\":\"structJobs.Answer[]\",\"name\":\"answers\",\"type\":\"tuple[]\"}],\"name\":\"Posted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"index\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"reason\",\"type\":\"bytes\"}],\"name\":\"Skipped\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"calls\",\"type\":\"bytes[]\"}],\"name\":\"batch\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"route\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"bond\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"cancel\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes32\",\"name\":\"delivery\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"answers\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"deliver\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"escrow\",\"outputs\":[{\"internalType\":\"contractEscrow\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"forfeit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"keyOf\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bool\",\"name\":\"client\",\"type\":\"bool\"}],\"name\":\"pay\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes32\",\"name\":\"delivery\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"}],\"internalType\":\"structJobs.Answer[]\",\"name\":\"answers\",\"type\":\"tuple[]\"}],\"name\":\"post\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"questions\",\"outputs\":[{\"internalType\":\"contractQuestions\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"release\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"address[]\",\"name\":\"providers\",\"type\":\"address[]\"}],\"internalType\":\"structJobs.Leg[]\",\"name\":\"route\",\"type\":\"tuple[]\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"probabilities\",\"type\":\"bytes32\"}],\"internalType\":\"structJobs.Answer[]\",\"name\":\"answers\",\"type\":\"tuple[]\"}],\"name\":\"settle\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"broker\",\"type\":\"address\"},{\"internalType\":\"bytes32[]\",\"name\":\"questions\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint32\",\"name\":\"brier\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"fee\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"bond\",\"type\":\"uint64\"},{\"internalType\":\"uint40\",\"name\":\"bondBy\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deliverBy\",\"type\":\"uint40\"}],\"internalType\":\"structJobs.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"standingOf\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"escrow\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"route\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"answers\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"delivery\",\"type\":\"bytes32\"},{\"internalType\":\"enumJobs.Stage\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"counted\",\"type\":\"uint8\"},{\"internalType\":\"uint32\",\"name\":\"score\",\"type\":\"uint32\"},{\"internalType\":\"uint64\",\"name\":\"postedIn\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"earned\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"shortfall\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"toClient\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"toBroker\",\"type\":\"uint64\"}],\"internalType\":\"structJobs.Job\",\"name\":\"job\",\"type\":\"tuple\"},{\"internalType\":\"bool\",\"name\":\"ended\",\"type\":\"bool\"},{\"internalType\":\"bool\",\"name\":\"silent\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"usdc\",\"outputs\":[{\"internalType\":\"contractIUSDC\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"window\",\"outputs\":[{\"internalType\":\"uint40\",\"name\":\"\",\"type\":\"uint40\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "69c1a602695087fc2d24b80263a25153a1",
	Bin: "0x6101e08060405234610225576080816139c880380380916100208285610229565b833981010312610225578051906001600160a01b0382168203610225576020810151906001600160a01b0382168203610225576040810151906001600160a01b0382168203610225576060015164ffffffffff8116810361022557604051610089604082610229565b6008815260208101906743726564656e636560c01b8252604051916100af604084610229565b600183526020830191603160f81b83526100c881610260565b610120526100d584610260565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261013e60c082610229565b5190206080523060c0526101c0526101a05261018052610160526040516136fc90816102cc823960805181613539015260a051816135f0015260c0518161350a015260e05181613588015261010051816135ae0152610120518161148c015261014051816114b601526101605181818161026001528181610ad601528181611766015281816118be0152611a7a015261018051818181610e3b015281816112fb01528181611c9701526124a701526101a051818181610a7701528181610f0e015281816121f90152612fce01526101c051818181611bb701528181612322015261339e0152f35b5f80fd5b601f909101601f19168101906001600160401b0382119082101761024c57604052565b634e487b7160e01b5f52604160045260245ffd5b601f81511161028b57602081519101516020821061027c571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe608060405260033611610010575f80fd5b5f5f3560e01c80631c365803146125fe5780631e897afb146124cb5780633e413bee1461247b5780633ecfc80f14612346578063461645bf14612305578063509e9bc7146121535780635125ca3614611fb957806351b6a963146118e257806377a49821146118915780637ebdd0691461158a57806384b0196e146114725780639b735d5414611251578063b12a5fc714610df5578063b53af55214610a9b578063e2fdcc1714610a4a5763f5df1062146100c9575f80fd5b34610a47576080600319360112610a475767ffffffffffffffff60043511610a475761012060031960043536030112610a475760243567ffffffffffffffff8111610a455761011c903690600401612652565b919060643567ffffffffffffffff8111610a415761013e903690600401612683565b61014c600435600401612967565b808552600260205260408520600481015491949093909160ff16806101726002926126e2565b03610a19576040516020810190604082526101ab81610195606082018c88612cea565b604435604083015203601f198101835282612944565b5190206001850154036109f15760405160208101906101dd816101cf8786866129fa565b03601f198101835282612944565b519020600285015414806109d3575b156109ab5790610247918661020b6064600435016004356004016129a6565b60405195869283927ff8b72a0b000000000000000000000000000000000000000000000000000000008452602060048501526024840191612785565b038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9283156109a057879361097c575b5061029a836132bb565b156109545791869386958994869787935b85518510156105265760046102c08688612c4d565b51516102cb816126e2565b6102d4816126e2565b146105165760406102e6868386612dd5565b01359561031660606102f88884612c4d565b51015161030e610309898689612dd5565b612a74565b908b8b61342f565b806104bb575b1561049e5761032e8682999599612c4d565b5196938a986001995b60ff60c08b0151168b116103f35760e08a015160ff168b036103e25761271061ffff88168103116103b55761037f9061037961ffff8916612710035b80612df6565b90612c8e565b9560101c997fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff81146103b5576001019995610337565b60248d7f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b61037f9061037961ffff8916610373565b63ffffffff92979a50610416949950829196509c92979c9a949a165b1690612c8e565b98600487015460ff8160081c1660ff811461047157907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ff61ff0060018095940160081b1691161760048901555b0193949690969592956102ab565b60248b7f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b949961041691965063ffffffff630bebc20099939998959861040f565b5060ff60c06104ca8884612c4d565b51015116878b8c925b8084106104f65750612710149150816104ed575b5061031c565b9050158c6104e7565b9061050860019161ffff851690612c8e565b9260101c93019291906104d3565b9493600190979197969396610463565b85878a8a85888f60048201549060ff8260081c16600180821191180280600114610927579263ffffffff927fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000ffff65ffffffff00006004947f3059cde5c979f5fccf2a014e0791ff8427eed47431df14490eda705ffc4c19b097600118900460101b16911617918291015560101c16946084600435019563ffffffff6105c988612de5565b1681039081111502936105e9604051928392602084526020840191612cea565b0390a263017d784061061c60c4600435019282808210911802821867ffffffffffffffff61061685612a95565b16612df6565b049167ffffffffffffffff8316610637600435600401612967565b8083526002602052604083206005810180547fffffffffffffffffffffffffffffffffffffffffffffffff00000000000000001667ffffffffffffffff8516178155600490910180547fffff0000000000000000ffffffffffffffffffffffffffffffffffffffffffff1660b09790971b7dffffffffffffffff000000000000000000000000000000000000000000001696909617865590949367ffffffffffffffff61070d849260037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00895416178855612a95565b160367ffffffffffffffff81116108fa579061073a61077a9267ffffffffffffffff835460401c16612cc8565b7fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b85519361079f61078986612aaa565b956107976040519788612944565b808752612aaa565b91601f19602087019301368437835b88518110156107f0578073ffffffffffffffffffffffffffffffffffffffff60206107db6001948d612c4d565b510151166107e9828a612c4d565b52016107ae565b50859087610802604460043501612a74565b9661080e905491612de5565b6040519360c085019060c086525180915260e085019690885b8181106108a15750505087849363ffffffff85948173ffffffffffffffffffffffffffffffffffffffff958c60207fcaa8cf9a1cf3199fdd82e6b30b6fd97a2b9835032f74fd7a0ef2028147a3aa6f9b015260ff8360081c16604089015216606087015260101c16608085015260a084015216940390a380f35b825173ffffffffffffffffffffffffffffffffffffffff16895260209889019890920191600101610827565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b6024877f4e487b710000000000000000000000000000000000000000000000000000000081526012600452fd5b6004877f085de625000000000000000000000000000000000000000000000000000000008152fd5b6109999193503d8089833e6109918183612944565b810190612b03565b915f610290565b6040513d89823e3d90fd5b6004867fc878cf30000000000000000000000000000000000000000000000000000000008152fd5b506109e86064600435016004356004016129a6565b905083146101ec565b6004867f4589e58a000000000000000000000000000000000000000000000000000000008152fd5b6004867f4bd255df000000000000000000000000000000000000000000000000000000008152fd5b8280fd5b505b80fd5b5034610a475780600319360112610a4757602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610a4757610abd90610aae3661261e565b908061020b60608401846129a6565b038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa928315610de8578193610dcc575b50610b1082612967565b81526002602052610b3560ff600460408420015416610b2e856132bb565b908461335f565b15610da45760c08201610b4781612a95565b91610b5184612967565b928382526002602052604082209260056004850194019067ffffffffffffffff83167fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000083541617825567ffffffffffffffff8316927fffff0000000000000000ffffffffffffffffffffffffffffffffffffffffffff7dffffffffffffffff0000000000000000000000000000000000000000000087549260b01b1691161785556005600410156108cd5767ffffffffffffffff610c38849260047fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00895416178855612a95565b160367ffffffffffffffff81116108fa579061073a610c659267ffffffffffffffff835460401c16612cc8565b855193610c7461078986612aaa565b91601f19602087019301368437835b8851811015610cc5578073ffffffffffffffffffffffffffffffffffffffff6020610cb06001948d612c4d565b51015116610cbe828a612c4d565b5201610c83565b50859087610cd560408201612a74565b966080610ce491549201612de5565b6040519360c085019060c086525180915260e085019690885b818110610d785750505087849363ffffffff85948173ffffffffffffffffffffffffffffffffffffffff95600160207fcaa8cf9a1cf3199fdd82e6b30b6fd97a2b9835032f74fd7a0ef2028147a3aa6f9b015260ff8360081c16604089015216606087015260101c16608085015260a084015216940390a380f35b825173ffffffffffffffffffffffffffffffffffffffff16895260209889019890920191600101610cfd565b807f085de6250000000000000000000000000000000000000000000000000000000060049252fd5b610de19193503d8085833e6109918183612944565b915f610b06565b50604051903d90823e3d90fd5b5034610a4757610e043661261e565b610e0d81612967565b825260026020526040822090600282015480156112295773ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016604051917f70a08231000000000000000000000000000000000000000000000000000000008352306004840152602083602481855afa92831561114d5786936111f5575b50604084019286610eaf85612a74565b9273ffffffffffffffffffffffffffffffffffffffff604051947f70a08231000000000000000000000000000000000000000000000000000000008652166004850152602084602481885afa9384156111af5782946111be575b5087547f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff1691823b156111ba576040517fd75bbdf300000000000000000000000000000000000000000000000000000000815260048101929092526024820152606060448201525f60648201529082908290608490829084905af180156111af57611196575b50506040517f70a08231000000000000000000000000000000000000000000000000000000008152306004820152602081602481875afa90811561118b578891611158575b50602461105267ffffffffffffffff60a08460209673ffffffffffffffffffffffffffffffffffffffff96039081111502990198816110278b612a95565b16908180821091180218169661030960058b0161073a8a67ffffffffffffffff835460401c16612cc8565b60405195869384927f70a082310000000000000000000000000000000000000000000000000000000084521660048301525afa91821561114d57869261110d575b5067ffffffffffffffff6110f26110ec7fffffffffffffffffffff0000000000000000ffffffffffffffffffffffffffff958560049575ffffffffffffffff000000000000000000000000000097039081111502612c8e565b95612a95565b16940193845493818082109118021860701b16911617905580f35b9091506020813d602011611145575b8161112960209383612944565b8101031261114157519067ffffffffffffffff611093565b5f80fd5b3d915061111c565b6040513d88823e3d90fd5b90506020813d602011611183575b8161117360209383612944565b8101031261114157516024610fe9565b3d9150611166565b6040513d8a823e3d90fd5b816111a091612944565b6111ab57865f610fa4565b8680fd5b6040513d84823e3d90fd5b8380fd5b915092506020813d6020116111ed575b816111db60209383612944565b8101031261114157879051925f610f09565b3d91506111ce565b9092506020813d602011611221575b8161121160209383612944565b810103126111415751915f610e9f565b3d9150611204565b6004847f4bd255df000000000000000000000000000000000000000000000000000000008152fd5b5034610a47576040600319360112610a475760043567ffffffffffffffff8111610a45576101206003198236030112610a4557602435908115158203610a415761129d81600401612967565b835260026020526040832090821561145a5767ffffffffffffffff806005840154165b1691821561143257600590841561140657017fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000081541690555b7f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff1692156113f45760246113429101612a74565b905b73ffffffffffffffffffffffffffffffffffffffff604051927fa9059cbb0000000000000000000000000000000000000000000000000000000086521660045260245260208360448180865af19060018451148216156113d4575b50156113a9575080f35b7f5274afe7000000000000000000000000000000000000000000000000000000008252600452602490fd5b60018215166113ec5750813b15153d1516165f61139f565b3d84823e3d90fd5b60446114009101612a74565b90611344565b017fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff81541690556112f9565b6004857f797dba54000000000000000000000000000000000000000000000000000000008152fd5b67ffffffffffffffff80600584015460401c166112c0565b5034610a475780600319360112610a475761152e906114b07f00000000000000000000000000000000000000000000000000000000000000006136a5565b906114da7f00000000000000000000000000000000000000000000000000000000000000006136a5565b90602061153c604051936114ee8386612944565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e08801906126ec565b9086820360408801526126ec565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b82811061157357505050500390f35b835185528695509381019392810192600101611564565b5034610a47576115993661261e565b90806040516115a7816128dd565b8181528160208201528160408201528160608201528160808201528160a08201528160c08201528160e082015281610100820152816101208201528161014082015261016001526115f782612967565b81526002602052604081209160405191611610836128dd565b835483528260018501549460208201958652600281015490604083019182526003810154936060840194855260048201549260ff84169560808601611654886126e2565b87815260a08701918660081c60ff16835260c08801938760101c63ffffffff16855260e08901958860301c67ffffffffffffffff1687528b816101008c01998b60701c67ffffffffffffffff168b526101208d019b60b01c67ffffffffffffffff168c52600501549c8c6101408f9e0167ffffffffffffffff819f16905261016001809e60401c67ffffffffffffffff1690526116f0816126e2565b6116f9816126e2565b6002036118895761171182606061174d9401906129a6565b60405193849283927ff8b72a0b000000000000000000000000000000000000000000000000000000008452602060048501526024840191612785565b038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa91821561187d5790816117a193611862575b50506132bb565b9a5b8b84516117af816126e2565b6117b89261335f565b9b6040519d8e915182525190602001525160408d01525160608c0152516117de816126e2565b60808b01525160ff1660a08a01525163ffffffff1660c08901525167ffffffffffffffff1660e08801525167ffffffffffffffff166101008701525167ffffffffffffffff166101208601525167ffffffffffffffff166101408501525167ffffffffffffffff16610160840152151561018083015215156101a08201526101c090f35b61187692503d8091833e6109918183612944565b5f8061179a565b604051903d90823e3d90fd5b50509a6117a3565b5034610a475780600319360112610a4757602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610a47576080600319360112610a47576004359067ffffffffffffffff8211610a475781600401906101206003198436030112610a47576024359260643567ffffffffffffffff8111610a415761193f9036906004016126b4565b90919061194b85612967565b9283855260026020526040852095600487019760ff89541661196c886126e2565b611975816126e2565b611f915773ffffffffffffffffffffffffffffffffffffffff61199a60448701612a74565b163303611f695760e485019164ffffffffff6119b584612a62565b16421015611f415760c48601916119cb83612a95565b9760a488019867ffffffffffffffff806119e48c612a95565b169116101580611f1a575b15611ef257606488019b8c611a0481866129a6565b905015159081611eda575b5015611eb2578a611a25611a619c9d9e866129a6565b6040519d8e9283927ff8b72a0b000000000000000000000000000000000000000000000000000000008452602060048501526024840191612785565b038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9a8b15611ea7578c9b611e8a575b50989b610104890199908c5b8c51811015611b18578c64ffffffffff8060808f85611ad7611add92612a62565b95612c4d565b51015116911611611af057600101611ab6565b60048e7f7f9f633e000000000000000000000000000000000000000000000000000000008152fd5b508c999a8e611b278686612f43565b90602082015173ffffffffffffffffffffffffffffffffffffffff169d6024019d611b518f612a74565b73ffffffffffffffffffffffffffffffffffffffff161480611e67575b80611e44575b15611e1c5760e08201516006811015611def576001149081611dce575b5015611da65764ffffffffff611bae60c0611bdd93015193612a62565b1664ffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690612c8e565b11611d7e57611c578a9b7ff31d84916619412a697339b108936c8c3b4ea8622ecc7cded37f012297bd5dfa938673ffffffffffffffffffffffffffffffffffffffff9460443560018201555560017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00825416179055612a74565b1693611c6e604051916040835260408301906127e9565b9360208201528033940390a4611cc3611cbd73ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001692612a95565b92612a62565b91813b15611d7a578561010467ffffffffffffffff92601f19601f8964ffffffffff9a869a6040519c8d9b8c9a8b987f88b7ab63000000000000000000000000000000000000000000000000000000008a523360048b01523060248b015216604489015289606489015216608487015260443560a487015260e060c48701528160e48701528686013785858286010152011681010301925af180156111af57611d695750f35b81611d7391612944565b610a475780f35b8580fd5b60048a7f8fda03e5000000000000000000000000000000000000000000000000000000008152fd5b60048c7f8fda03e5000000000000000000000000000000000000000000000000000000008152fd5b905067ffffffffffffffff611de760a084015192612a95565b16148e611b91565b60248e7f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b60048d7f8fda03e5000000000000000000000000000000000000000000000000000000008152fd5b5073ffffffffffffffffffffffffffffffffffffffff6101008301511615611b74565b503373ffffffffffffffffffffffffffffffffffffffff60408401511614611b6e565b611ea0919b508c3d8091833e6109918183612944565b995f611aaa565b6040513d8e823e3d90fd5b60048b7f7f9f633e000000000000000000000000000000000000000000000000000000008152fd5b60409150611ee890866129a6565b905011158d611a0f565b60048a7f7f9f633e000000000000000000000000000000000000000000000000000000008152fd5b50611f2485612a62565b64ffffffffff80611f386101048c01612a62565b169116106119ef565b6004887fecdd1c29000000000000000000000000000000000000000000000000000000008152fd5b6004877fa232a962000000000000000000000000000000000000000000000000000000008152fd5b6004877f4bd255df000000000000000000000000000000000000000000000000000000008152fd5b5034610a47576080600319360112610a475760043567ffffffffffffffff8111610a45576101206003198236030112610a455760443560643567ffffffffffffffff81116111ba576120b29161201560429236906004016126b4565b9290916120288160243588600401612e09565b50906040519060208201927fccc3c383ea9e4a76e2f090ac531ca79d3e9a48ca93c52f88bd63d69ee54f1d628452604083015260608201526060815261206f608082612944565b51902061207a6134f3565b90604051917f190100000000000000000000000000000000000000000000000000000000000083526002830152602282015220613287565b506004811015612126571591826120f6575b5050156120ce5780f35b807fd06538af0000000000000000000000000000000000000000000000000000000060049252fd5b73ffffffffffffffffffffffffffffffffffffffff91925061211b6024839201612a74565b169116145f806120c4565b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b50346111415760406003193601126111415760043567ffffffffffffffff81116111415761012060031982360301126111415760243561219582600401612967565b91825f52600260205260405f20906121ad8385612f43565b508282541480928115916122f8575b50156122d05764ffffffffff91156122bf576101046121db9101612a62565b1642106122975773ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001691823b15611141576040517f41dd26f500000000000000000000000000000000000000000000000000000000815260048101929092526024820152606060448201525f6064820181905290918290608490829084905af1801561228c5761227e575080f35b61228a91505f90612944565b005b6040513d5f823e3d90fd5b7f085de625000000000000000000000000000000000000000000000000000000005f5260045ffd5b60e46122cb9101612a62565b6121db565b7f4bd255df000000000000000000000000000000000000000000000000000000005f5260045ffd5b600291500154155f6121bc565b34611141575f60031936011261114157602060405164ffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346111415760606003193601126111415760043567ffffffffffffffff8111611141578060040161012060031983360301126111415760443567ffffffffffffffff8111611141576123ab6123a16064923690600401612683565b92909401836129a6565b90508103612453576004926123ff7fdd3e8da9b828219b1cf0f08f903969a2497e92eeccedfc1918818d83460e87cf9360405160208101906123f2816101cf8888866129fa565b5190209060243590612e09565b9490940180547fffffffffffffffffffffffffffffffffffff0000000000000000ffffffffffff6dffffffffffffffff0000000000004360301b16911617905561244e604051928392836129fa565b0390a2005b7fc878cf30000000000000000000000000000000000000000000000000000000005f5260045ffd5b34611141575f60031936011261114157602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346111415760206003193601126111415760043567ffffffffffffffff8111611141576124fc903690600401612652565b905f907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301915b8381101561228a578060051b820135838112156111415782019081359167ffffffffffffffff831161114157602001918036038313611141575f816001948293604051928392833781018381520390305af43d156125f6573d906125898261298a565b916125976040519384612944565b82523d5f602084013e5b156125ae575b5001612526565b6125ed7f3c9fe7f13c061e57a9cf52d8fb10e81f270320539319daa591a0352a7eb44be6916040519182918583526040602084015260408301906126ec565b0390a1856125a7565b6060906125a1565b346111415760206126166126113661261e565b612967565b604051908152f35b6020600319820112611141576004359067ffffffffffffffff82116111415760031982610120920301126111415760040190565b9181601f840112156111415782359167ffffffffffffffff8311611141576020808501948460051b01011161114157565b9181601f840112156111415782359167ffffffffffffffff8311611141576020808501946060850201011161114157565b9181601f840112156111415782359167ffffffffffffffff8311611141576020838186019501011161114157565b600511156108cd57565b90601f19601f602080948051918291828752018686015e5f8582860101520116010190565b359073ffffffffffffffffffffffffffffffffffffffff8216820361114157565b90357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18236030181121561114157016020813591019167ffffffffffffffff8211611141578160051b3603831361114157565b90918281527f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff83116111415760209260051b809284830137010190565b359067ffffffffffffffff8216820361114157565b359064ffffffffff8216820361114157565b908135815273ffffffffffffffffffffffffffffffffffffffff61280f60208401612711565b16602082015273ffffffffffffffffffffffffffffffffffffffff61283660408401612711565b16604082015261285f61284c6060840184612732565b6101206060850152610120840191612785565b91608081013563ffffffff8116809103611141576128d6610100809364ffffffffff93608087015267ffffffffffffffff61289c60a083016127c2565b1660a087015267ffffffffffffffff6128b760c083016127c2565b1660c0870152836128ca60e083016127d7565b1660e0870152016127d7565b1691015290565b610180810190811067ffffffffffffffff8211176128fa57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b610120810190811067ffffffffffffffff8211176128fa57604052565b90601f601f19910116810190811067ffffffffffffffff8211176128fa57604052565b604051612984816101cf60208201946020865260408301906127e9565b51902090565b67ffffffffffffffff81116128fa57601f01601f191660200190565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215611141570180359067ffffffffffffffff821161114157602001918160051b3603831361114157565b60208082528101839052604001915f5b818110612a175750505090565b90919260608060019273ffffffffffffffffffffffffffffffffffffffff612a3e88612711565b16815260208701356020820152604087013560408201520194019101919091612a0a565b3564ffffffffff811681036111415790565b3573ffffffffffffffffffffffffffffffffffffffff811681036111415790565b3567ffffffffffffffff811681036111415790565b67ffffffffffffffff81116128fa5760051b60200190565b519073ffffffffffffffffffffffffffffffffffffffff8216820361114157565b519064ffffffffff8216820361114157565b519060ff8216820361114157565b6020818303126111415780519067ffffffffffffffff8211611141570181601f8201121561114157805190612b3782612aaa565b92612b456040519485612944565b828452602061014081860194028301019181831161114157602001925b828410612b70575050505090565b610140848303126111415760405190610140820182811067ffffffffffffffff8211176128fa5760405284516005811015611141578252612bb360208601612ac2565b60208301526040850151604083015260608501516060830152612bd860808601612ae3565b6080830152612be960a08601612ae3565b60a0830152612bfa60c08601612af5565b60c0830152612c0b60e08601612af5565b60e0830152612c1d6101008601612ae3565b6101008301526101208501519061ffff821682036111415782602092610120610140950152815201930192612b62565b8051821015612c615760209160051b010190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b91908201809211612c9b57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b9067ffffffffffffffff8091169116019067ffffffffffffffff8211612c9b57565b91602081838152019160208160051b8301019380935f917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc181360301945b848410612d39575050505050505090565b90919293949596601f19828203018452873587811215611141578301906060612d6e6040830193803584526020810190612732565b60406020850152938490529101915f905b808210612da057505050602080600192990194019401929594939190612d28565b90919260208060019273ffffffffffffffffffffffffffffffffffffffff612dc788612711565b168152019401920190612d7f565b9190811015612c61576060020190565b3563ffffffff811681036111415790565b81810292918115918404141715612c9b57565b929091612e1584612967565b5f8181526002602052604090206004810180549293909260ff1680612e3b6001926126e2565b036122d0578195849773ffffffffffffffffffffffffffffffffffffffff612e6560408301612a74565b163303612f1b57612e7f61010064ffffffffff9201612a62565b16421015612ef3578115612453577fa65b8e3d3a868c25c1462c0d4c114bd667649b89d43d2b40dd57bad77449972993826002858460036040980155015560027fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0082541617905582519182526020820152a2565b7fecdd1c29000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fa232a962000000000000000000000000000000000000000000000000000000005f5260045ffd5b9190915f610100604051612f5681612927565b828152826020820152826040820152826060820152606060808201528260a08201528260c08201528260e08201520152604051927fbf22c45700000000000000000000000000000000000000000000000000000000845260048401525f8360248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa92831561228c575f93613167575b508273ffffffffffffffffffffffffffffffffffffffff606082015116300361308b5760800151908060405190613036608083612944565b6042825260208201926060368537825115612c615760308453825160011015612c61576078602184015360415b600181116130f557506130c55750825190519081811493846130b3575b505050501561308b57565b7f8fda03e5000000000000000000000000000000000000000000000000000000005f5260045ffd5b6020012091201490505f808080613080565b7fe22e27eb000000000000000000000000000000000000000000000000000000005f52600452602060245260445ffd5b90600f81166010811015612c61578451831015612c61577f3031323334353637383961626364656600000000000000000000000000000000901a8483016020015360041c908015612c9b577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01613063565b9092503d805f833e6131798183612944565b8101906020818303126111415780519067ffffffffffffffff821161114157016101208183031261114157604051916131b183612927565b815183526131c160208301612ac2565b60208401526131d260408301612ac2565b60408401526131e360608301612ac2565b6060840152608082015167ffffffffffffffff811161114157820181601f82011215611141578051906132158261298a565b926132236040519485612944565b8284526020838301011161114157815f9260208093018386015e83010152608083015260a081015160a083015260c081015160c083015260e081015160068110156111415760e083015261327a9061010001612ac2565b610100820152915f612ffe565b90604183036132b1576132aa9250602081013591604082359201355f1a90613616565b9192909190565b50505f9160029190565b905f805b835182101561335a5760036132d48386612c4d565b51516132df816126e2565b6132e8816126e2565b106133535760019064ffffffffff6101006133038588612c4d565b51015116156133375764ffffffffff806101006133208689612c4d565b510151165b169081808211911802189101906132bf565b64ffffffffff8060a061334a8689612c4d565b51015116613325565b505f925050565b925050565b919061336a816126e2565b600181146133d3576002919250613380816126e2565b1490816133c9575b81613391575090565b6133c4915064ffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690612c8e565b421190565b8015159150613388565b50506133e861010064ffffffffff9201612a62565b1642101590565b9190811015612c615760051b810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc181360301821215611141570190565b73ffffffffffffffffffffffffffffffffffffffff5f9416925b8285106134595750505050505f90565b806134658685856133ef565b35036134e957505f5b61348661347c8685856133ef565b60208101906129a6565b90508110156134e05761349d61347c8685856133ef565b821015612c615773ffffffffffffffffffffffffffffffffffffffff6134c886928460051b01612a74565b16146134d65760010161346e565b5050505050600190565b50505050505f90565b9360010193613449565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163014806135ed575b1561355b577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a0815261298460c082612944565b507f00000000000000000000000000000000000000000000000000000000000000004614613532565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841161369a579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa1561228c575f5173ffffffffffffffffffffffffffffffffffffffff81161561369057905f905f90565b505f906001905f90565b5050505f9160039190565b60ff811690601f82116136d457604051916136c1604084612944565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd",
}

// Jobs is an auto generated Go binding around an Ethereum contract.
type Jobs struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Jobs) GetABI() abi.ABI {
	return c.abi
}

// NewJobs creates a new instance of Jobs.
func NewJobs() *Jobs {
	parsed, err := JobsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Jobs{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Jobs) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address questions_, address usdc_, address escrow_, uint40 window_) returns()
func (jobs *Jobs) PackConstructor(questions_ common.Address, usdc_ common.Address, escrow_ common.Address, window_ *big.Int) []byte {
	enc, err := jobs.abi.Pack("", questions_, usdc_, escrow_, window_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function batch(bytes[] calls) returns()
func (jobs *Jobs) PackBatch(calls [][]byte) []byte {
	enc, err := jobs.abi.Pack("batch", calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function batch(bytes[] calls) returns()
func (jobs *Jobs) TryPackBatch(calls [][]byte) ([]byte, error) {
	return jobs.abi.Pack("batch", calls)
}

// PackBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51b6a963.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function bond((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, uint256 id, bytes32 route, bytes signature) returns()
func (jobs *Jobs) PackBond(terms JobsTerms, id *big.Int, route [32]byte, signature []byte) []byte {
	enc, err := jobs.abi.Pack("bond", terms, id, route, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51b6a963.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function bond((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, uint256 id, bytes32 route, bytes signature) returns()
func (jobs *Jobs) TryPackBond(terms JobsTerms, id *big.Int, route [32]byte, signature []byte) ([]byte, error) {
	return jobs.abi.Pack("bond", terms, id, route, signature)
}

// PackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x509e9bc7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancel((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, uint256 id) returns()
func (jobs *Jobs) PackCancel(terms JobsTerms, id *big.Int) []byte {
	enc, err := jobs.abi.Pack("cancel", terms, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x509e9bc7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancel((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, uint256 id) returns()
func (jobs *Jobs) TryPackCancel(terms JobsTerms, id *big.Int) ([]byte, error) {
	return jobs.abi.Pack("cancel", terms, id)
}

// PackDeliver is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5125ca36.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deliver((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bytes32 delivery, bytes32 answers, bytes signature) returns()
func (jobs *Jobs) PackDeliver(terms JobsTerms, delivery [32]byte, answers [32]byte, signature []byte) []byte {
	enc, err := jobs.abi.Pack("deliver", terms, delivery, answers, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeliver is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5125ca36.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deliver((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bytes32 delivery, bytes32 answers, bytes signature) returns()
func (jobs *Jobs) TryPackDeliver(terms JobsTerms, delivery [32]byte, answers [32]byte, signature []byte) ([]byte, error) {
	return jobs.abi.Pack("deliver", terms, delivery, answers, signature)
}

// PackEscrow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe2fdcc17.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function escrow() view returns(address)
func (jobs *Jobs) PackEscrow() []byte {
	enc, err := jobs.abi.Pack("escrow")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEscrow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe2fdcc17.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function escrow() view returns(address)
func (jobs *Jobs) TryPackEscrow() ([]byte, error) {
	return jobs.abi.Pack("escrow")
}

// UnpackEscrow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe2fdcc17.
//
// Solidity: function escrow() view returns(address)
func (jobs *Jobs) UnpackEscrow(data []byte) (common.Address, error) {
	out, err := jobs.abi.Unpack("escrow", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackForfeit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb53af552.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function forfeit((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) returns()
func (jobs *Jobs) PackForfeit(terms JobsTerms) []byte {
	enc, err := jobs.abi.Pack("forfeit", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackForfeit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb53af552.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function forfeit((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) returns()
func (jobs *Jobs) TryPackForfeit(terms JobsTerms) ([]byte, error) {
	return jobs.abi.Pack("forfeit", terms)
}

// PackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1c365803.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function keyOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) pure returns(bytes32)
func (jobs *Jobs) PackKeyOf(terms JobsTerms) []byte {
	enc, err := jobs.abi.Pack("keyOf", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1c365803.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function keyOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) pure returns(bytes32)
func (jobs *Jobs) TryPackKeyOf(terms JobsTerms) ([]byte, error) {
	return jobs.abi.Pack("keyOf", terms)
}

// UnpackKeyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1c365803.
//
// Solidity: function keyOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) pure returns(bytes32)
func (jobs *Jobs) UnpackKeyOf(data []byte) ([32]byte, error) {
	out, err := jobs.abi.Unpack("keyOf", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b735d54.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pay((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bool client) returns()
func (jobs *Jobs) PackPay(terms JobsTerms, client bool) []byte {
	enc, err := jobs.abi.Pack("pay", terms, client)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b735d54.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pay((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bool client) returns()
func (jobs *Jobs) TryPackPay(terms JobsTerms, client bool) ([]byte, error) {
	return jobs.abi.Pack("pay", terms, client)
}

// PackPost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ecfc80f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function post((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bytes32 delivery, (address,bytes32,bytes32)[] answers) returns()
func (jobs *Jobs) PackPost(terms JobsTerms, delivery [32]byte, answers []JobsAnswer) []byte {
	enc, err := jobs.abi.Pack("post", terms, delivery, answers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ecfc80f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function post((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, bytes32 delivery, (address,bytes32,bytes32)[] answers) returns()
func (jobs *Jobs) TryPackPost(terms JobsTerms, delivery [32]byte, answers []JobsAnswer) ([]byte, error) {
	return jobs.abi.Pack("post", terms, delivery, answers)
}

// PackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function questions() view returns(address)
func (jobs *Jobs) PackQuestions() []byte {
	enc, err := jobs.abi.Pack("questions")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuestions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77a49821.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function questions() view returns(address)
func (jobs *Jobs) TryPackQuestions() ([]byte, error) {
	return jobs.abi.Pack("questions")
}

// UnpackQuestions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x77a49821.
//
// Solidity: function questions() view returns(address)
func (jobs *Jobs) UnpackQuestions(data []byte) (common.Address, error) {
	out, err := jobs.abi.Unpack("questions", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb12a5fc7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function release((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) returns()
func (jobs *Jobs) PackRelease(terms JobsTerms) []byte {
	enc, err := jobs.abi.Pack("release", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb12a5fc7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function release((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) returns()
func (jobs *Jobs) TryPackRelease(terms JobsTerms) ([]byte, error) {
	return jobs.abi.Pack("release", terms)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf5df1062.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, (bytes32,address[])[] route, bytes32 salt, (address,bytes32,bytes32)[] answers) returns()
func (jobs *Jobs) PackSettle(terms JobsTerms, route []JobsLeg, salt [32]byte, answers []JobsAnswer) []byte {
	enc, err := jobs.abi.Pack("settle", terms, route, salt, answers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf5df1062.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, (bytes32,address[])[] route, bytes32 salt, (address,bytes32,bytes32)[] answers) returns()
func (jobs *Jobs) TryPackSettle(terms JobsTerms, route []JobsLeg, salt [32]byte, answers []JobsAnswer) ([]byte, error) {
	return jobs.abi.Pack("settle", terms, route, salt, answers)
}

// PackStandingOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ebdd069.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function standingOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) view returns((uint256,bytes32,bytes32,bytes32,uint8,uint8,uint32,uint64,uint64,uint64,uint64,uint64) job, bool ended, bool silent)
func (jobs *Jobs) PackStandingOf(terms JobsTerms) []byte {
	enc, err := jobs.abi.Pack("standingOf", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStandingOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ebdd069.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function standingOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) view returns((uint256,bytes32,bytes32,bytes32,uint8,uint8,uint32,uint64,uint64,uint64,uint64,uint64) job, bool ended, bool silent)
func (jobs *Jobs) TryPackStandingOf(terms JobsTerms) ([]byte, error) {
	return jobs.abi.Pack("standingOf", terms)
}

// StandingOfOutput serves as a container for the return parameters of contract
// method StandingOf.
type StandingOfOutput struct {
	Job    JobsJob
	Ended  bool
	Silent bool
}

// UnpackStandingOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7ebdd069.
//
// Solidity: function standingOf((bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms) view returns((uint256,bytes32,bytes32,bytes32,uint8,uint8,uint32,uint64,uint64,uint64,uint64,uint64) job, bool ended, bool silent)
func (jobs *Jobs) UnpackStandingOf(data []byte) (StandingOfOutput, error) {
	out, err := jobs.abi.Unpack("standingOf", data)
	outstruct := new(StandingOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Job = *abi.ConvertType(out[0], new(JobsJob)).(*JobsJob)
	outstruct.Ended = *abi.ConvertType(out[1], new(bool)).(*bool)
	outstruct.Silent = *abi.ConvertType(out[2], new(bool)).(*bool)
	return *outstruct, nil
}

// PackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function usdc() view returns(address)
func (jobs *Jobs) PackUsdc() []byte {
	enc, err := jobs.abi.Pack("usdc")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function usdc() view returns(address)
func (jobs *Jobs) TryPackUsdc() ([]byte, error) {
	return jobs.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (jobs *Jobs) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := jobs.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function window() view returns(uint40)
func (jobs *Jobs) PackWindow() []byte {
	enc, err := jobs.abi.Pack("window")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function window() view returns(uint40)
func (jobs *Jobs) TryPackWindow() ([]byte, error) {
	return jobs.abi.Pack("window")
}

// UnpackWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x461645bf.
//
// Solidity: function window() view returns(uint40)
func (jobs *Jobs) UnpackWindow(data []byte) (*big.Int, error) {
	out, err := jobs.abi.Unpack("window", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// JobsBonded represents a Bonded event raised by the Jobs contract.
type JobsBonded struct {
	Job    [32]byte
	Broker common.Address
	Client common.Address
	Terms  JobsTerms
	Escrow *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const JobsBondedEventName = "Bonded"

// ContractEventName returns the user-defined event name.
func (JobsBonded) ContractEventName() string {
	return JobsBondedEventName
}

// UnpackBondedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Bonded(bytes32 indexed job, address indexed broker, address indexed client, (bytes32,address,address,bytes32[],uint32,uint64,uint64,uint40,uint40) terms, uint256 escrow)
func (jobs *Jobs) UnpackBondedEvent(log *types.Log) (*JobsBonded, error) {
	event := "Bonded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsBonded)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsDelivered represents a Delivered event raised by the Jobs contract.
type JobsDelivered struct {
	Job      [32]byte
	Answers  [32]byte
	Delivery [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const JobsDeliveredEventName = "Delivered"

// ContractEventName returns the user-defined event name.
func (JobsDelivered) ContractEventName() string {
	return JobsDeliveredEventName
}

// UnpackDeliveredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Delivered(bytes32 indexed job, bytes32 answers, bytes32 delivery)
func (jobs *Jobs) UnpackDeliveredEvent(log *types.Log) (*JobsDelivered, error) {
	event := "Delivered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsDelivered)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsEIP712DomainChanged represents a EIP712DomainChanged event raised by the Jobs contract.
type JobsEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const JobsEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (JobsEIP712DomainChanged) ContractEventName() string {
	return JobsEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (jobs *Jobs) UnpackEIP712DomainChangedEvent(log *types.Log) (*JobsEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsEnded represents a Ended event raised by the Jobs contract.
type JobsEnded struct {
	Job        [32]byte
	Broker     common.Address
	Publishers []common.Address
	Forfeited  bool
	Counted    uint8
	Promised   uint32
	Score      uint32
	Shortfall  uint64
	Raw        *types.Log // Blockchain specific contextual infos
}

const JobsEndedEventName = "Ended"

// ContractEventName returns the user-defined event name.
func (JobsEnded) ContractEventName() string {
	return JobsEndedEventName
}

// UnpackEndedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Ended(bytes32 indexed job, address indexed broker, address[] publishers, bool forfeited, uint8 counted, uint32 promised, uint32 score, uint64 shortfall)
func (jobs *Jobs) UnpackEndedEvent(log *types.Log) (*JobsEnded, error) {
	event := "Ended"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsEnded)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsOpened represents a Opened event raised by the Jobs contract.
type JobsOpened struct {
	Job   [32]byte
	Route []JobsLeg
	Raw   *types.Log // Blockchain specific contextual infos
}

const JobsOpenedEventName = "Opened"

// ContractEventName returns the user-defined event name.
func (JobsOpened) ContractEventName() string {
	return JobsOpenedEventName
}

// UnpackOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Opened(bytes32 indexed job, (bytes32,address[])[] route)
func (jobs *Jobs) UnpackOpenedEvent(log *types.Log) (*JobsOpened, error) {
	event := "Opened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsOpened)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsPosted represents a Posted event raised by the Jobs contract.
type JobsPosted struct {
	Job     [32]byte
	Answers []JobsAnswer
	Raw     *types.Log // Blockchain specific contextual infos
}

const JobsPostedEventName = "Posted"

// ContractEventName returns the user-defined event name.
func (JobsPosted) ContractEventName() string {
	return JobsPostedEventName
}

// UnpackPostedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Posted(bytes32 indexed job, (address,bytes32,bytes32)[] answers)
func (jobs *Jobs) UnpackPostedEvent(log *types.Log) (*JobsPosted, error) {
	event := "Posted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsPosted)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// JobsSkipped represents a Skipped event raised by the Jobs contract.
type JobsSkipped struct {
	Index  *big.Int
	Reason []byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const JobsSkippedEventName = "Skipped"

// ContractEventName returns the user-defined event name.
func (JobsSkipped) ContractEventName() string {
	return JobsSkippedEventName
}

// UnpackSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Skipped(uint256 index, bytes reason)
func (jobs *Jobs) UnpackSkippedEvent(log *types.Log) (*JobsSkipped, error) {
	event := "Skipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != jobs.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JobsSkipped)
	if len(log.Data) > 0 {
		if err := jobs.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range jobs.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (jobs *Jobs) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], jobs.abi.Errors["BadPromise"].ID.Bytes()[:4]) {
		return jobs.UnpackBadPromiseError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return jobs.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["NotAtThatStage"].ID.Bytes()[:4]) {
		return jobs.UnpackNotAtThatStageError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["NotItsBroker"].ID.Bytes()[:4]) {
		return jobs.UnpackNotItsBrokerError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["NotItsEscrow"].ID.Bytes()[:4]) {
		return jobs.UnpackNotItsEscrowError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["NotSignedFor"].ID.Bytes()[:4]) {
		return jobs.UnpackNotSignedForError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["NothingOwed"].ID.Bytes()[:4]) {
		return jobs.UnpackNothingOwedError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return jobs.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return jobs.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["StringsInsufficientHexLength"].ID.Bytes()[:4]) {
		return jobs.UnpackStringsInsufficientHexLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["TooEarly"].ID.Bytes()[:4]) {
		return jobs.UnpackTooEarlyError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["TooLate"].ID.Bytes()[:4]) {
		return jobs.UnpackTooLateError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["WrongAnswers"].ID.Bytes()[:4]) {
		return jobs.UnpackWrongAnswersError(raw[4:])
	}
	if bytes.Equal(raw[:4], jobs.abi.Errors["WrongRoute"].ID.Bytes()[:4]) {
		return jobs.UnpackWrongRouteError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// JobsBadPromise represents a BadPromise error raised by the Jobs contract.
type JobsBadPromise struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadPromise()
func JobsBadPromiseErrorID() common.Hash {
	return common.HexToHash("0x7f9f633eb79c1bfc336b2a31a6b6f431b58bf833caa9b80d2be1935c22ba037a")
}

// UnpackBadPromiseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadPromise()
func (jobs *Jobs) UnpackBadPromiseError(raw []byte) (*JobsBadPromise, error) {
	out := new(JobsBadPromise)
	if err := jobs.abi.UnpackIntoInterface(out, "BadPromise", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsInvalidShortString represents a InvalidShortString error raised by the Jobs contract.
type JobsInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func JobsInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (jobs *Jobs) UnpackInvalidShortStringError(raw []byte) (*JobsInvalidShortString, error) {
	out := new(JobsInvalidShortString)
	if err := jobs.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsNotAtThatStage represents a NotAtThatStage error raised by the Jobs contract.
type JobsNotAtThatStage struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAtThatStage()
func JobsNotAtThatStageErrorID() common.Hash {
	return common.HexToHash("0x4bd255df2e6c8dc6bdc9500e151b95a1427bd3bcb5a1f141e82298de2d5e78d7")
}

// UnpackNotAtThatStageError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAtThatStage()
func (jobs *Jobs) UnpackNotAtThatStageError(raw []byte) (*JobsNotAtThatStage, error) {
	out := new(JobsNotAtThatStage)
	if err := jobs.abi.UnpackIntoInterface(out, "NotAtThatStage", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsNotItsBroker represents a NotItsBroker error raised by the Jobs contract.
type JobsNotItsBroker struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotItsBroker()
func JobsNotItsBrokerErrorID() common.Hash {
	return common.HexToHash("0xa232a962c68125718bd814441e072b9966c408678c6af242b6d749e1633ed5db")
}

// UnpackNotItsBrokerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotItsBroker()
func (jobs *Jobs) UnpackNotItsBrokerError(raw []byte) (*JobsNotItsBroker, error) {
	out := new(JobsNotItsBroker)
	if err := jobs.abi.UnpackIntoInterface(out, "NotItsBroker", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsNotItsEscrow represents a NotItsEscrow error raised by the Jobs contract.
type JobsNotItsEscrow struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotItsEscrow()
func JobsNotItsEscrowErrorID() common.Hash {
	return common.HexToHash("0x8fda03e55a85a4caf5a6f210e81765394cffb5781d8c9a9b76f6ee578fbb7e65")
}

// UnpackNotItsEscrowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotItsEscrow()
func (jobs *Jobs) UnpackNotItsEscrowError(raw []byte) (*JobsNotItsEscrow, error) {
	out := new(JobsNotItsEscrow)
	if err := jobs.abi.UnpackIntoInterface(out, "NotItsEscrow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsNotSignedFor represents a NotSignedFor error raised by the Jobs contract.
type JobsNotSignedFor struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSignedFor()
func JobsNotSignedForErrorID() common.Hash {
	return common.HexToHash("0xd06538af4a6bdea2851dd5bb36cafae6b7ef0ac6a0e1c01114729a5db9905dd4")
}

// UnpackNotSignedForError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSignedFor()
func (jobs *Jobs) UnpackNotSignedForError(raw []byte) (*JobsNotSignedFor, error) {
	out := new(JobsNotSignedFor)
	if err := jobs.abi.UnpackIntoInterface(out, "NotSignedFor", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsNothingOwed represents a NothingOwed error raised by the Jobs contract.
type JobsNothingOwed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingOwed()
func JobsNothingOwedErrorID() common.Hash {
	return common.HexToHash("0x797dba544d72fb0dfb4c7610346de0274cf6d4e8b1d64dc398abc9027c89eff2")
}

// UnpackNothingOwedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingOwed()
func (jobs *Jobs) UnpackNothingOwedError(raw []byte) (*JobsNothingOwed, error) {
	out := new(JobsNothingOwed)
	if err := jobs.abi.UnpackIntoInterface(out, "NothingOwed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Jobs contract.
type JobsSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func JobsSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (jobs *Jobs) UnpackSafeERC20FailedOperationError(raw []byte) (*JobsSafeERC20FailedOperation, error) {
	out := new(JobsSafeERC20FailedOperation)
	if err := jobs.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsStringTooLong represents a StringTooLong error raised by the Jobs contract.
type JobsStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func JobsStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (jobs *Jobs) UnpackStringTooLongError(raw []byte) (*JobsStringTooLong, error) {
	out := new(JobsStringTooLong)
	if err := jobs.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsStringsInsufficientHexLength represents a StringsInsufficientHexLength error raised by the Jobs contract.
type JobsStringsInsufficientHexLength struct {
	Value  *big.Int
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringsInsufficientHexLength(uint256 value, uint256 length)
func JobsStringsInsufficientHexLengthErrorID() common.Hash {
	return common.HexToHash("0xe22e27eb9593f9947dc34771120a3349dd201c662753f0b60502fc1d8e422233")
}

// UnpackStringsInsufficientHexLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringsInsufficientHexLength(uint256 value, uint256 length)
func (jobs *Jobs) UnpackStringsInsufficientHexLengthError(raw []byte) (*JobsStringsInsufficientHexLength, error) {
	out := new(JobsStringsInsufficientHexLength)
	if err := jobs.abi.UnpackIntoInterface(out, "StringsInsufficientHexLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsTooEarly represents a TooEarly error raised by the Jobs contract.
type JobsTooEarly struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooEarly()
func JobsTooEarlyErrorID() common.Hash {
	return common.HexToHash("0x085de625ed51bbce95c12627fc263453b8d214878d184bd1eaa2cc357a507a30")
}

// UnpackTooEarlyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooEarly()
func (jobs *Jobs) UnpackTooEarlyError(raw []byte) (*JobsTooEarly, error) {
	out := new(JobsTooEarly)
	if err := jobs.abi.UnpackIntoInterface(out, "TooEarly", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsTooLate represents a TooLate error raised by the Jobs contract.
type JobsTooLate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLate()
func JobsTooLateErrorID() common.Hash {
	return common.HexToHash("0xecdd1c29e1637c8bfa8cc1f1073ba3a2f674b640f167e7c16246364c720ada92")
}

// UnpackTooLateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLate()
func (jobs *Jobs) UnpackTooLateError(raw []byte) (*JobsTooLate, error) {
	out := new(JobsTooLate)
	if err := jobs.abi.UnpackIntoInterface(out, "TooLate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsWrongAnswers represents a WrongAnswers error raised by the Jobs contract.
type JobsWrongAnswers struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongAnswers()
func JobsWrongAnswersErrorID() common.Hash {
	return common.HexToHash("0xc878cf30578f358f40761049e4fde347fc66f9a1970ccbbe47c074e705a860ae")
}

// UnpackWrongAnswersError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongAnswers()
func (jobs *Jobs) UnpackWrongAnswersError(raw []byte) (*JobsWrongAnswers, error) {
	out := new(JobsWrongAnswers)
	if err := jobs.abi.UnpackIntoInterface(out, "WrongAnswers", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JobsWrongRoute represents a WrongRoute error raised by the Jobs contract.
type JobsWrongRoute struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongRoute()
func JobsWrongRouteErrorID() common.Hash {
	return common.HexToHash("0x4589e58ab9d86b55f5e5ee26dce1f369c24ed8dde972f944d0895be7ee98ded4")
}

// UnpackWrongRouteError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongRoute()
func (jobs *Jobs) UnpackWrongRouteError(raw []byte) (*JobsWrongRoute, error) {
	out := new(JobsWrongRoute)
	if err := jobs.abi.UnpackIntoInterface(out, "WrongRoute", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// Multicall3MetaData contains all meta data concerning the Multicall3 contract.
var Multicall3MetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"allowFailure\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"callData\",\"type\":\"bytes\"}],\"internalType\":\"structMulticall3.Call3[]\",\"name\":\"calls\",\"type\":\"tuple[]\"}],\"name\":\"aggregate3\",\"outputs\":[{\"components\":[{\"internalType\":\"bool\",\"name\":\"success\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"returnData\",\"type\":\"bytes\"}],\"internalType\":\"structMulticall3.Result[]\",\"name\":\"results\",\"type\":\"tuple[]\"}],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bool\",\"name\":\"requireSuccess\",\"type\":\"bool\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"callData\",\"type\":\"bytes\"}],\"internalType\":\"structMulticall3.Call[]\",\"name\":\"calls\",\"type\":\"tuple[]\"}],\"name\":\"tryAggregate\",\"outputs\":[{\"components\":[{\"internalType\":\"bool\",\"name\":\"success\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"returnData\",\"type\":\"bytes\"}],\"internalType\":\"structMulticall3.Result[]\",\"name\":\"results\",\"type\":\"tuple[]\"}],\"stateMutability\":\"payable\",\"type\":\"function\"}]",
	ID:  "ba020f7e53c6524c106b3e67ab75045a2a",
}

// Multicall3 is an auto generated Go binding around an Ethereum contract.
type Multicall3 struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Multicall3) GetABI() abi.ABI {
	return c.abi
}

// NewMulticall3 creates a new instance of Multicall3.
func NewMulticall3() *Multicall3 {
	parsed, err := Multicall3MetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Multicall3{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Multicall3) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAggregate3 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82ad56cb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function aggregate3((address,bool,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) PackAggregate3(calls []Multicall3Call3) []byte {
	enc, err := multicall3.abi.Pack("aggregate3", calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAggregate3 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82ad56cb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function aggregate3((address,bool,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) TryPackAggregate3(calls []Multicall3Call3) ([]byte, error) {
	return multicall3.abi.Pack("aggregate3", calls)
}

// UnpackAggregate3 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x82ad56cb.
//
// Solidity: function aggregate3((address,bool,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) UnpackAggregate3(data []byte) ([]Multicall3Result, error) {
	out, err := multicall3.abi.Unpack("aggregate3", data)
	if err != nil {
		return *new([]Multicall3Result), err
	}
	out0 := *abi.ConvertType(out[0], new([]Multicall3Result)).(*[]Multicall3Result)
	return out0, nil
}

// PackTryAggregate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbce38bd7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tryAggregate(bool requireSuccess, (address,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) PackTryAggregate(requireSuccess bool, calls []Multicall3Call) []byte {
	enc, err := multicall3.abi.Pack("tryAggregate", requireSuccess, calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTryAggregate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbce38bd7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tryAggregate(bool requireSuccess, (address,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) TryPackTryAggregate(requireSuccess bool, calls []Multicall3Call) ([]byte, error) {
	return multicall3.abi.Pack("tryAggregate", requireSuccess, calls)
}

// UnpackTryAggregate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbce38bd7.
//
// Solidity: function tryAggregate(bool requireSuccess, (address,bytes)[] calls) payable returns((bool,bytes)[] results)
func (multicall3 *Multicall3) UnpackTryAggregate(data []byte) ([]Multicall3Result, error) {
	out, err := multicall3.abi.Unpack("tryAggregate", data)
	if err != nil {
		return *new([]Multicall3Result), err
	}
	out0 := *abi.ConvertType(out[0], new([]Multicall3Result)).(*[]Multicall3Result)
	return out0, nil
}

// PeersMetaData contains all meta data concerning the Peers contract.
var PeersMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"swarm\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NoSeat\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TooLong\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes\",\"name\":\"multiaddr\",\"type\":\"bytes\"}],\"name\":\"enter\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"forecasts\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"seats\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"holder\",\"type\":\"address\"},{\"internalType\":\"uint40\",\"name\":\"expires\",\"type\":\"uint40\"},{\"internalType\":\"bytes\",\"name\":\"multiaddr\",\"type\":\"bytes\"}],\"internalType\":\"structPeers.Seat[]\",\"name\":\"\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "9d84595615a517ca3ea4a6106f6bf5b34d",
	Bin: "0x60c034608657601f610a2238819003918201601f19168301916001600160401b03831184841017608a5780849260409485528339810103126086578051906001600160a01b038216820360865760200151906001600160a01b038216820360865760805260a052604051610983908161009f823960805181610761015260a0518160860152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c9081639c5655d61461036a57508063d4734f4a146100ae5763d7b3518c1461003c575f80fd5b346100aa575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100aa57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f80fd5b346100aa5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100aa5760043567ffffffffffffffff81116100aa57366023820112156100aa57806004013567ffffffffffffffff81116100aa5736602482840101116100aa5760a081116103425761012b33610719565b80549062093a8064ffffffffff4216019164ffffffffff83116103155778ffffffffff000000000000000000000000000000000000000060019360a01b16907fffffffffffffff000000000000000000000000000000000000000000000000007fffffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffff331691161717815501906101c08254610663565b601f81116102c4575b505f601f8211600114610223578192935f92610215575b50507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790555f80f35b6024925001013583806101e0565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0821693835f5260205f20915f5b8681106102a9575083600195961061026e575b505050811b019055005b01602401357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff600384901b60f8161c19169055838080610264565b90926020600181926024878701013581550194019101610251565b818111156101c957825f5260205f20601f830160051c906020841061030d575b81601f9101920160051c03905f5b8281106103005750506101c9565b5f828201556001016102f2565b5f91506102e4565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7f4ee45b56000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100aa575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100aa575f5467ffffffffffffffff81116105f5576103b960208260051b0183610622565b8082525f80805260208301917f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e563835b8284106104de57848660405191829160208301906020845251809152604083019060408160051b85010192915f905b82821061042657505050500390f35b919360206080827fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc060019597998495030186527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8460408c5173ffffffffffffffffffffffffffffffffffffffff815116865264ffffffffff8382015116838701520151606060408601528051918291826060880152018686015e5f858286010152011601019601920192018594939192610417565b6040516060810181811067ffffffffffffffff8211176105f5576040908152835473ffffffffffffffffffffffffffffffffffffffff8116835260a01c64ffffffffff166020830152516001840180545f9161053982610663565b80855291600181169081156105b2575060011461057b575b505092600292826105686020946001970382610622565b60408201528152019201930192906103e8565b5f908152602081209092505b81831061059c57505081016020018282610551565b6001816020925483868801015201920191610587565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208087019190915292151560051b85019092019250849150839050610551565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176105f557604052565b90600182811c921680156106aa575b602083101461067d57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691610672565b5f548110156106ec575f80805260019190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b5f9073ffffffffffffffffffffffffffffffffffffffff5f549116915b818110610948575060208110610926575060209073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690604051907f70a0823100000000000000000000000000000000000000000000000000000000825260048201528281602481855afa9081156108e1575f916108f9575b505f5b602081106108105750505060208110156107e8576107e4906106b4565b5090565b7f9a39f3a6000000000000000000000000000000000000000000000000000000005f5260045ffd5b610819816106b4565b5064ffffffffff42915460a01c1611156108ec5773ffffffffffffffffffffffffffffffffffffffff61084b826106b4565b505416604051907f70a082310000000000000000000000000000000000000000000000000000000082526004820152602081602481875afa9081156108e1575f916108b0575b508281106108a3575b506001016107c7565b915092506001839061089a565b90506020813d82116108d9575b816108ca60209383610622565b810103126100aa57515f610891565b3d91506108bd565b6040513d5f823e3d90fd5b9150506107e491506106b4565b90508281813d831161091f575b6109108183610622565b810103126100aa57515f6107c4565b503d610906565b9050680100000000000000008110156105f5578060016107e492015f556106b4565b8273ffffffffffffffffffffffffffffffffffffffff610967836106b4565b5054161461097757600101610736565b90506107e491506106b456",
}

// Peers is an auto generated Go binding around an Ethereum contract.
type Peers struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Peers) GetABI() abi.ABI {
	return c.abi
}

// NewPeers creates a new instance of Peers.
func NewPeers() *Peers {
	parsed, err := PeersMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Peers{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Peers) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token, address swarm) returns()
func (peers *Peers) PackConstructor(token common.Address, swarm common.Address) []byte {
	enc, err := peers.abi.Pack("", token, swarm)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackEnter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd4734f4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function enter(bytes multiaddr) returns()
func (peers *Peers) PackEnter(multiaddr []byte) []byte {
	enc, err := peers.abi.Pack("enter", multiaddr)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEnter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd4734f4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function enter(bytes multiaddr) returns()
func (peers *Peers) TryPackEnter(multiaddr []byte) ([]byte, error) {
	return peers.abi.Pack("enter", multiaddr)
}

// PackForecasts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7b3518c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function forecasts() view returns(address)
func (peers *Peers) PackForecasts() []byte {
	enc, err := peers.abi.Pack("forecasts")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackForecasts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7b3518c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function forecasts() view returns(address)
func (peers *Peers) TryPackForecasts() ([]byte, error) {
	return peers.abi.Pack("forecasts")
}

// UnpackForecasts is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd7b3518c.
//
// Solidity: function forecasts() view returns(address)
func (peers *Peers) UnpackForecasts(data []byte) (common.Address, error) {
	out, err := peers.abi.Unpack("forecasts", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSeats is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9c5655d6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function seats() view returns((address,uint40,bytes)[])
func (peers *Peers) PackSeats() []byte {
	enc, err := peers.abi.Pack("seats")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSeats is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9c5655d6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function seats() view returns((address,uint40,bytes)[])
func (peers *Peers) TryPackSeats() ([]byte, error) {
	return peers.abi.Pack("seats")
}

// UnpackSeats is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9c5655d6.
//
// Solidity: function seats() view returns((address,uint40,bytes)[])
func (peers *Peers) UnpackSeats(data []byte) ([]PeersSeat, error) {
	out, err := peers.abi.Unpack("seats", data)
	if err != nil {
		return *new([]PeersSeat), err
	}
	out0 := *abi.ConvertType(out[0], new([]PeersSeat)).(*[]PeersSeat)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (peers *Peers) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], peers.abi.Errors["NoSeat"].ID.Bytes()[:4]) {
		return peers.UnpackNoSeatError(raw[4:])
	}
	if bytes.Equal(raw[:4], peers.abi.Errors["TooLong"].ID.Bytes()[:4]) {
		return peers.UnpackTooLongError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PeersNoSeat represents a NoSeat error raised by the Peers contract.
type PeersNoSeat struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSeat()
func PeersNoSeatErrorID() common.Hash {
	return common.HexToHash("0x9a39f3a6e8c2f10d3200fc27146ef01032baacd9954f6f4c52659b1fce37b668")
}

// UnpackNoSeatError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSeat()
func (peers *Peers) UnpackNoSeatError(raw []byte) (*PeersNoSeat, error) {
	out := new(PeersNoSeat)
	if err := peers.abi.UnpackIntoInterface(out, "NoSeat", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PeersTooLong represents a TooLong error raised by the Peers contract.
type PeersTooLong struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLong()
func PeersTooLongErrorID() common.Hash {
	return common.HexToHash("0x4ee45b56759704bb423d48fd084e94982a4a254d5257ad9616f266314bd1f12f")
}

// UnpackTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLong()
func (peers *Peers) UnpackTooLongError(raw []byte) (*PeersTooLong, error) {
	out := new(PeersTooLong)
	if err := peers.abi.UnpackIntoInterface(out, "TooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PythMetaData contains all meta data concerning the Pyth contract.
var PythMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"name\":\"InsufficientFee\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidUpdateData\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidWormholeVaa\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PriceFeedNotFoundWithinRange\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"updateData\",\"type\":\"bytes[]\"}],\"name\":\"getUpdateFee\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"initialize\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"updateData\",\"type\":\"bytes[]\"},{\"internalType\":\"bytes32[]\",\"name\":\"priceIds\",\"type\":\"bytes32[]\"},{\"internalType\":\"uint64\",\"name\":\"minPublishTime\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"maxPublishTime\",\"type\":\"uint64\"}],\"name\":\"parsePriceFeedUpdatesUnique\",\"outputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"int64\",\"name\":\"price\",\"type\":\"int64\"},{\"internalType\":\"uint64\",\"name\":\"conf\",\"type\":\"uint64\"},{\"internalType\":\"int32\",\"name\":\"expo\",\"type\":\"int32\"},{\"internalType\":\"uint256\",\"name\":\"publishTime\",\"type\":\"uint256\"}],\"internalType\":\"structPythStructs.Price\",\"name\":\"price\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"int64\",\"name\":\"price\",\"type\":\"int64\"},{\"internalType\":\"uint64\",\"name\":\"conf\",\"type\":\"uint64\"},{\"internalType\":\"int32\",\"name\":\"expo\",\"type\":\"int32\"},{\"internalType\":\"uint256\",\"name\":\"publishTime\",\"type\":\"uint256\"}],\"internalType\":\"structPythStructs.Price\",\"name\":\"emaPrice\",\"type\":\"tuple\"}],\"internalType\":\"structPythStructs.PriceFeed[]\",\"name\":\"feeds\",\"type\":\"tuple[]\"}],\"stateMutability\":\"payable\",\"type\":\"function\"}]",
	ID:  "dd8a0b43bb4bb6a0b56c272017d985e317",
}

// Pyth is an auto generated Go binding around an Ethereum contract.
type Pyth struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Pyth) GetABI() abi.ABI {
	return c.abi
}

// NewPyth creates a new instance of Pyth.
func NewPyth() *Pyth {
	parsed, err := PythMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Pyth{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Pyth) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackGetUpdateFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd47eed45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getUpdateFee(bytes[] updateData) pure returns(uint256)
func (pyth *Pyth) PackGetUpdateFee(updateData [][]byte) []byte {
	enc, err := pyth.abi.Pack("getUpdateFee", updateData)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetUpdateFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd47eed45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getUpdateFee(bytes[] updateData) pure returns(uint256)
func (pyth *Pyth) TryPackGetUpdateFee(updateData [][]byte) ([]byte, error) {
	return pyth.abi.Pack("getUpdateFee", updateData)
}

// UnpackGetUpdateFee is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd47eed45.
//
// Solidity: function getUpdateFee(bytes[] updateData) pure returns(uint256)
func (pyth *Pyth) UnpackGetUpdateFee(data []byte) (*big.Int, error) {
	out, err := pyth.abi.Unpack("getUpdateFee", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize() returns()
func (pyth *Pyth) PackInitialize() []byte {
	enc, err := pyth.abi.Pack("initialize")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize() returns()
func (pyth *Pyth) TryPackInitialize() ([]byte, error) {
	return pyth.abi.Pack("initialize")
}

// PackParsePriceFeedUpdatesUnique is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaccca7f9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function parsePriceFeedUpdatesUnique(bytes[] updateData, bytes32[] priceIds, uint64 minPublishTime, uint64 maxPublishTime) payable returns((bytes32,(int64,uint64,int32,uint256),(int64,uint64,int32,uint256))[] feeds)
func (pyth *Pyth) PackParsePriceFeedUpdatesUnique(updateData [][]byte, priceIds [][32]byte, minPublishTime uint64, maxPublishTime uint64) []byte {
	enc, err := pyth.abi.Pack("parsePriceFeedUpdatesUnique", updateData, priceIds, minPublishTime, maxPublishTime)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackParsePriceFeedUpdatesUnique is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaccca7f9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function parsePriceFeedUpdatesUnique(bytes[] updateData, bytes32[] priceIds, uint64 minPublishTime, uint64 maxPublishTime) payable returns((bytes32,(int64,uint64,int32,uint256),(int64,uint64,int32,uint256))[] feeds)
func (pyth *Pyth) TryPackParsePriceFeedUpdatesUnique(updateData [][]byte, priceIds [][32]byte, minPublishTime uint64, maxPublishTime uint64) ([]byte, error) {
	return pyth.abi.Pack("parsePriceFeedUpdatesUnique", updateData, priceIds, minPublishTime, maxPublishTime)
}

// UnpackParsePriceFeedUpdatesUnique is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaccca7f9.
//
// Solidity: function parsePriceFeedUpdatesUnique(bytes[] updateData, bytes32[] priceIds, uint64 minPublishTime, uint64 maxPublishTime) payable returns((bytes32,(int64,uint64,int32,uint256),(int64,uint64,int32,uint256))[] feeds)
func (pyth *Pyth) UnpackParsePriceFeedUpdatesUnique(data []byte) ([]PythStructsPriceFeed, error) {
	out, err := pyth.abi.Unpack("parsePriceFeedUpdatesUnique", data)
	if err != nil {
		return *new([]PythStructsPriceFeed), err
	}
	out0 := *abi.ConvertType(out[0], new([]PythStructsPriceFeed)).(*[]PythStructsPriceFeed)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (pyth *Pyth) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pyth.abi.Errors["InsufficientFee"].ID.Bytes()[:4]) {
		return pyth.UnpackInsufficientFeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], pyth.abi.Errors["InvalidUpdateData"].ID.Bytes()[:4]) {
		return pyth.UnpackInvalidUpdateDataError(raw[4:])
	}
	if bytes.Equal(raw[:4], pyth.abi.Errors["InvalidWormholeVaa"].ID.Bytes()[:4]) {
		return pyth.UnpackInvalidWormholeVaaError(raw[4:])
	}
	if bytes.Equal(raw[:4], pyth.abi.Errors["PriceFeedNotFoundWithinRange"].ID.Bytes()[:4]) {
		return pyth.UnpackPriceFeedNotFoundWithinRangeError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PythInsufficientFee represents a InsufficientFee error raised by the Pyth contract.
type PythInsufficientFee struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientFee()
func PythInsufficientFeeErrorID() common.Hash {
	return common.HexToHash("0x025dbdd4ff9073e799291ea7c22075416827082f0404bfc215c7b73c6ba1004b")
}

// UnpackInsufficientFeeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientFee()
func (pyth *Pyth) UnpackInsufficientFeeError(raw []byte) (*PythInsufficientFee, error) {
	out := new(PythInsufficientFee)
	if err := pyth.abi.UnpackIntoInterface(out, "InsufficientFee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PythInvalidUpdateData represents a InvalidUpdateData error raised by the Pyth contract.
type PythInvalidUpdateData struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidUpdateData()
func PythInvalidUpdateDataErrorID() common.Hash {
	return common.HexToHash("0xe69ffece827c6c56055fc9f7859960ef3f5208d92f237df59e70daeed3677f0b")
}

// UnpackInvalidUpdateDataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidUpdateData()
func (pyth *Pyth) UnpackInvalidUpdateDataError(raw []byte) (*PythInvalidUpdateData, error) {
	out := new(PythInvalidUpdateData)
	if err := pyth.abi.UnpackIntoInterface(out, "InvalidUpdateData", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PythInvalidWormholeVaa represents a InvalidWormholeVaa error raised by the Pyth contract.
type PythInvalidWormholeVaa struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidWormholeVaa()
func PythInvalidWormholeVaaErrorID() common.Hash {
	return common.HexToHash("0x2acbe9156fa38c36f3ba06cb7015b35af1eede712e2a7131a6e3b9b624ece99a")
}

// UnpackInvalidWormholeVaaError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidWormholeVaa()
func (pyth *Pyth) UnpackInvalidWormholeVaaError(raw []byte) (*PythInvalidWormholeVaa, error) {
	out := new(PythInvalidWormholeVaa)
	if err := pyth.abi.UnpackIntoInterface(out, "InvalidWormholeVaa", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PythPriceFeedNotFoundWithinRange represents a PriceFeedNotFoundWithinRange error raised by the Pyth contract.
type PythPriceFeedNotFoundWithinRange struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PriceFeedNotFoundWithinRange()
func PythPriceFeedNotFoundWithinRangeErrorID() common.Hash {
	return common.HexToHash("0x45805f5da8cea3e7593856c7407d84160352f67ce96f170d77620795b07c6397")
}

// UnpackPriceFeedNotFoundWithinRangeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PriceFeedNotFoundWithinRange()
func (pyth *Pyth) UnpackPriceFeedNotFoundWithinRangeError(raw []byte) (*PythPriceFeedNotFoundWithinRange, error) {
	out := new(PythPriceFeedNotFoundWithinRange)
	if err := pyth.abi.UnpackIntoInterface(out, "PriceFeedNotFoundWithinRange", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsMetaData contains all meta data concerning the Questions contract.
var QuestionsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIPyth\",\"name\":\"pyth_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyAttested\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadyRegistered\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BadTerms\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoPythOnThisChain\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoSuchOutcome\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAwaitingAttestation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAwaitingPrice\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotItsSentinel\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"sentinel\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"}],\"name\":\"Attested\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"}],\"name\":\"Decided\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"question\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"}],\"name\":\"Registered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"index\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"reason\",\"type\":\"bytes\"}],\"name\":\"Skipped\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"address[]\",\"name\":\"sentinels\",\"type\":\"address[]\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"feed\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"time\",\"type\":\"uint40\"},{\"internalType\":\"int64\",\"name\":\"threshold\",\"type\":\"int64\"},{\"internalType\":\"bool\",\"name\":\"below\",\"type\":\"bool\"}],\"internalType\":\"structQuestions.PriceRule\",\"name\":\"price\",\"type\":\"tuple\"}],\"internalType\":\"structQuestions.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"}],\"name\":\"attest\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"calls\",\"type\":\"bytes[]\"}],\"name\":\"batch\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"address[]\",\"name\":\"sentinels\",\"type\":\"address[]\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"feed\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"time\",\"type\":\"uint40\"},{\"internalType\":\"int64\",\"name\":\"threshold\",\"type\":\"int64\"},{\"internalType\":\"bool\",\"name\":\"below\",\"type\":\"bool\"}],\"internalType\":\"structQuestions.PriceRule\",\"name\":\"price\",\"type\":\"tuple\"}],\"internalType\":\"structQuestions.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"keyOf\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pyth\",\"outputs\":[{\"internalType\":\"contractIPyth\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"address[]\",\"name\":\"sentinels\",\"type\":\"address[]\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"feed\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"time\",\"type\":\"uint40\"},{\"internalType\":\"int64\",\"name\":\"threshold\",\"type\":\"int64\"},{\"internalType\":\"bool\",\"name\":\"below\",\"type\":\"bool\"}],\"internalType\":\"structQuestions.PriceRule\",\"name\":\"price\",\"type\":\"tuple\"}],\"internalType\":\"structQuestions.Terms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"register\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"key\",\"type\":\"bytes32\"}],\"name\":\"stateOf\",\"outputs\":[{\"components\":[{\"internalType\":\"enumQuestions.Stage\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"},{\"internalType\":\"uint40\",\"name\":\"decidedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint16\",\"name\":\"attested\",\"type\":\"uint16\"}],\"internalType\":\"structQuestions.State\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"keys\",\"type\":\"bytes32[]\"}],\"name\":\"statesOf\",\"outputs\":[{\"components\":[{\"internalType\":\"enumQuestions.Stage\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"outcome\",\"type\":\"uint8\"},{\"internalType\":\"uint40\",\"name\":\"decidedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint16\",\"name\":\"attested\",\"type\":\"uint16\"}],\"internalType\":\"structQuestions.State[]\",\"name\":\"states\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"publisher\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"record\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"domain\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"closes\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"deadline\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"outcomes\",\"type\":\"uint8\"},{\"internalType\":\"address[]\",\"name\":\"sentinels\",\"type\":\"address[]\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"feed\",\"type\":\"bytes32\"},{\"internalType\":\"uint40\",\"name\":\"time\",\"type\":\"uint40\"},{\"internalType\":\"int64\",\"name\":\"threshold\",\"type\":\"int64\"},{\"internalType\":\"bool\",\"name\":\"below\",\"type\":\"bool\"}],\"internalType\":\"structQuestions.PriceRule\",\"name\":\"price\",\"type\":\"tuple\"}],\"internalType\":\"structQuestions.Terms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes[]\",\"name\":\"update\",\"type\":\"bytes[]\"}],\"name\":\"submitPrice\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"}]",
	ID:  "9a3757ee0f8e859bf3ba7fd0a35914801e",
	Bin: "0x60a034607357601f61190938819003918201601f19168301916001600160401b03831184841017607757808492602094604052833981010312607357516001600160a01b038116810360735760805260405161187d908161008c8239608051818181609d015281816105ef0152610b890152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f5f3560e01c80631e897afb14610f0e578063388a6466146109e357806364482ac4146109b55780638e263eae146106e5578063a57fc5a214610226578063c9718b0b146101d2578063f8b72a0b146100c45763f98d06f014610071575f80fd5b346100c157806003193601126100c157602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b80fd5b50346100c15760206003193601126100c15760043567ffffffffffffffff81116101ce576100f690369060040161106b565b90610100826111a1565b9161010e604051938461117e565b808352601f1961011d826111a1565b01845b8181106101b7575050835b818110610184578385604051918291602083016020845282518091526020604085019301915b81811061015f575050500390f35b9193509160206101408261017660019488516110bf565b019401910191849392610151565b8061019b61019560019385876113f9565b356112d6565b6101a582876111f3565b526101b081866111f3565b500161012b565b6020906101c261128c565b82828801015201610120565b5080fd5b50346100c15760406003193601126100c1576101ec61109c565b906024359067ffffffffffffffff82116100c15761014060031983360301126100c157602061021e600484018561142a565b604051908152f35b50346100c15760206003193601126100c1576004359067ffffffffffffffff82116100c1578160040161014060031984360301126101ce5760848301600260ff61026f83611397565b161015806106cf575b156106a757604484019364ffffffffff61029186611207565b16421080610681575b1561054d5760c481013561058d5760a481016102b681856113a5565b905015159081610575575b501561054d579390935b60a481019160015b6102dd84866113a5565b90508110156103c1576102f084866113a5565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff83019183831161039457916103299161032e936113f9565b611409565b73ffffffffffffffffffffffffffffffffffffffff8061035b610329856103558a8c6113a5565b906113f9565b169116101561036c576001016102d3565b6004867f8dc59921000000000000000000000000000000000000000000000000000000008152fd5b6024897f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b85838389886103d0813361142a565b9283865285602052604086209283549164ffffffffff8360a01c16610525579160029391877fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff0000000000000000000000000000000000000000000000000000000000006104977dffffffffff0000000000000000000000000000000000000000000000000061048d606478ffffffffff000000000000000000000000000000000000000061048260249c611207565b60a01b169601611207565b60c81b1694611397565b60f01b16937fffff0000000000000000000000000000000000000000000000000000000000007fffff00000000000000000000ffffffffffffffffffffffffffffffffffffffff3316911617161717178455359485600185015501359101556040519182527fd92db819e1489b1bc4fbd34e0f9138db597a142b11bcfa8b1e5c473505c0255360203393a380f35b6004887f3a81d6fc000000000000000000000000000000000000000000000000000000008152fd5b6004847f8dc59921000000000000000000000000000000000000000000000000000000008152fd5b600f915061058390856113a5565b905011155f6102c1565b61059a60a48201846113a5565b9050158061066c575b1561054d576105b185611207565b60e482019064ffffffffff806105c684611207565b16911611159081610645575b501561054d5773ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163b1561061d579390936102cb565b6004847f3d1e0cbf000000000000000000000000000000000000000000000000000000008152fd5b61064f9150611207565b64ffffffffff8061066260648501611207565b169116105f6105d2565b50600260ff61067a84611397565b16146105a3565b5061068b85611207565b64ffffffffff8061069e60648501611207565b1691161061029a565b6004837f8dc59921000000000000000000000000000000000000000000000000000000008152fd5b50601060ff6106dd83611397565b161115610278565b50346109b15760606003193601126109b1576106ff61109c565b60243567ffffffffffffffff81116109b157806004019061014060031982360301126109b1576044359160ff8316938484036109b1578161073f9161142a565b93845f525f60205260405f2092835464ffffffffff8160a01c16421015908161099d575b50156109755760ff61077760848301611397565b16821161094d5760a40192600361079761079186866113a5565b9061180c565b9101918254918260281c61ffff828216166109255761ffff8066ffff0000000000931691161760281b16908660021b926103fc60fc8516941684036108f85768ffffffffffffffffff6001851b1668ffffffffffffffffff847fffffffffffffffffffffffffffffffffffffffffffffffffff0000ffffffffff84161760381c16019168ffffffffffffffffff83116108f8575f936fffffffffffffffffff0000000000000064ffffffffff9460381b16907fffffffffffffffffffffffffffffffff0000000000000000000000ffffffffff84161717809655604051908152897fb0b7369ce5c4f5ca2a341d8d3fa7d7357d7d35d2dcc0f276c15a526f644ef35360203393a316171593846108c3575b505050506108b4578280f35b6108bd9161170a565b5f808280f35b601e93975068ffffffffffffffffff919294506108e1905f986113a5565b94905060381c16901c60011b16115f8080806108a8565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7f35d90805000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f738779ef000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fce634529000000000000000000000000000000000000000000000000000000005f5260045ffd5b64ffffffffff915060c81c1642105f610763565b5f80fd5b346109b15760206003193601126109b1576101406109d46004356112d6565b6109e160405180926110bf565bf35b60606003193601126109b1576109f761109c565b6024359067ffffffffffffffff82116109b15761014060031983360301126109b15760443567ffffffffffffffff81116109b157610a3c610a4991369060040161106b565b919092846004019061142a565b9160c484013580151580610ebc575b15610e9457604092835190610a6d858361117e565b600182526020820192601f198601368537610a87836111b9565b5260e4870190603c64ffffffffff610aa7610aa185611207565b94611207565b16019264ffffffffff84116108f857949293919086519586947faccca7f90000000000000000000000000000000000000000000000000000000086528260848701608060048901525260a4860160a48460051b88010193825f907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1813603015b838310610dfe5750505050505060209060031986840301602487015251918281520192905f5b818110610de5575050509064ffffffffff5f9481859416604485015216606483015203813473ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165af1908115610ddb575f91610cca575b50610bc56020916111b9565b51015190815160070b90610104850135908160070b8092036109b157600883918395015160030b01917fffffffffffffffffffffffffffffffffffffffffffffffffffffffff800000008312637fffffff8413176108f857600383900b5f8112610c7e5750505061012491610c4263ffffffff610c4893166115e6565b906116cc565b935b01359283151584036109b157610c6e9315610c7857125b15610c705760019061170a565b005b60029061170a565b13610c61565b925092509492507fffffffffffffffffffffffffffffffffffffffffffffffffffffffff8000000081146108f85761012491610c4263ffffffff610cc4935f03166115e6565b91610c4a565b90503d805f833e610cdb818361117e565b8101906020818303126109b15780519067ffffffffffffffff82116109b1570181601f820112156109b157805191610d12836111a1565b92610d1f8551948561117e565b80845260206101208186019202840101928284116109b157602001905b838210610d4f5750505050610bc5610bb9565b610120828403126109b157855190606082019082821067ffffffffffffffff831117610dae5761012092602092895284518152610d8e86848701611219565b83820152610d9f8660a08701611219565b89820152815201910190610d3c565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b82513d5f823e3d90fd5b8251855287955060209485019490920191600101610b4d565b9193959690929497989a997fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff5c9082030186528735828112156109b1578301906020823592019167ffffffffffffffff81116109b15780360383136109b157602082601f19601f8480600198869897879852868601375f8582860101520116010199019601930190918b999a989796959492610b27565b7f28b8b6da000000000000000000000000000000000000000000000000000000005f5260045ffd5b50835f525f602052610ed060405f20611586565b6005811015610ee157600214610a58565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b346109b15760206003193601126109b15760043567ffffffffffffffff81116109b157610f3f90369060040161106b565b905f907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301915b83811015610c6e578060051b820135838112156109b157820180359067ffffffffffffffff82116109b15760200181360381136109b157815f92918392604051928392833781018381520390305af4903d15611060573d67ffffffffffffffff8111610dae5760019260405191610fea6020601f19601f840116018461117e565b82523d5f602084013e5b15611001575b5001610f69565b602060607f3c9fe7f13c061e57a9cf52d8fb10e81f270320539319daa591a0352a7eb44be692601f19601f6040519485938885526040828601528051918291826040880152018686015e5f85828601015201168101030190a185610ffa565b600191606090610ff4565b9181601f840112156109b15782359167ffffffffffffffff83116109b1576020808501948460051b0101116109b157565b6004359073ffffffffffffffffffffffffffffffffffffffff821682036109b157565b8051906005821015610ee15761012061ffff918193855273ffffffffffffffffffffffffffffffffffffffff6020820151166020860152604081015160408601526060810151606086015264ffffffffff608082015116608086015264ffffffffff60a08201511660a086015260ff60c08201511660c086015260ff60e08201511660e086015264ffffffffff61010082015116610100860152015116910152565b610140810190811067ffffffffffffffff821117610dae57604052565b90601f601f19910116810190811067ffffffffffffffff821117610dae57604052565b67ffffffffffffffff8111610dae5760051b60200190565b8051156111c65760200190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b80518210156111c65760209160051b010190565b3564ffffffffff811681036109b15790565b91908260809103126109b1576040516080810181811067ffffffffffffffff821117610dae57604052809280518060070b81036109b1578252602081015167ffffffffffffffff811681036109b157602083015260408101518060030b81036109b1576040830152606090810151910152565b6040519061129982611161565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b6112de61128c565b505f525f60205260405f206112f281611586565b81549160018101549260036002830154920154916040519461131386611161565b6005851015610ee15761ffff94865273ffffffffffffffffffffffffffffffffffffffff831660208701526040860152606085015264ffffffffff8160a01c16608085015264ffffffffff8160c81c1660a085015260ff8160f01c1660c085015260f81c60e084015264ffffffffff811661010084015260281c1661012082015290565b3560ff811681036109b15790565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1813603018212156109b1570180359067ffffffffffffffff82116109b157602001918160051b360383136109b157565b91908110156111c65760051b0190565b3573ffffffffffffffffffffffffffffffffffffffff811681036109b15790565b9061143860a08201826113a5565b604051908160208101938490925f905b80821061154a575050611464925003601f19810183528261117e565b5190209061147460408201611207565b9160ff61148360608401611207565b64ffffffffff61149560808601611397565b91816040519773ffffffffffffffffffffffffffffffffffffffff60208a019a168a52873560408a0152602088013560608a01521660808801521660a08601521660c084015260e083015260c081013561010083015260e081013564ffffffffff81168091036109b157610120830152610100810135908160070b8092036109b1576101209161014084015201358015158091036109b15761016082015261016081526115446101808261117e565b51902090565b9190925083359073ffffffffffffffffffffffffffffffffffffffff82168092036109b157602081600193829352019401920184929391611448565b80549064ffffffffff8260a01c169081156115df576003015464ffffffffff166115d15742106115cb5760c81c64ffffffffff164210156115c657600290565b600490565b50600190565b5060f81c156115c657600390565b5050505f90565b8080156116c5576001146116bf57600190600181166116b6575b60011c906064915b6001811161166f5750817f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0481115f8213166108f857817f80000000000000000000000000000000000000000000000000000000000000000581125f8212166108f8570290565b91807f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0481116108f857600183166116ad575b80029160011c611608565b809102906116a2565b600a9150611600565b50600a90565b5050600190565b81810292915f82127f80000000000000000000000000000000000000000000000000000000000000008214166108f85781840514901517156108f857565b805f525f60205260405f209160ff81167fff0000000000000000000000000000000000000000000000000000000000000084549260f81b167effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff831617938481556003810164ffffffffff42167fffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000000825416179055816117a9575b5050505050565b7f82edd33274b2be784cbfc3edf4e8434adf34d007c1cb7fc56d6887adc95e03749260609260ff600273ffffffffffffffffffffffffffffffffffffffff9401549760405198895260f01c16602088015260408701521693a35f808080806117a2565b5f5b82811061183d577f9f8f9531000000000000000000000000000000000000000000000000000000005f5260045ffd5b3373ffffffffffffffffffffffffffffffffffffffff6118616103298487876113f9565b161461186f5760010161180e565b61ffff9250600191501b169056",
}

// Questions is an auto generated Go binding around an Ethereum contract.
type Questions struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Questions) GetABI() abi.ABI {
	return c.abi
}

// NewQuestions creates a new instance of Questions.
func NewQuestions() *Questions {
	parsed, err := QuestionsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Questions{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Questions) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pyth_) returns()
func (questions *Questions) PackConstructor(pyth_ common.Address) []byte {
	enc, err := questions.abi.Pack("", pyth_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAttest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e263eae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function attest(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms, uint8 outcome) returns()
func (questions *Questions) PackAttest(publisher common.Address, terms QuestionsTerms, outcome uint8) []byte {
	enc, err := questions.abi.Pack("attest", publisher, terms, outcome)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAttest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e263eae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function attest(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms, uint8 outcome) returns()
func (questions *Questions) TryPackAttest(publisher common.Address, terms QuestionsTerms, outcome uint8) ([]byte, error) {
	return questions.abi.Pack("attest", publisher, terms, outcome)
}

// PackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function batch(bytes[] calls) returns()
func (questions *Questions) PackBatch(calls [][]byte) []byte {
	enc, err := questions.abi.Pack("batch", calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e897afb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function batch(bytes[] calls) returns()
func (questions *Questions) TryPackBatch(calls [][]byte) ([]byte, error) {
	return questions.abi.Pack("batch", calls)
}

// PackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9718b0b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function keyOf(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms) pure returns(bytes32)
func (questions *Questions) PackKeyOf(publisher common.Address, terms QuestionsTerms) []byte {
	enc, err := questions.abi.Pack("keyOf", publisher, terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9718b0b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function keyOf(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms) pure returns(bytes32)
func (questions *Questions) TryPackKeyOf(publisher common.Address, terms QuestionsTerms) ([]byte, error) {
	return questions.abi.Pack("keyOf", publisher, terms)
}

// UnpackKeyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc9718b0b.
//
// Solidity: function keyOf(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms) pure returns(bytes32)
func (questions *Questions) UnpackKeyOf(data []byte) ([32]byte, error) {
	out, err := questions.abi.Unpack("keyOf", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackPyth is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf98d06f0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pyth() view returns(address)
func (questions *Questions) PackPyth() []byte {
	enc, err := questions.abi.Pack("pyth")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPyth is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf98d06f0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pyth() view returns(address)
func (questions *Questions) TryPackPyth() ([]byte, error) {
	return questions.abi.Pack("pyth")
}

// UnpackPyth is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf98d06f0.
//
// Solidity: function pyth() view returns(address)
func (questions *Questions) UnpackPyth(data []byte) (common.Address, error) {
	out, err := questions.abi.Unpack("pyth", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa57fc5a2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register((bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms) returns()
func (questions *Questions) PackRegister(terms QuestionsTerms) []byte {
	enc, err := questions.abi.Pack("register", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa57fc5a2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register((bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms) returns()
func (questions *Questions) TryPackRegister(terms QuestionsTerms) ([]byte, error) {
	return questions.abi.Pack("register", terms)
}

// PackStateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x64482ac4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function stateOf(bytes32 key) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16))
func (questions *Questions) PackStateOf(key [32]byte) []byte {
	enc, err := questions.abi.Pack("stateOf", key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x64482ac4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function stateOf(bytes32 key) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16))
func (questions *Questions) TryPackStateOf(key [32]byte) ([]byte, error) {
	return questions.abi.Pack("stateOf", key)
}

// UnpackStateOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x64482ac4.
//
// Solidity: function stateOf(bytes32 key) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16))
func (questions *Questions) UnpackStateOf(data []byte) (QuestionsState, error) {
	out, err := questions.abi.Unpack("stateOf", data)
	if err != nil {
		return *new(QuestionsState), err
	}
	out0 := *abi.ConvertType(out[0], new(QuestionsState)).(*QuestionsState)
	return out0, nil
}

// PackStatesOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8b72a0b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function statesOf(bytes32[] keys) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16)[] states)
func (questions *Questions) PackStatesOf(keys [][32]byte) []byte {
	enc, err := questions.abi.Pack("statesOf", keys)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatesOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8b72a0b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function statesOf(bytes32[] keys) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16)[] states)
func (questions *Questions) TryPackStatesOf(keys [][32]byte) ([]byte, error) {
	return questions.abi.Pack("statesOf", keys)
}

// UnpackStatesOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf8b72a0b.
//
// Solidity: function statesOf(bytes32[] keys) view returns((uint8,address,bytes32,bytes32,uint40,uint40,uint8,uint8,uint40,uint16)[] states)
func (questions *Questions) UnpackStatesOf(data []byte) ([]QuestionsState, error) {
	out, err := questions.abi.Unpack("statesOf", data)
	if err != nil {
		return *new([]QuestionsState), err
	}
	out0 := *abi.ConvertType(out[0], new([]QuestionsState)).(*[]QuestionsState)
	return out0, nil
}

// PackSubmitPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x388a6466.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submitPrice(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms, bytes[] update) payable returns()
func (questions *Questions) PackSubmitPrice(publisher common.Address, terms QuestionsTerms, update [][]byte) []byte {
	enc, err := questions.abi.Pack("submitPrice", publisher, terms, update)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmitPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x388a6466.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submitPrice(address publisher, (bytes32,bytes32,uint40,uint40,uint8,address[],(bytes32,uint40,int64,bool)) terms, bytes[] update) payable returns()
func (questions *Questions) TryPackSubmitPrice(publisher common.Address, terms QuestionsTerms, update [][]byte) ([]byte, error) {
	return questions.abi.Pack("submitPrice", publisher, terms, update)
}

// QuestionsAttested represents a Attested event raised by the Questions contract.
type QuestionsAttested struct {
	Question [32]byte
	Sentinel common.Address
	Outcome  uint8
	Raw      *types.Log // Blockchain specific contextual infos
}

const QuestionsAttestedEventName = "Attested"

// ContractEventName returns the user-defined event name.
func (QuestionsAttested) ContractEventName() string {
	return QuestionsAttestedEventName
}

// UnpackAttestedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Attested(bytes32 indexed question, address indexed sentinel, uint8 outcome)
func (questions *Questions) UnpackAttestedEvent(log *types.Log) (*QuestionsAttested, error) {
	event := "Attested"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != questions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(QuestionsAttested)
	if len(log.Data) > 0 {
		if err := questions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range questions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// QuestionsDecided represents a Decided event raised by the Questions contract.
type QuestionsDecided struct {
	Question  [32]byte
	Publisher common.Address
	Domain    [32]byte
	Outcomes  uint8
	Outcome   uint8
	Raw       *types.Log // Blockchain specific contextual infos
}

const QuestionsDecidedEventName = "Decided"

// ContractEventName returns the user-defined event name.
func (QuestionsDecided) ContractEventName() string {
	return QuestionsDecidedEventName
}

// UnpackDecidedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Decided(bytes32 indexed question, address indexed publisher, bytes32 domain, uint8 outcomes, uint8 outcome)
func (questions *Questions) UnpackDecidedEvent(log *types.Log) (*QuestionsDecided, error) {
	event := "Decided"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != questions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(QuestionsDecided)
	if len(log.Data) > 0 {
		if err := questions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range questions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// QuestionsRegistered represents a Registered event raised by the Questions contract.
type QuestionsRegistered struct {
	Question  [32]byte
	Publisher common.Address
	Record    [32]byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const QuestionsRegisteredEventName = "Registered"

// ContractEventName returns the user-defined event name.
func (QuestionsRegistered) ContractEventName() string {
	return QuestionsRegisteredEventName
}

// UnpackRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Registered(bytes32 indexed question, address indexed publisher, bytes32 record)
func (questions *Questions) UnpackRegisteredEvent(log *types.Log) (*QuestionsRegistered, error) {
	event := "Registered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != questions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(QuestionsRegistered)
	if len(log.Data) > 0 {
		if err := questions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range questions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// QuestionsSkipped represents a Skipped event raised by the Questions contract.
type QuestionsSkipped struct {
	Index  *big.Int
	Reason []byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const QuestionsSkippedEventName = "Skipped"

// ContractEventName returns the user-defined event name.
func (QuestionsSkipped) ContractEventName() string {
	return QuestionsSkippedEventName
}

// UnpackSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Skipped(uint256 index, bytes reason)
func (questions *Questions) UnpackSkippedEvent(log *types.Log) (*QuestionsSkipped, error) {
	event := "Skipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != questions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(QuestionsSkipped)
	if len(log.Data) > 0 {
		if err := questions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range questions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (questions *Questions) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], questions.abi.Errors["AlreadyAttested"].ID.Bytes()[:4]) {
		return questions.UnpackAlreadyAttestedError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["AlreadyRegistered"].ID.Bytes()[:4]) {
		return questions.UnpackAlreadyRegisteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["BadTerms"].ID.Bytes()[:4]) {
		return questions.UnpackBadTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["NoPythOnThisChain"].ID.Bytes()[:4]) {
		return questions.UnpackNoPythOnThisChainError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["NoSuchOutcome"].ID.Bytes()[:4]) {
		return questions.UnpackNoSuchOutcomeError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["NotAwaitingAttestation"].ID.Bytes()[:4]) {
		return questions.UnpackNotAwaitingAttestationError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["NotAwaitingPrice"].ID.Bytes()[:4]) {
		return questions.UnpackNotAwaitingPriceError(raw[4:])
	}
	if bytes.Equal(raw[:4], questions.abi.Errors["NotItsSentinel"].ID.Bytes()[:4]) {
		return questions.UnpackNotItsSentinelError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// QuestionsAlreadyAttested represents a AlreadyAttested error raised by the Questions contract.
type QuestionsAlreadyAttested struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyAttested()
func QuestionsAlreadyAttestedErrorID() common.Hash {
	return common.HexToHash("0x35d90805a5fbe56fbda37791516ccf4edce05e235ef9c358af24fe6086d2e971")
}

// UnpackAlreadyAttestedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyAttested()
func (questions *Questions) UnpackAlreadyAttestedError(raw []byte) (*QuestionsAlreadyAttested, error) {
	out := new(QuestionsAlreadyAttested)
	if err := questions.abi.UnpackIntoInterface(out, "AlreadyAttested", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsAlreadyRegistered represents a AlreadyRegistered error raised by the Questions contract.
type QuestionsAlreadyRegistered struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyRegistered()
func QuestionsAlreadyRegisteredErrorID() common.Hash {
	return common.HexToHash("0x3a81d6fc79a5635b1f06f5006b0b65f8bc72a09a41893acedbabc02c660943ca")
}

// UnpackAlreadyRegisteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyRegistered()
func (questions *Questions) UnpackAlreadyRegisteredError(raw []byte) (*QuestionsAlreadyRegistered, error) {
	out := new(QuestionsAlreadyRegistered)
	if err := questions.abi.UnpackIntoInterface(out, "AlreadyRegistered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsBadTerms represents a BadTerms error raised by the Questions contract.
type QuestionsBadTerms struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTerms()
func QuestionsBadTermsErrorID() common.Hash {
	return common.HexToHash("0x8dc599212cab654299a2bf31d0baab479b0ef032e5276a7206a05bbb2910ec06")
}

// UnpackBadTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTerms()
func (questions *Questions) UnpackBadTermsError(raw []byte) (*QuestionsBadTerms, error) {
	out := new(QuestionsBadTerms)
	if err := questions.abi.UnpackIntoInterface(out, "BadTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsNoPythOnThisChain represents a NoPythOnThisChain error raised by the Questions contract.
type QuestionsNoPythOnThisChain struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoPythOnThisChain()
func QuestionsNoPythOnThisChainErrorID() common.Hash {
	return common.HexToHash("0x3d1e0cbf22e3723f3955e9123cf7c3929fdb2c14ced7126d9f029fe852b32ba9")
}

// UnpackNoPythOnThisChainError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoPythOnThisChain()
func (questions *Questions) UnpackNoPythOnThisChainError(raw []byte) (*QuestionsNoPythOnThisChain, error) {
	out := new(QuestionsNoPythOnThisChain)
	if err := questions.abi.UnpackIntoInterface(out, "NoPythOnThisChain", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsNoSuchOutcome represents a NoSuchOutcome error raised by the Questions contract.
type QuestionsNoSuchOutcome struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSuchOutcome()
func QuestionsNoSuchOutcomeErrorID() common.Hash {
	return common.HexToHash("0x738779ef2aa512a8128ec477aed41273ff8379f5e0b894e734822e0cf08bfc0c")
}

// UnpackNoSuchOutcomeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSuchOutcome()
func (questions *Questions) UnpackNoSuchOutcomeError(raw []byte) (*QuestionsNoSuchOutcome, error) {
	out := new(QuestionsNoSuchOutcome)
	if err := questions.abi.UnpackIntoInterface(out, "NoSuchOutcome", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsNotAwaitingAttestation represents a NotAwaitingAttestation error raised by the Questions contract.
type QuestionsNotAwaitingAttestation struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAwaitingAttestation()
func QuestionsNotAwaitingAttestationErrorID() common.Hash {
	return common.HexToHash("0xce634529508760cc91e28e25e2f46c9270a2025187e302c20d689bbac4e82111")
}

// UnpackNotAwaitingAttestationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAwaitingAttestation()
func (questions *Questions) UnpackNotAwaitingAttestationError(raw []byte) (*QuestionsNotAwaitingAttestation, error) {
	out := new(QuestionsNotAwaitingAttestation)
	if err := questions.abi.UnpackIntoInterface(out, "NotAwaitingAttestation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsNotAwaitingPrice represents a NotAwaitingPrice error raised by the Questions contract.
type QuestionsNotAwaitingPrice struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAwaitingPrice()
func QuestionsNotAwaitingPriceErrorID() common.Hash {
	return common.HexToHash("0x28b8b6dac2593540dcde4f8d2f1b0bde2639e6f096657b407e918063dd58719f")
}

// UnpackNotAwaitingPriceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAwaitingPrice()
func (questions *Questions) UnpackNotAwaitingPriceError(raw []byte) (*QuestionsNotAwaitingPrice, error) {
	out := new(QuestionsNotAwaitingPrice)
	if err := questions.abi.UnpackIntoInterface(out, "NotAwaitingPrice", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuestionsNotItsSentinel represents a NotItsSentinel error raised by the Questions contract.
type QuestionsNotItsSentinel struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotItsSentinel()
func QuestionsNotItsSentinelErrorID() common.Hash {
	return common.HexToHash("0x9f8f9531fc446b11c5e95e25c3a11f674dfd8e9b07f7de8e4fbc9001de5a85be")
}

// UnpackNotItsSentinelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotItsSentinel()
func (questions *Questions) UnpackNotItsSentinelError(raw []byte) (*QuestionsNotItsSentinel, error) {
	out := new(QuestionsNotItsSentinel)
	if err := questions.abi.UnpackIntoInterface(out, "NotItsSentinel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReputationRegistryMetaData contains all meta data concerning the ReputationRegistry contract.
var ReputationRegistryMetaData = bind.MetaData{
	ABI: "[{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"int128\",\"name\":\"value\",\"type\":\"int128\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"valueDecimals\",\"type\":\"uint8\"},{\"indexed\":true,\"internalType\":\"string\",\"name\":\"indexedTag1\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"endpoint\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"feedbackURI\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"feedbackHash\",\"type\":\"bytes32\"}],\"name\":\"NewFeedback\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"}],\"name\":\"getLastIndex\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"int128\",\"name\":\"value\",\"type\":\"int128\"},{\"internalType\":\"uint8\",\"name\":\"valueDecimals\",\"type\":\"uint8\"},{\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"endpoint\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"feedbackURI\",\"type\":\"string\"},{\"internalType\":\"bytes32\",\"name\":\"feedbackHash\",\"type\":\"bytes32\"}],\"name\":\"giveFeedback\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "e0d3878493253c95a371d68d9ad5fa8c22",
}

// ReputationRegistry is an auto generated Go binding around an Ethereum contract.
type ReputationRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ReputationRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewReputationRegistry creates a new instance of ReputationRegistry.
func NewReputationRegistry() *ReputationRegistry {
	parsed, err := ReputationRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ReputationRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ReputationRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackGetLastIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2d81759.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getLastIndex(uint256 agentId, address client) view returns(uint64)
func (reputationRegistry *ReputationRegistry) PackGetLastIndex(agentId *big.Int, client common.Address) []byte {
	enc, err := reputationRegistry.abi.Pack("getLastIndex", agentId, client)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetLastIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2d81759.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getLastIndex(uint256 agentId, address client) view returns(uint64)
func (reputationRegistry *ReputationRegistry) TryPackGetLastIndex(agentId *big.Int, client common.Address) ([]byte, error) {
	return reputationRegistry.abi.Pack("getLastIndex", agentId, client)
}

// UnpackGetLastIndex is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf2d81759.
//
// Solidity: function getLastIndex(uint256 agentId, address client) view returns(uint64)
func (reputationRegistry *ReputationRegistry) UnpackGetLastIndex(data []byte) (uint64, error) {
	out, err := reputationRegistry.abi.Unpack("getLastIndex", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackGiveFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c036a7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function giveFeedback(uint256 agentId, int128 value, uint8 valueDecimals, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash) returns()
func (reputationRegistry *ReputationRegistry) PackGiveFeedback(agentId *big.Int, value *big.Int, valueDecimals uint8, tag1 string, tag2 string, endpoint string, feedbackURI string, feedbackHash [32]byte) []byte {
	enc, err := reputationRegistry.abi.Pack("giveFeedback", agentId, value, valueDecimals, tag1, tag2, endpoint, feedbackURI, feedbackHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGiveFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c036a7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function giveFeedback(uint256 agentId, int128 value, uint8 valueDecimals, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash) returns()
func (reputationRegistry *ReputationRegistry) TryPackGiveFeedback(agentId *big.Int, value *big.Int, valueDecimals uint8, tag1 string, tag2 string, endpoint string, feedbackURI string, feedbackHash [32]byte) ([]byte, error) {
	return reputationRegistry.abi.Pack("giveFeedback", agentId, value, valueDecimals, tag1, tag2, endpoint, feedbackURI, feedbackHash)
}

// ReputationRegistryNewFeedback represents a NewFeedback event raised by the ReputationRegistry contract.
type ReputationRegistryNewFeedback struct {
	AgentId       *big.Int
	ClientAddress common.Address
	FeedbackIndex uint64
	Value         *big.Int
	ValueDecimals uint8
	IndexedTag1   common.Hash
	Tag1          string
	Tag2          string
	Endpoint      string
	FeedbackURI   string
	FeedbackHash  [32]byte
	Raw           *types.Log // Blockchain specific contextual infos
}

const ReputationRegistryNewFeedbackEventName = "NewFeedback"

// ContractEventName returns the user-defined event name.
func (ReputationRegistryNewFeedback) ContractEventName() string {
	return ReputationRegistryNewFeedbackEventName
}

// UnpackNewFeedbackEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event NewFeedback(uint256 indexed agentId, address indexed clientAddress, uint64 feedbackIndex, int128 value, uint8 valueDecimals, string indexed indexedTag1, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash)
func (reputationRegistry *ReputationRegistry) UnpackNewFeedbackEvent(log *types.Log) (*ReputationRegistryNewFeedback, error) {
	event := "NewFeedback"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != reputationRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReputationRegistryNewFeedback)
	if len(log.Data) > 0 {
		if err := reputationRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range reputationRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SmartWalletMetaData contains all meta data concerning the SmartWallet contract.
var SmartWalletMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"signer\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"isValidSignature\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"\",\"type\":\"bytes4\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"turnSpiteful\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"turnTwoFaced\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "1577bf45f27a6751843a6aa345f638693f",
	Bin: "0x60a034606657601f61059e38819003918201601f19168301916001600160401b03831184841017606a57808492602094604052833981010312606657516001600160a01b038116810360665760805260405161051f908161007f8239608051816102d70152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c9081631626ba7e146100f55750806339f2d3b81461009b57637917dd6f1461003c575f80fd5b34610097575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610097575f80547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ff16610100179055005b5f80fd5b34610097575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610097575f80547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00166001179055005b346100975760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100975760243567ffffffffffffffff811161009757366023820112156100975780600401359067ffffffffffffffff8211610097573660248383010111610097575f5460ff8116908115915b808361035c575b61016d57505050811561032f577fff0000000000000000000000000000000000000000000000000000000000000060248201351615928361020f575b5050505f146102075760207f1626ba7e000000000000000000000000000000000000000000000000000000005b7fffffffff0000000000000000000000000000000000000000000000000000000060405191168152f35b60205f6101dd565b9091809350600111610097577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff83019167ffffffffffffffff8311610302577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0603f81601e870116011682019082821067ffffffffffffffff831117610302576102bf946102b6946025601f935f9560405282875201602086013783010152600435610373565b909291926103ad565b73ffffffffffffffffffffffffffffffffffffffff807f0000000000000000000000000000000000000000000000000000000000000000169116148180806101b0565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b5060ff8260081c16801561017457503a1515610174565b81519190604183036103a35761039c9250602082015190606060408401519301515f1a90610485565b9192909190565b50505f9160029190565b600481101561045857806103bf575050565b600181036103ef577ff645eedf000000000000000000000000000000000000000000000000000000005f5260045ffd5b6002810361042357507ffce698f7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60031461042d5750565b7fd78bce0c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411610514579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610509575f5173ffffffffffffffffffffffffffffffffffffffff8116156104ff57905f905f90565b505f906001905f90565b6040513d5f823e3d90fd5b5050505f916003919056",
}

// SmartWallet is an auto generated Go binding around an Ethereum contract.
type SmartWallet struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SmartWallet) GetABI() abi.ABI {
	return c.abi
}

// NewSmartWallet creates a new instance of SmartWallet.
func NewSmartWallet() *SmartWallet {
	parsed, err := SmartWalletMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SmartWallet{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SmartWallet) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address signer) returns()
func (smartWallet *SmartWallet) PackConstructor(signer common.Address) []byte {
	enc, err := smartWallet.abi.Pack("", signer)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) PackIsValidSignature(digest [32]byte, signature []byte) []byte {
	enc, err := smartWallet.abi.Pack("isValidSignature", digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) TryPackIsValidSignature(digest [32]byte, signature []byte) ([]byte, error) {
	return smartWallet.abi.Pack("isValidSignature", digest, signature)
}

// UnpackIsValidSignature is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1626ba7e.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) UnpackIsValidSignature(data []byte) ([4]byte, error) {
	out, err := smartWallet.abi.Unpack("isValidSignature", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackTurnSpiteful is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39f2d3b8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function turnSpiteful() returns()
func (smartWallet *SmartWallet) PackTurnSpiteful() []byte {
	enc, err := smartWallet.abi.Pack("turnSpiteful")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTurnSpiteful is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39f2d3b8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function turnSpiteful() returns()
func (smartWallet *SmartWallet) TryPackTurnSpiteful() ([]byte, error) {
	return smartWallet.abi.Pack("turnSpiteful")
}

// PackTurnTwoFaced is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7917dd6f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function turnTwoFaced() returns()
func (smartWallet *SmartWallet) PackTurnTwoFaced() []byte {
	enc, err := smartWallet.abi.Pack("turnTwoFaced")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTurnTwoFaced is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7917dd6f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function turnTwoFaced() returns()
func (smartWallet *SmartWallet) TryPackTurnTwoFaced() ([]byte, error) {
	return smartWallet.abi.Pack("turnTwoFaced")
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (smartWallet *SmartWallet) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], smartWallet.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return smartWallet.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], smartWallet.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return smartWallet.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], smartWallet.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return smartWallet.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SmartWalletECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the SmartWallet contract.
type SmartWalletECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func SmartWalletECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (smartWallet *SmartWallet) UnpackECDSAInvalidSignatureError(raw []byte) (*SmartWalletECDSAInvalidSignature, error) {
	out := new(SmartWalletECDSAInvalidSignature)
	if err := smartWallet.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SmartWalletECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the SmartWallet contract.
type SmartWalletECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func SmartWalletECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (smartWallet *SmartWallet) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*SmartWalletECDSAInvalidSignatureLength, error) {
	out := new(SmartWalletECDSAInvalidSignatureLength)
	if err := smartWallet.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SmartWalletECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the SmartWallet contract.
type SmartWalletECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func SmartWalletECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (smartWallet *SmartWallet) UnpackECDSAInvalidSignatureSError(raw []byte) (*SmartWalletECDSAInvalidSignatureS, error) {
	out := new(SmartWalletECDSAInvalidSignatureS)
	if err := smartWallet.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCMetaData contains all meta data concerning the USDC contract.
var USDCMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"allowance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientAllowance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientBalance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSpender\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"}],\"name\":\"AuthorizationCanceled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"}],\"name\":\"AuthorizationUsed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"DOMAIN_SEPARATOR\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"allowance\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"}],\"name\":\"authorizationState\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"blacklist\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"uint8\",\"name\":\"v\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"r\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"cancelAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"cancelAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"initialize\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"name\":\"isBlacklisted\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"mint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validAfter\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validBefore\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"receiveWithAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transfer\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validAfter\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validBefore\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"transferWithAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validAfter\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validBefore\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"uint8\",\"name\":\"v\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"r\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"transferWithAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"version\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "1436a4fdda086ebfd65583231641a16361",
}

// USDC is an auto generated Go binding around an Ethereum contract.
type USDC struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *USDC) GetABI() abi.ABI {
	return c.abi
}

// NewUSDC creates a new instance of USDC.
func NewUSDC() *USDC {
	parsed, err := USDCMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &USDC{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *USDC) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (uSDC *USDC) PackDOMAINSEPARATOR() []byte {
	enc, err := uSDC.abi.Pack("DOMAIN_SEPARATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (uSDC *USDC) TryPackDOMAINSEPARATOR() ([]byte, error) {
	return uSDC.abi.Pack("DOMAIN_SEPARATOR")
}

// UnpackDOMAINSEPARATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3644e515.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (uSDC *USDC) UnpackDOMAINSEPARATOR(data []byte) ([32]byte, error) {
	out, err := uSDC.abi.Unpack("DOMAIN_SEPARATOR", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (uSDC *USDC) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := uSDC.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (uSDC *USDC) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return uSDC.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (uSDC *USDC) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := uSDC.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (uSDC *USDC) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := uSDC.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (uSDC *USDC) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return uSDC.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (uSDC *USDC) UnpackApprove(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (uSDC *USDC) PackAuthorizationState(authorizer common.Address, nonce [32]byte) []byte {
	enc, err := uSDC.abi.Pack("authorizationState", authorizer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (uSDC *USDC) TryPackAuthorizationState(authorizer common.Address, nonce [32]byte) ([]byte, error) {
	return uSDC.abi.Pack("authorizationState", authorizer, nonce)
}

// UnpackAuthorizationState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe94a0102.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (uSDC *USDC) UnpackAuthorizationState(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("authorizationState", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (uSDC *USDC) PackBalanceOf(account common.Address) []byte {
	enc, err := uSDC.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (uSDC *USDC) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return uSDC.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (uSDC *USDC) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := uSDC.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackBlacklist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf9f92be4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function blacklist(address account) returns()
func (uSDC *USDC) PackBlacklist(account common.Address) []byte {
	enc, err := uSDC.abi.Pack("blacklist", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBlacklist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf9f92be4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function blacklist(address account) returns()
func (uSDC *USDC) TryPackBlacklist(account common.Address) ([]byte, error) {
	return uSDC.abi.Pack("blacklist", account)
}

// PackCancelAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a049a70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (uSDC *USDC) PackCancelAuthorization(authorizer common.Address, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := uSDC.abi.Pack("cancelAuthorization", authorizer, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a049a70.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (uSDC *USDC) TryPackCancelAuthorization(authorizer common.Address, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return uSDC.abi.Pack("cancelAuthorization", authorizer, nonce, v, r, s)
}

// PackCancelAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7b72899.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) PackCancelAuthorization0(authorizer common.Address, nonce [32]byte, signature []byte) []byte {
	enc, err := uSDC.abi.Pack("cancelAuthorization0", authorizer, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7b72899.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) TryPackCancelAuthorization0(authorizer common.Address, nonce [32]byte, signature []byte) ([]byte, error) {
	return uSDC.abi.Pack("cancelAuthorization0", authorizer, nonce, signature)
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (uSDC *USDC) PackDecimals() []byte {
	enc, err := uSDC.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (uSDC *USDC) TryPackDecimals() ([]byte, error) {
	return uSDC.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (uSDC *USDC) UnpackDecimals(data []byte) (uint8, error) {
	out, err := uSDC.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize() returns()
func (uSDC *USDC) PackInitialize() []byte {
	enc, err := uSDC.abi.Pack("initialize")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize() returns()
func (uSDC *USDC) TryPackInitialize() ([]byte, error) {
	return uSDC.abi.Pack("initialize")
}

// PackIsBlacklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfe575a87.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isBlacklisted(address ) view returns(bool)
func (uSDC *USDC) PackIsBlacklisted(arg0 common.Address) []byte {
	enc, err := uSDC.abi.Pack("isBlacklisted", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsBlacklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfe575a87.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isBlacklisted(address ) view returns(bool)
func (uSDC *USDC) TryPackIsBlacklisted(arg0 common.Address) ([]byte, error) {
	return uSDC.abi.Pack("isBlacklisted", arg0)
}

// UnpackIsBlacklisted is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfe575a87.
//
// Solidity: function isBlacklisted(address ) view returns(bool)
func (uSDC *USDC) UnpackIsBlacklisted(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("isBlacklisted", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 value) returns()
func (uSDC *USDC) PackMint(to common.Address, value *big.Int) []byte {
	enc, err := uSDC.abi.Pack("mint", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 value) returns()
func (uSDC *USDC) TryPackMint(to common.Address, value *big.Int) ([]byte, error) {
	return uSDC.abi.Pack("mint", to, value)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() pure returns(string)
func (uSDC *USDC) PackName() []byte {
	enc, err := uSDC.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() pure returns(string)
func (uSDC *USDC) TryPackName() ([]byte, error) {
	return uSDC.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() pure returns(string)
func (uSDC *USDC) UnpackName(data []byte) (string, error) {
	out, err := uSDC.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (uSDC *USDC) PackPause() []byte {
	enc, err := uSDC.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (uSDC *USDC) TryPackPause() ([]byte, error) {
	return uSDC.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (uSDC *USDC) PackPaused() []byte {
	enc, err := uSDC.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (uSDC *USDC) TryPackPaused() ([]byte, error) {
	return uSDC.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (uSDC *USDC) UnpackPaused(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88b7ab63.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) PackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) []byte {
	enc, err := uSDC.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88b7ab63.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) TryPackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) ([]byte, error) {
	return uSDC.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() pure returns(string)
func (uSDC *USDC) PackSymbol() []byte {
	enc, err := uSDC.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() pure returns(string)
func (uSDC *USDC) TryPackSymbol() ([]byte, error) {
	return uSDC.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() pure returns(string)
func (uSDC *USDC) UnpackSymbol(data []byte) (string, error) {
	out, err := uSDC.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (uSDC *USDC) PackTotalSupply() []byte {
	enc, err := uSDC.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (uSDC *USDC) TryPackTotalSupply() ([]byte, error) {
	return uSDC.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (uSDC *USDC) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := uSDC.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (uSDC *USDC) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := uSDC.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (uSDC *USDC) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return uSDC.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (uSDC *USDC) UnpackTransfer(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (uSDC *USDC) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := uSDC.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (uSDC *USDC) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return uSDC.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (uSDC *USDC) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := uSDC.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf092995.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) PackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) []byte {
	enc, err := uSDC.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf092995.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (uSDC *USDC) TryPackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) ([]byte, error) {
	return uSDC.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
}

// PackTransferWithAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (uSDC *USDC) PackTransferWithAuthorization0(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := uSDC.abi.Pack("transferWithAuthorization0", from, to, value, validAfter, validBefore, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (uSDC *USDC) TryPackTransferWithAuthorization0(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return uSDC.abi.Pack("transferWithAuthorization0", from, to, value, validAfter, validBefore, nonce, v, r, s)
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() view returns(string)
func (uSDC *USDC) PackVersion() []byte {
	enc, err := uSDC.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() view returns(string)
func (uSDC *USDC) TryPackVersion() ([]byte, error) {
	return uSDC.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() view returns(string)
func (uSDC *USDC) UnpackVersion(data []byte) (string, error) {
	out, err := uSDC.abi.Unpack("version", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// USDCApproval represents a Approval event raised by the USDC contract.
type USDCApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const USDCApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (USDCApproval) ContractEventName() string {
	return USDCApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (uSDC *USDC) UnpackApprovalEvent(log *types.Log) (*USDCApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != uSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(USDCApproval)
	if len(log.Data) > 0 {
		if err := uSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range uSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// USDCAuthorizationCanceled represents a AuthorizationCanceled event raised by the USDC contract.
type USDCAuthorizationCanceled struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const USDCAuthorizationCanceledEventName = "AuthorizationCanceled"

// ContractEventName returns the user-defined event name.
func (USDCAuthorizationCanceled) ContractEventName() string {
	return USDCAuthorizationCanceledEventName
}

// UnpackAuthorizationCanceledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationCanceled(address indexed authorizer, bytes32 indexed nonce)
func (uSDC *USDC) UnpackAuthorizationCanceledEvent(log *types.Log) (*USDCAuthorizationCanceled, error) {
	event := "AuthorizationCanceled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != uSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(USDCAuthorizationCanceled)
	if len(log.Data) > 0 {
		if err := uSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range uSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// USDCAuthorizationUsed represents a AuthorizationUsed event raised by the USDC contract.
type USDCAuthorizationUsed struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const USDCAuthorizationUsedEventName = "AuthorizationUsed"

// ContractEventName returns the user-defined event name.
func (USDCAuthorizationUsed) ContractEventName() string {
	return USDCAuthorizationUsedEventName
}

// UnpackAuthorizationUsedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce)
func (uSDC *USDC) UnpackAuthorizationUsedEvent(log *types.Log) (*USDCAuthorizationUsed, error) {
	event := "AuthorizationUsed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != uSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(USDCAuthorizationUsed)
	if len(log.Data) > 0 {
		if err := uSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range uSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// USDCTransfer represents a Transfer event raised by the USDC contract.
type USDCTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const USDCTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (USDCTransfer) ContractEventName() string {
	return USDCTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (uSDC *USDC) UnpackTransferEvent(log *types.Log) (*USDCTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != uSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(USDCTransfer)
	if len(log.Data) > 0 {
		if err := uSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range uSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (uSDC *USDC) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], uSDC.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return uSDC.UnpackERC20InvalidSpenderError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// USDCERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the USDC contract.
type USDCERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func USDCERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (uSDC *USDC) UnpackERC20InsufficientAllowanceError(raw []byte) (*USDCERC20InsufficientAllowance, error) {
	out := new(USDCERC20InsufficientAllowance)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the USDC contract.
type USDCERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func USDCERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (uSDC *USDC) UnpackERC20InsufficientBalanceError(raw []byte) (*USDCERC20InsufficientBalance, error) {
	out := new(USDCERC20InsufficientBalance)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCERC20InvalidApprover represents a ERC20InvalidApprover error raised by the USDC contract.
type USDCERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func USDCERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (uSDC *USDC) UnpackERC20InvalidApproverError(raw []byte) (*USDCERC20InvalidApprover, error) {
	out := new(USDCERC20InvalidApprover)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the USDC contract.
type USDCERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func USDCERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (uSDC *USDC) UnpackERC20InvalidReceiverError(raw []byte) (*USDCERC20InvalidReceiver, error) {
	out := new(USDCERC20InvalidReceiver)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCERC20InvalidSender represents a ERC20InvalidSender error raised by the USDC contract.
type USDCERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func USDCERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (uSDC *USDC) UnpackERC20InvalidSenderError(raw []byte) (*USDCERC20InvalidSender, error) {
	out := new(USDCERC20InvalidSender)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// USDCERC20InvalidSpender represents a ERC20InvalidSpender error raised by the USDC contract.
type USDCERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func USDCERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (uSDC *USDC) UnpackERC20InvalidSpenderError(raw []byte) (*USDCERC20InvalidSpender, error) {
	out := new(USDCERC20InvalidSpender)
	if err := uSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ValidationRegistryMetaData contains all meta data concerning the ValidationRegistry contract.
var ValidationRegistryMetaData = bind.MetaData{
	ABI: "[{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"validatorAddress\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"requestURI\",\"type\":\"string\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"requestHash\",\"type\":\"bytes32\"}],\"name\":\"ValidationRequest\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"validatorAddress\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"requestHash\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"response\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"responseURI\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"responseHash\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"tag\",\"type\":\"string\"}],\"name\":\"ValidationResponse\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"requestHash\",\"type\":\"bytes32\"}],\"name\":\"getValidationStatus\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"validator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"uint8\",\"name\":\"response\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"responseHash\",\"type\":\"bytes32\"},{\"internalType\":\"string\",\"name\":\"tag\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"lastUpdate\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"validator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"requestURI\",\"type\":\"string\"},{\"internalType\":\"bytes32\",\"name\":\"requestHash\",\"type\":\"bytes32\"}],\"name\":\"validationRequest\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"requestHash\",\"type\":\"bytes32\"},{\"internalType\":\"uint8\",\"name\":\"response\",\"type\":\"uint8\"},{\"internalType\":\"string\",\"name\":\"responseURI\",\"type\":\"string\"},{\"internalType\":\"bytes32\",\"name\":\"responseHash\",\"type\":\"bytes32\"},{\"internalType\":\"string\",\"name\":\"tag\",\"type\":\"string\"}],\"name\":\"validationResponse\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "3540499ccf47424d2fd1716821a03b4379",
}

// ValidationRegistry is an auto generated Go binding around an Ethereum contract.
type ValidationRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ValidationRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewValidationRegistry creates a new instance of ValidationRegistry.
func NewValidationRegistry() *ValidationRegistry {
	parsed, err := ValidationRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ValidationRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ValidationRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackGetValidationStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff2febfc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getValidationStatus(bytes32 requestHash) view returns(address validator, uint256 agentId, uint8 response, bytes32 responseHash, string tag, uint256 lastUpdate)
func (validationRegistry *ValidationRegistry) PackGetValidationStatus(requestHash [32]byte) []byte {
	enc, err := validationRegistry.abi.Pack("getValidationStatus", requestHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetValidationStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff2febfc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getValidationStatus(bytes32 requestHash) view returns(address validator, uint256 agentId, uint8 response, bytes32 responseHash, string tag, uint256 lastUpdate)
func (validationRegistry *ValidationRegistry) TryPackGetValidationStatus(requestHash [32]byte) ([]byte, error) {
	return validationRegistry.abi.Pack("getValidationStatus", requestHash)
}

// GetValidationStatusOutput serves as a container for the return parameters of contract
// method GetValidationStatus.
type GetValidationStatusOutput struct {
	Validator    common.Address
	AgentId      *big.Int
	Response     uint8
	ResponseHash [32]byte
	Tag          string
	LastUpdate   *big.Int
}

// UnpackGetValidationStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xff2febfc.
//
// Solidity: function getValidationStatus(bytes32 requestHash) view returns(address validator, uint256 agentId, uint8 response, bytes32 responseHash, string tag, uint256 lastUpdate)
func (validationRegistry *ValidationRegistry) UnpackGetValidationStatus(data []byte) (GetValidationStatusOutput, error) {
	out, err := validationRegistry.abi.Unpack("getValidationStatus", data)
	outstruct := new(GetValidationStatusOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Validator = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.AgentId = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Response = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	outstruct.ResponseHash = *abi.ConvertType(out[3], new([32]byte)).(*[32]byte)
	outstruct.Tag = *abi.ConvertType(out[4], new(string)).(*string)
	outstruct.LastUpdate = abi.ConvertType(out[5], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackValidationRequest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaaf400c4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function validationRequest(address validator, uint256 agentId, string requestURI, bytes32 requestHash) returns()
func (validationRegistry *ValidationRegistry) PackValidationRequest(validator common.Address, agentId *big.Int, requestURI string, requestHash [32]byte) []byte {
	enc, err := validationRegistry.abi.Pack("validationRequest", validator, agentId, requestURI, requestHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackValidationRequest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaaf400c4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function validationRequest(address validator, uint256 agentId, string requestURI, bytes32 requestHash) returns()
func (validationRegistry *ValidationRegistry) TryPackValidationRequest(validator common.Address, agentId *big.Int, requestURI string, requestHash [32]byte) ([]byte, error) {
	return validationRegistry.abi.Pack("validationRequest", validator, agentId, requestURI, requestHash)
}

// PackValidationResponse is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d659a96.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function validationResponse(bytes32 requestHash, uint8 response, string responseURI, bytes32 responseHash, string tag) returns()
func (validationRegistry *ValidationRegistry) PackValidationResponse(requestHash [32]byte, response uint8, responseURI string, responseHash [32]byte, tag string) []byte {
	enc, err := validationRegistry.abi.Pack("validationResponse", requestHash, response, responseURI, responseHash, tag)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackValidationResponse is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d659a96.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function validationResponse(bytes32 requestHash, uint8 response, string responseURI, bytes32 responseHash, string tag) returns()
func (validationRegistry *ValidationRegistry) TryPackValidationResponse(requestHash [32]byte, response uint8, responseURI string, responseHash [32]byte, tag string) ([]byte, error) {
	return validationRegistry.abi.Pack("validationResponse", requestHash, response, responseURI, responseHash, tag)
}

// ValidationRegistryValidationRequest represents a ValidationRequest event raised by the ValidationRegistry contract.
type ValidationRegistryValidationRequest struct {
	ValidatorAddress common.Address
	AgentId          *big.Int
	RequestURI       string
	RequestHash      [32]byte
	Raw              *types.Log // Blockchain specific contextual infos
}

const ValidationRegistryValidationRequestEventName = "ValidationRequest"

// ContractEventName returns the user-defined event name.
func (ValidationRegistryValidationRequest) ContractEventName() string {
	return ValidationRegistryValidationRequestEventName
}

// UnpackValidationRequestEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ValidationRequest(address indexed validatorAddress, uint256 indexed agentId, string requestURI, bytes32 indexed requestHash)
func (validationRegistry *ValidationRegistry) UnpackValidationRequestEvent(log *types.Log) (*ValidationRegistryValidationRequest, error) {
	event := "ValidationRequest"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != validationRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ValidationRegistryValidationRequest)
	if len(log.Data) > 0 {
		if err := validationRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range validationRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ValidationRegistryValidationResponse represents a ValidationResponse event raised by the ValidationRegistry contract.
type ValidationRegistryValidationResponse struct {
	ValidatorAddress common.Address
	AgentId          *big.Int
	RequestHash      [32]byte
	Response         uint8
	ResponseURI      string
	ResponseHash     [32]byte
	Tag              string
	Raw              *types.Log // Blockchain specific contextual infos
}

const ValidationRegistryValidationResponseEventName = "ValidationResponse"

// ContractEventName returns the user-defined event name.
func (ValidationRegistryValidationResponse) ContractEventName() string {
	return ValidationRegistryValidationResponseEventName
}

// UnpackValidationResponseEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ValidationResponse(address indexed validatorAddress, uint256 indexed agentId, bytes32 indexed requestHash, uint8 response, string responseURI, bytes32 responseHash, string tag)
func (validationRegistry *ValidationRegistry) UnpackValidationResponseEvent(log *types.Log) (*ValidationRegistryValidationResponse, error) {
	event := "ValidationResponse"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != validationRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ValidationRegistryValidationResponse)
	if len(log.Data) > 0 {
		if err := validationRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range validationRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}
