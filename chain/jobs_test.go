package chain_test

import (
	"cmp"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

const (
	jobFee, jobBond = protocol.USDC, 2 * protocol.USDC
	jobFunds        = 100 * protocol.USDC
)

// deal is a funded job on two questions, with a promise of 0.5 and answers that score 0.32 if the first outcomes happen.
type deal struct {
	*chaintest.Chain
	chain.Job
	t                        *testing.T
	client, broker, stranger *chaintest.Account
	questions                []protocol.Signed[protocol.Question]
	promise                  protocol.Signed[protocol.Promise]
	delivery                 protocol.Delivery
}

func newDeal(t *testing.T, c *chaintest.Chain) *deal {
	d := &deal{Chain: c, t: t, client: c.NewAccount(), broker: c.NewAccount(), stranger: c.NewAccount()}
	p := protocol.Promise{Client: d.client.Address(), Brier: protocol.ScoreOf(0.5), Fee: jobFee, Bond: jobBond, BondBy: c.Now().Add(5 * time.Minute), DeliverBy: c.Now().Add(20 * time.Minute)}
	c.Grant(d.stranger.Address(), jobFunds, false) // on Arc, that is its gas
	provider := protocol.Address{1}
	d.delivery.Route = protocol.Route{Legs: []protocol.Leg{{Domain: "test/one", Providers: []protocol.Address{{2}, provider}}}, Salt: protocol.NewNonce()}
	for _, a := range []*chaintest.Account{d.client, d.broker} {
		c.Grant(a.Address(), jobFunds, false)
		question := d.stranger.Question(2)
		d.stranger.Do(c.Config.Contracts.Register(question))
		d.questions, p.Questions = append(d.questions, question), append(p.Questions, protocol.KeyOfQuestion(question))
		d.delivery.Answers = append(d.delivery.Answers, protocol.Routed{Provider: provider, Record: protocol.ID(protocol.NewNonce()), Probabilities: protocol.Probabilities{6000, 4000}})
	}
	d.promise = chaintest.Sign(d.broker, p)
	d.Job = c.Config.Contracts.Job(d.promise)
	d.client.Do(d.Create(), c.Config.Contracts.Allow(jobFee))
	d.broker.Do(d.SetBudget(1, jobFee))
	d.client.Do(d.Fund(1))
	return d
}

func (d *deal) bonding(job chain.Job, id chain.EscrowID) chain.Call {
	call, err := d.broker.Sender.Bond(d.t.Context(), job, id, d.delivery.Route)
	require.NoError(d.t, err)
	return call
}

func (d *deal) delivering(signer *chaintest.Account) chain.Call {
	signature, err := signer.Sign(d.Reader.DeliveryDigest(d.Job, d.delivery.Answers))
	require.NoError(d.t, err)
	return d.Deliver(chaintest.Sign(d.broker, d.delivery), signature)
}

func (d *deal) deliver() {
	d.broker.Do(d.bonding(d.Job, 1))
	d.broker.Do(d.delivering(d.client), d.Submit(1, chain.HashOfAnswers(d.delivery.Answers)))
}

func (d *deal) decide(outcomes ...protocol.Outcome) {
	d.Advance(time.Hour)
	for i, outcome := range outcomes {
		d.stranger.Do(d.Config.Contracts.Attest(d.questions[i], outcome))
	}
}

func (d *deal) refuses(a *chaintest.Account, call chain.Call, reason string) {
	d.t.Helper()
	require.Equal(d.t, chain.RevertError{Reason: reason}, a.Sender.Simulate(d.t.Context(), call))
}

func (d *deal) standing() chain.JobStanding {
	s, err := d.Reader.JobStanding(d.t.Context(), d.Head(), d.Job, 1)
	require.NoError(d.t, err)
	return s
}

// payOut has a stranger pay both sides, and checks what the client has gained from the broker.
func (d *deal) payOut(gain protocol.Money) {
	d.t.Helper()
	if d.standing().ToClient > 0 {
		d.stranger.Do(d.PayClient())
	}
	if d.standing().ToBroker > 0 {
		d.stranger.Do(d.PayBroker())
	}
	on := d.Config.Contracts
	require.Equal(d.t, []protocol.Money{jobFunds + gain, jobFunds - gain, 0, 0},
		[]protocol.Money{d.Balance(d.client.Address()), d.Balance(d.broker.Address()), d.Balance(on.Jobs), d.Balance(on.Escrow)})
}

func TestTheContractScoresADeliveryAndNobodyReportsItsSuccess(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change    func(answers []protocol.Routed)
		outcomes  []protocol.Outcome
		score     float64
		shortfall protocol.Money
	}{
		"kept":                 {nil, []protocol.Outcome{1, 1}, 0.32, 0},
		"short in proportion":  {nil, []protocol.Outcome{1, 2}, 0.52, jobBond * 2 / 25},
		"a void one drops out": {nil, []protocol.Outcome{0, 2}, 0.72, jobBond * 22 / 25},
		"all void":             {nil, []protocol.Outcome{0, 0}, 0, 0},
		"a missing answer":     {func(a []protocol.Routed) { a[1] = protocol.Routed{} }, []protocol.Outcome{1, 1}, 1.16, jobBond},
		"one off the route":    {func(a []protocol.Routed) { a[1].Provider[0]++; a[1].Provider[1]++ }, []protocol.Outcome{1, 1}, 1.16, jobBond},
		"one that is no forecast": {
			func(a []protocol.Routed) { a[1].Probabilities = protocol.Probabilities{6000, 0, 4000} }, []protocol.Outcome{1, 1}, 1.16, jobBond,
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDeal(t, chaintest.Start(t))
			if test.change != nil {
				test.change(d.delivery.Answers)
			}
			d.deliver()
			d.stranger.Do(d.Release())
			d.refuses(d.stranger, d.Settle(d.delivery), "TooEarly")
			d.decide(test.outcomes...)
			d.stranger.Do(d.Settle(d.delivery))
			require.Equal(t, protocol.ScoreOf(test.score), d.standing().Score)
			require.Equal(t, test.shortfall, d.promise.Body().Shortfall(d.standing().Score))
			d.refuses(d.stranger, d.Settle(d.delivery), "NotAtThatStage")
			d.payOut(test.shortfall - jobFee)
		})
	}
}

