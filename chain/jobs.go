package chain

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var (
	jobsABI      = contracts.NewJobs()
	deliveryType = protocol.HashText("Delivery(bytes32 job,bytes32 answers)")
	// The types of Jobs.settle's terms, route, salt and answers.
	settleInputs = jobsABI.GetABI().Methods["settle"].Inputs
)

// FundingGas is ample for a client to create and fund an escrow.
const FundingGas = 700_000

// BondingGas is ample for a broker to price and bond a job on so many questions.
func BondingGas(questions int) uint64 { return 400_000 + 20_000*uint64(questions) }

// FinishingGas is ample for all that either side may send after the bond.
func FinishingGas(questions int) uint64 { return 1_000_000 + 45_000*uint64(questions) }

func hashOf(arguments abi.Arguments, values ...any) common.Hash {
	encoded, _ := arguments.Pack(values...) // the bindings' own types always pack
	return crypto.Keccak256Hash(encoded)
}

// JobTerms is as much of a signed promise as the contracts know, which is all but its nonce and signature.
type JobTerms struct {
	Record protocol.ID      `json:"record"`
	Broker protocol.Address `json:"broker"`
	protocol.Promise
}

// Job is some terms, with the steps that can be taken on them.
type Job struct {
	JobTerms
	// Key is the hash of its terms.
	Key   common.Hash
	terms contracts.JobsTerms
	on    Contracts
}

// Job takes the terms from a promise.
func (c Contracts) Job(promise protocol.Signed[protocol.Promise]) Job {
	return c.JobOn(JobTerms{promise.ID(), promise.Author(), promise.Body()})
}

// JobOn takes them as they are.
func (c Contracts) JobOn(p JobTerms) Job {
	terms := contracts.JobsTerms{
		Record: p.Record, Client: p.Client, Broker: p.Broker, Brier: uint32(p.Brier), Fee: uint64(p.Fee), Bond: uint64(p.Bond),
		BondBy: big.NewInt(int64(p.BondBy)), DeliverBy: big.NewInt(int64(p.DeliverBy)),
	}
	for _, key := range p.Questions {
		terms.Questions = append(terms.Questions, key)
	}
	return Job{p, hashOf(settleInputs[:1], terms), terms, c}
}

func legsOf(route protocol.Route) (legs []contracts.JobsLeg) {
	for _, leg := range route.Legs {
		legs = append(legs, contracts.JobsLeg{Domain: protocol.HashText(leg.Domain), Providers: leg.Providers})
	}
	return legs
}

func answersOf(routed []protocol.Routed) (answers []contracts.JobsAnswer) {
	for _, r := range routed {
		answers = append(answers, contracts.JobsAnswer{Provider: r.Provider, Record: r.Record, Probabilities: r.Probabilities.Word()})
	}
	return answers
}

// SealOfRoute is what a bond goes in with.
func SealOfRoute(route protocol.Route) common.Hash {
	return hashOf(settleInputs[1:3], legsOf(route), route.Salt)
}

// HashOfAnswers is what a delivery fixes. The records' nonces keep anyone from testing a guess.
func HashOfAnswers(answers []protocol.Routed) common.Hash {
	return hashOf(settleInputs[3:], answersOf(answers))
}

// DeliveryDigest is what a client signs for some answers.
func (c *Client) DeliveryDigest(job Job, answers []protocol.Routed) common.Hash {
	return protocol.SigningDomain{Name: "Credence", Version: "1", Chain: c.ID, Contract: c.Contracts.Jobs}.Digest(deliveryType, job.Key, HashOfAnswers(answers))
}

// JobStage is how far a job has come. The values are the contract's.
type JobStage uint8

// A bond is divided at either of the last two.
const (
	Unbonded JobStage = iota
	Bonded
	Delivered
	Scored
	Forfeited
)

