package chain

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var (
	escrowABI       = contracts.NewEscrow()
	jobCreatedEvent = escrowABI.GetABI().Events[contracts.EscrowJobCreatedEventName].ID
)

// escrowSlack covers the five minutes that an escrow must last.
const escrowSlack = 10 * time.Minute

// EscrowID is a job's number in the ERC-8183 escrow, from 1.
type EscrowID uint64

func (id EscrowID) big() *big.Int { return new(big.Int).SetUint64(uint64(id)) }

// EscrowStatus is how far an escrow has come. The values are the contract's.
type EscrowStatus uint8

// It holds the fee while Funded or Submitted. Completed pays the broker, and the last two refund the client.
const (
	Unfunded EscrowStatus = iota
	Funded
	Submitted
	Completed
	Rejected
	Expired
)

// Escrow is what that contract says of a job.
type Escrow struct {
	Status  EscrowStatus   `json:"status"`
	Budget  protocol.Money `json:"budget"`
	Expires protocol.Time  `json:"expires"`
	// Agreed says that its parties, evaluator, expiry and description are the job's, and that it has no hook.
	Agreed bool `json:"agreed"`
}

// Holds reports whether it has the client's money.
func (e Escrow) Holds() bool { return e.Status == Funded || e.Status == Submitted }

// Escrow reads one at a block, as that of a job.
func (c *Client) Escrow(ctx context.Context, at Block, job Job, id EscrowID) (Escrow, error) {
	held, err := view(ctx, c, at, c.Contracts.Escrow, escrowABI.PackGetJob(id.big()), escrowABI.UnpackGetJob)
	if err != nil {
		return Escrow{}, err
	}
	expires := protocol.Time(protocol.MoneyOf(held.ExpiredAt)) // which bounds it
	return Escrow{
		Status: EscrowStatus(held.Status), Budget: protocol.MoneyOf(held.Budget), Expires: expires,
		Agreed: held.Client == job.Client && held.Provider == job.Broker && held.Evaluator == c.Contracts.Jobs &&
			held.Hook == (protocol.Address{}) && held.Description == job.Key.Hex() && expires >= job.earliestExpiry(),
	}, nil
}

// FindEscrow is the first that a job's client made for it, from around block since to a block, or else zero.
func (c *Client) FindEscrow(ctx context.Context, job Job, since uint64, until Block) (EscrowID, error) {
	query := logsOf(c.Contracts.Escrow, jobCreatedEvent, nil, topic{protocol.AddressWord(job.Client)}, topic{protocol.AddressWord(job.Broker)})
	for log, err := range c.logs(ctx, query, safelyBefore(since), until.Number) {
		if err != nil {
			return 0, err
		}
		id := EscrowID(log.Topics[1].Big().Uint64())
		if escrow, err := c.Escrow(ctx, until, job, id); err != nil || escrow.Agreed {
			return id, err
		}
	}
	return 0, nil
}

// Allowance is how much of an account's USDC the escrow may take.
func (c *Client) Allowance(ctx context.Context, at Block, owner protocol.Address) (protocol.Money, error) {
	allowed, err := view(ctx, c, at, c.Contracts.USDC, usdcABI.PackAllowance(owner, c.Contracts.Escrow), usdcABI.UnpackAllowance)
	if err != nil {
		return 0, err
	}
	return protocol.MoneyOf(allowed), nil
}

// Allow sets that. All such calls have one intent, so that they go one at a time.
func (c Contracts) Allow(amount protocol.Money) Call {
	return Call{Intent: "set the escrow's allowance", To: c.USDC, Data: usdcABI.PackApprove(c.Escrow, amount.Big())}
}

func (j Job) earliestExpiry() protocol.Time {
	return j.DeliverBy.Add(j.on.Window)
}

func (j Job) inEscrow(verb string, data []byte) Call {
	return Call{Intent: Intent(fmt.Sprintf("%s the escrow of job %s", verb, j.Key)), To: j.on.Escrow, Data: data}
}

// Create makes the job's escrow, which is the client's agreement to its terms.
func (j Job) Create() Call {
	expiry := big.NewInt(int64(j.earliestExpiry().Add(escrowSlack)))
	return j.inEscrow("create", escrowABI.PackCreateJob(j.Broker, j.on.Jobs, expiry, j.Key.Hex(), protocol.Address{}))
}

// SetBudget is the broker's to send.
func (j Job) SetBudget(id EscrowID, fee protocol.Money) Call {
	return j.inEscrow("price", escrowABI.PackSetBudget(id.big(), fee.Big(), nil))
}

// Fund takes whatever the budget then is. Only the allowance bounds that.
func (j Job) Fund(id EscrowID) Call {
	call := j.inEscrow("fund", escrowABI.PackFund(id.big(), nil))
	call.takes = j.Fee
	return call
}

// Submit is the broker's, and must come before the fee's release.
func (j Job) Submit(id EscrowID, answers common.Hash) Call {
	return j.inEscrow("submit to", escrowABI.PackSubmit(id.big(), answers, nil)).finishing()
}

// ClaimRefund is anyone's, once the escrow has expired.
func (c Contracts) ClaimRefund(id EscrowID) Call {
	return Call{Intent: Intent(fmt.Sprint("refund escrow ", id)), To: c.Escrow, Data: escrowABI.PackClaimRefund(id.big()), finishes: true}
}