func TestABondGoesInOnlyOnTheTermsThatWereFunded(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.Start(t))
	d.refuses(d.client, d.bonding(d.Job, 1), "NotItsBroker")
	looser := d.promise.Body()
	looser.Brier = protocol.WorstScore
	d.refuses(d.broker, d.bonding(d.Config.Contracts.Job(chaintest.Sign(d.broker, looser)), 1), "NotItsEscrow")

	late := d.promise.Body()
	late.DeliverBy = d.questions[0].Body().Closes + 1
	d.refuses(d.broker, d.bonding(d.Config.Contracts.Job(chaintest.Sign(d.broker, late)), 1), "BadPromise")

	on, self := d.Config.Contracts, d.broker.Address()
	expiry := big.NewInt(int64(d.promise.Body().DeliverBy.Add(on.Window)))
	for i, escrow := range []struct {
		provider, evaluator protocol.Address
		expiry              *big.Int
		budget              protocol.Money
	}{
		{self, d.client.Address(), expiry, jobFee}, {self, on.Jobs, new(big.Int).Sub(expiry, big.NewInt(1)), jobFee}, {self, on.Jobs, expiry, jobFee - 1}, {self, on.Jobs, expiry, 0},
	} {
		id := chain.EscrowID(i + 2)
		d.client.Do(chain.Call{Intent: "create", To: on.Escrow, Data: contracts.NewEscrow().PackCreateJob(escrow.provider, escrow.evaluator, escrow.expiry, d.Key.Hex(), protocol.Address{})}, on.Allow(jobFee))
		if d.broker.Do(d.SetBudget(id, cmp.Or(escrow.budget, jobFee))); escrow.budget > 0 {
			d.client.Do(d.Fund(id))
		}
		d.refuses(d.broker, d.bonding(d.Job, id), "NotItsEscrow")
	}

	d.refuses(d.stranger, d.Cancel(1), "TooEarly")
	d.Advance(5 * time.Minute)
	d.refuses(d.broker, d.bonding(d.Job, 1), "TooLate")
	d.stranger.Do(d.Cancel(1))
	require.Equal(t, chain.Rejected, d.standing().Escrow.Status)
}