// JobStanding is what the two contracts say of a job.
type JobStanding struct {
	Stage    JobStage `json:"stage"`
	EscrowID EscrowID `json:"escrow_id"`
	Escrow   Escrow   `json:"escrow"`
	// Route and Answers are their hashes, and Delivery the record that opens them.
	Route    common.Hash `json:"route"`
	Answers  common.Hash `json:"answers"`
	Delivery protocol.ID `json:"delivery"`
	// PostedIn is the block that has the answers themselves, if the client did not sign.
	PostedIn uint64 `json:"posted_in"`
	// Settles and Silent say that it can be settled, or forfeited, now.
	Settles bool `json:"settles"`
	Silent  bool `json:"silent"`
	// Score is the mean on the Counted questions, which are those that were not void.
	Counted int            `json:"counted"`
	Score   protocol.Score `json:"score"`
	// Earned is the fee less the escrow's own. ToClient and ToBroker have yet to be paid.
	Earned    protocol.Money `json:"earned"`
	Shortfall protocol.Money `json:"shortfall"`
	ToClient  protocol.Money `json:"to_client"`
	ToBroker  protocol.Money `json:"to_broker"`
}

// JobStanding reads one at a block. Its escrow is the one that it was bonded on, or else id, which may be zero.
// Beside an EscrowError, all else is there.
func (c *Client) JobStanding(ctx context.Context, at Block, job Job, id EscrowID) (JobStanding, error) {
	out, err := view(ctx, c, at, c.Contracts.Jobs, jobsABI.PackStandingOf(job.terms), jobsABI.UnpackStandingOf)
	if err != nil {
		return JobStanding{}, err
	}
	j := out.Job
	s := JobStanding{
		Stage: JobStage(j.Stage), EscrowID: cmp.Or(EscrowID(j.Escrow.Uint64()), id), Route: j.Route, Answers: j.Answers, Delivery: j.Delivery, PostedIn: j.PostedIn,
		Settles: out.Ended, Silent: out.Silent, Counted: int(j.Counted), Score: protocol.Score(j.Score),
		Earned: protocol.Money(j.Earned), Shortfall: protocol.Money(j.Shortfall), ToClient: protocol.Money(j.ToClient), ToBroker: protocol.Money(j.ToBroker),
	}
	if s.EscrowID != 0 {
		if s.Escrow, err = c.Escrow(ctx, at, job, s.EscrowID); err != nil {
			return s, EscrowError{err}
		}
	}
	return s, nil
}

// EscrowError means that the escrow cannot be read. It may have an admin who has changed it, and that must hold up no bond.
type EscrowError struct{ error }

func (e EscrowError) Unwrap() error { return e.error }

// Posted is the answers that a job's broker showed to all. outcomes is how many each question has.
func (c *Client) Posted(ctx context.Context, job Job, in uint64, outcomes []int) (answers []protocol.Routed, _ error) {
	query := logsOf(c.Contracts.Jobs, jobsABI.GetABI().Events[contracts.JobsPostedEventName].ID, topic{job.Key})
	for log, err := range c.logs(ctx, query, in, in) {
		if err != nil {
			return nil, err
		}
		posted, err := jobsABI.UnpackPostedEvent(&log)
		if err != nil || len(posted.Answers) != len(outcomes) {
			return nil, c.malformed()
		}
		for i, a := range posted.Answers {
			answers = append(answers, protocol.Routed{Provider: a.Provider, Record: a.Record, Probabilities: protocol.Unpack(a.Probabilities, outcomes[i])})
		}
		return answers, nil
	}
	return nil, fmt.Errorf("the RPC at %s has no log of the answers in block %d", c.server, in)
}

func (j Job) step(verb string, data []byte) Call {
	return Call{Intent: Intent(fmt.Sprintf("%s job %s", verb, j.Key)), To: j.on.Jobs, Data: data, bundle: ownBundle, finishes: true}
}

// Bond seals a route, and carries our authorization of just the bond, which only the contract can use.
func (s *Sender) Bond(ctx context.Context, job Job, id EscrowID, route protocol.Route) (Call, error) {
	seal := SealOfRoute(route)
	signature, err := s.signFor(ctx, job.on.Jobs, job.Bond, seal, job.BondBy)
	call := job.step("bond", jobsABI.PackBond(job.terms, id.big(), seal, signature))
	call.takes, call.finishes = job.Bond, false
	return call, err
}

// Deliver is the broker's to send. With no signature of the client's it shows the answers to all, and so does simulating it.
func (j Job) Deliver(delivery protocol.Signed[protocol.Delivery], signature []byte) Call {
	answers := delivery.Body().Answers
	if len(signature) == 0 {
		return j.step("deliver", jobsABI.PackPost(j.terms, delivery.ID(), answersOf(answers)))
	}
	return j.step("deliver", jobsABI.PackDeliver(j.terms, delivery.ID(), HashOfAnswers(answers), signature))
}

