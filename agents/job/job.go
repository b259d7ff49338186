// Package job is a bonded job as both its sides keep it, the steps on chain that
// either takes, what they say to each other, and all of the client's part.
package job

import (
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// Promise is a broker's, verified.
type Promise = protocol.Signed[protocol.Promise]

// MaxCalls bounds those of one job.
const MaxCalls = 1024

// LongestJob bounds the time from a quote to its delivery, and so for how long a fee waits on a broker.
const LongestJob = time.Hour

// Step is ample time for one side to see the other's transaction confirmed, and to get its own into a block.
func Step(on chain.Config) time.Duration {
	return max(time.Duration(on.Confirmations+2)*on.BlockTime, 3*time.Second)
}

// Lead is the least time that a job on so many questions takes. An answer may take a block to pay for.
func Lead(on chain.Config, questions int) time.Duration {
	return 16*Step(on) + time.Duration(min(questions, protocol.MaxJobQuestions))*on.BlockTime
}

// Result is how a call came out.
type Result string

// All but the first are misses.
const (
	Answered Result = "answered"
	Failed   Result = "failed" // nothing came, or nothing valid
	Late     Result = "late"
)

// Call is one try at a provider's answer.
type Call struct {
	// Question is its place in the job, from 0.
	Question     int              `json:"question"`
	Provider     protocol.Address `json:"provider"`
	Result       Result           `json:"result"`
	Milliseconds int64            `json:"milliseconds"`
	// Price is what it newly cost. The client is not told.
	Price protocol.Money `json:"price,omitzero"`
}

// Job is one side's account of it.
type Job struct {
	Promise Promise `json:"promise"`
	// Questions are held as records. Closes is when the last of them does.
	Questions []protocol.ID `json:"questions"`
	Closes    protocol.Time `json:"closes"`
	// Started and Since are the time and the block at which this side took it on.
	Started protocol.Time `json:"started"`
	Since   uint64        `json:"since"`
	// Standing is as of a confirmed block. Settling is when that first allowed a settlement.
	Standing chain.JobStanding `json:"standing"`
	Settling protocol.Time     `json:"settling"`

	// Answers has one for each question. Each has been checked, and its record is held.
	Answers []protocol.Routed `json:"answers"`
	Calls   []Call            `json:"calls"`
	// Delivery was made or taken at Assembled. Signature is the client's for it.
	Delivery  protocol.Signed[protocol.Delivery] `json:"delivery,omitzero"`
	Assembled protocol.Time                      `json:"assembled"`
	Signature protocol.Signature                 `json:"signature,omitempty"`

	// Only a broker has the Route before the delivery.
	Route protocol.Route `json:"route,omitzero"`
	// Interrupted is a broker's calls that its own trouble cut short once it had signed a payment. They have no result.
	Interrupted []Call `json:"interrupted,omitempty"`
	// Only a client has these. Posted is the answers on chain, if they are not those that it has checked.
	Broker protocol.Signed[protocol.Offer] `json:"broker,omitzero"`
	Posted []protocol.Routed               `json:"posted,omitempty"`
	// Base is what the base rate was expected to score.
	Base float64 `json:"base,omitempty"`
	// Refusal is why it will not fund, or will not sign.
	Refusal string `json:"refusal,omitempty"`

	// Over says that nothing more can be due.
	Over bool `json:"over"`
}

// HasDelivery reports whether this side has what opens the job.
func (j Job) HasDelivery() bool { return j.Delivery.ID() != protocol.ID{} }

// Spent is what its broker paid for the answers.
func (j Job) Spent() (sum protocol.Money) {
	for _, call := range slices.Concat(j.Calls, j.Interrupted) {
		sum += call.Price
	}
	return sum
}

// Note adds a call of a broker's. A new payment takes the place of an interrupted one, which must have lapsed.
func (j *Job) Note(call Call) {
	j.Interrupted = slices.DeleteFunc(j.Interrupted, func(earlier Call) bool {
		return call.Price > 0 && earlier.Question == call.Question && earlier.Provider == call.Provider
	})
	if call.Result == "" {
		j.Interrupted = append(j.Interrupted, call)
	} else {
		j.Calls = append(j.Calls, call)
	}
}

// Phase is where a job stands, in a word.
type Phase string

// A job ends in one of the last five.
const (
	Opening   Phase = "opening"   // the fee is not in the escrow yet
	Funded    Phase = "funded"    // it awaits the bond
	Working   Phase = "working"   // the broker is buying
	Delivered Phase = "delivered" // it awaits the outcomes
	Kept      Phase = "kept"
	Short     Phase = "short"
	Void      Phase = "void"      // every question was
	Forfeited Phase = "forfeited" // the broker was silent
	Cancelled Phase = "cancelled" // it was never bonded
)

// Phase goes by a confirmed block.
func (j Job) Phase() Phase {
	switch s := j.Standing; {
	case s.Stage == chain.Forfeited:
		return Forfeited
	case s.Stage == chain.Scored && s.Counted == 0:
		return Void
	case s.Stage == chain.Scored && s.Score <= j.Promise.Body().Brier:
		return Kept
	case s.Stage == chain.Scored:
		return Short
	case s.Stage == chain.Delivered:
		return Delivered
	case s.Stage == chain.Bonded:
		return Working
	case s.Escrow.Holds():
		return Funded
	case j.Over || j.Refusal != "" || s.Escrow.Status != chain.Unfunded:
		return Cancelled
	}
	return Opening
}

// What a client asks of a broker. None of it is charged for.
var (
	// Quoting gives a promise on some questions.
	Quoting = discovery.Call[[]protocol.ID, Promise]{Path: "/jobs/quote"}
	// Ordering has the broker take one up. It can be repeated.
	Ordering = discovery.Call[Order, struct{}]{Path: "/jobs/order"}
	// Following streams a job's calls, and then its delivery. The stream may end sooner.
	Following = discovery.Call[Place, News]{Path: "/jobs/follow"}
	// Signing gives the broker the client's signature for that.
	Signing = discovery.Call[Consent, struct{}]{Path: "/jobs/sign"}
)

// Order is a promise, with the escrow that its client has made for it.
type Order struct {
	Promise   Promise        `json:"promise"`
	Questions []protocol.ID  `json:"questions"`
	Escrow    chain.EscrowID `json:"escrow"`
}

// Place is a job, and how many of its calls the client has.
type Place struct {
	Promise protocol.ID `json:"promise"`
	Calls   int         `json:"calls"`
}

// News is a call with any answer's record, or else the delivery's record.
type News struct {
	Call   *Call  `json:"call,omitempty"`
	Record []byte `json:"record,omitempty"`
}

// Consent is a client's signature for a job's answers.
type Consent struct {
	Promise   protocol.ID        `json:"promise"`
	Signature protocol.Signature `json:"signature"`
}