func TestAClientCannotRigADelivery(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.Start(t))
	d.broker.Do(d.bonding(d.Job, 1))
	d.refuses(d.client, d.delivering(d.client), "NotItsBroker")
	d.refuses(d.broker, d.delivering(d.broker), "NotSignedFor")
	d.refuses(d.client, d.Cancel(1), "TooEarly")
	d.refuses(d.client, d.Forfeit(), "TooEarly")
	d.refuses(d.broker, d.Release(), "NotAtThatStage")
	d.broker.Do(d.delivering(d.client))
	d.Advance(20 * time.Minute)
	d.refuses(d.client, d.Cancel(1), "NotAtThatStage")
	d.refuses(d.client, d.Forfeit(), "TooEarly")
}

func TestAnExpiredEscrowTrapsNoBond(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.Start(t))
	d.deliver()
	d.decide(1, 1)
	d.stranger.Do(d.Config.Contracts.ClaimRefund(1))
	d.refuses(d.stranger, d.Release(), "WrongStatus")
	d.stranger.Do(d.Settle(d.delivery))
	d.payOut(0)
}

func TestSilenceForfeitsThoughTheEscrowHasRefunded(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.Start(t))
	d.broker.Do(d.bonding(d.Job, 1))
	d.Advance(time.Hour)
	d.refuses(d.broker, d.delivering(d.client), "TooLate")
	d.stranger.Do(d.Config.Contracts.ClaimRefund(1), d.Forfeit())
	d.refuses(d.stranger, d.Forfeit(), "TooEarly")
	d.payOut(jobBond)
}

func TestAClientThatTheTokenRefusesHoldsUpNoBroker(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.Start(t))
	d.deliver()
	d.Mine(chain.Call{To: d.Config.Contracts.USDC, Data: contracts.NewUSDC().PackBlacklist(d.client.Address())})
	d.stranger.Do(d.Release())
	d.decide(1, 2)
	d.stranger.Do(d.Settle(d.delivery))
	d.stranger.Do(d.PayBroker())
	require.Equal(t, jobBond*2/25, d.Balance(d.Config.Contracts.Jobs))
}

func TestOnArcTheEvaluatorsShareOfAFeeGoesToTheBroker(t *testing.T) {
	t.Parallel()
	d := newDeal(t, chaintest.StartArc(t))
	require.Equal(t, chain.ArcEscrow, d.Config.Contracts.Escrow)
	d.deliver()
	d.stranger.Do(d.Release())
	d.decide(1, 1)
	d.stranger.Do(d.Settle(d.delivery))
	require.Equal(t, []protocol.Money{jobFee * 99 / 100, jobBond + jobFee/100}, []protocol.Money{d.standing().Earned, d.standing().ToBroker})
	d.stranger.Do(d.PayBroker())
	require.Zero(t, d.Balance(d.Config.Contracts.Jobs))
}

func TestManyLargeStepsAtOnceDoNotJamTheSender(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.NewAccount()
	var calls []chain.Call
	for i := range 16 {
		padded := append(contracts.NewQuestions().PackPyth(), make([]byte, 9000)...) // as large as the settling of a full job
		calls = append(calls, chain.Call{Intent: chain.Intent(fmt.Sprint("step ", i)), To: c.Config.Contracts.Questions, Data: padded})
	}
	a.Do(calls...)
	require.True(t, a.Sender.Idle())
}