// Release has the escrow pay the fee.
func (j Job) Release() Call { return j.step("release the fee of", jobsABI.PackRelease(j.terms)) }

// Cancel has it refund the client.
func (j Job) Cancel(id EscrowID) Call { return j.step("cancel", jobsABI.PackCancel(j.terms, id.big())) }

// Settle opens and scores the job.
func (j Job) Settle(d protocol.Delivery) Call {
	return j.step("settle", jobsABI.PackSettle(j.terms, legsOf(d.Route), d.Route.Salt, answersOf(d.Answers)))
}

// Forfeit gives the client the bond of a silent broker.
func (j Job) Forfeit() Call { return j.step("forfeit the bond of", jobsABI.PackForfeit(j.terms)) }

// PayClient pays its part of the bond.
func (j Job) PayClient() Call { return j.step("pay the client of", jobsABI.PackPay(j.terms, true)) }

// PayBroker pays the rest.
func (j Job) PayBroker() Call { return j.step("pay the broker of", jobsABI.PackPay(j.terms, false)) }

// WatchJobsOf is WatchResults for the jobs that an account is either side of, and the escrows that it made. Another time starts afresh.
func (c *Client) WatchJobsOf(db *store.DB, party protocol.Address, since protocol.Time, history uint64, bonded func(JobTerms) store.Op, created func(EscrowID) store.Op) []Duty {
	self := topic{protocol.AddressWord(party)}
	bonds := func(side string, indexed ...topic) Duty {
		query := logsOf(c.Contracts.Jobs, jobsABI.GetABI().Events[contracts.JobsBondedEventName].ID, indexed...)
		return c.watch(db, fmt.Sprintf("find its jobs as %s since %s", side, since), history, query, decoding(jobsABI.UnpackBondedEvent, func(e *contracts.JobsBonded, _ uint64) store.Op {
			t := e.Terms
			terms := JobTerms{t.Record, t.Broker, protocol.Promise{
				Client: t.Client, Brier: protocol.Score(t.Brier), Fee: protocol.Money(t.Fee), Bond: protocol.Money(t.Bond),
				BondBy: protocol.Time(t.BondBy.Int64()), DeliverBy: protocol.Time(t.DeliverBy.Int64()),
			}}
			for _, key := range t.Questions {
				terms.Questions = append(terms.Questions, key)
			}
			return bonded(terms)
		}))
	}
	escrows := logsOf(c.Contracts.Escrow, jobCreatedEvent, nil, self)
	return []Duty{
		bonds("broker", nil, self), bonds("client", nil, nil, self),
		c.watch(db, fmt.Sprint("find its escrows since ", since), history, escrows, decoding(escrowABI.UnpackJobCreatedEvent, func(e *contracts.EscrowJobCreated, _ uint64) store.Op {
			return created(EscrowID(e.JobId.Uint64()))
		})),
	}
}

// Ending is how a job came out. One that was forfeited has the worst score on all its questions.
type Ending struct {
	Job    common.Hash      `json:"job"`
	Broker protocol.Address `json:"broker"`
	// Publishers is those of its questions, each once.
	Publishers []protocol.Address `json:"publishers"`
	Forfeited  bool               `json:"forfeited"`
	Counted    int                `json:"counted"`
	Promised   protocol.Score     `json:"promised"`
	Score      protocol.Score     `json:"score"`
	Shortfall  protocol.Money     `json:"shortfall"`
}

// WatchEndings is WatchResults for jobs, on anyone's questions.
func (c *Client) WatchEndings(db *store.DB, history uint64, ended func(Ending) store.Op) Duty {
	query := logsOf(c.Contracts.Jobs, jobsABI.GetABI().Events[contracts.JobsEndedEventName].ID)
	return c.watch(db, "follow brokers' results", history, query, decoding(jobsABI.UnpackEndedEvent, func(e *contracts.JobsEnded, _ uint64) store.Op {
		if e.Forfeited { // as with an unopened seal, hiding a job never helps
			e.Counted, e.Score = uint8(len(e.Publishers)), uint32(protocol.WorstScore)
		}
		return ended(Ending{
			e.Job, e.Broker, protocol.SortedAddresses(e.Publishers), e.Forfeited, int(e.Counted), protocol.Score(e.Promised), protocol.Score(e.Score), protocol.Money(e.Shortfall),
		})
	}))
}
