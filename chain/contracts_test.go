package chain_test

import (
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

func refused(t *testing.T, account *chaintest.Account, call chain.Call, reason string) {
	t.Helper()
	require.ErrorIs(t, account.Sender.Simulate(t.Context(), call), chain.RevertError{Reason: reason})
}

func TestAMajorityOfNamedSentinelsDecides(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on := c.Config.Contracts
	a, b, d, stranger := c.NewAccount(), c.NewAccount(), c.NewAccount(), c.NewAccount()
	question := a.Question(3, a.Address(), b.Address(), d.Address())
	state := func() chain.QuestionState { return c.Standing(question, a.Address()).Question }

	stranger.Do(on.Register(question))
	require.Equal(t, chain.Unregistered, state().Stage, "a stranger cannot register it in the publisher's name")
	a.Do(on.Register(question))
	require.Equal(t, chain.Open, state().Stage)
	refused(t, a, on.Register(question), "AlreadyRegistered")
	refused(t, a, on.Attest(question, 1), "NotAwaitingAttestation")

	c.Advance(time.Hour)
	refused(t, stranger, on.Attest(question, 1), "NotItsSentinel")
	refused(t, a, on.Attest(question, 4), "NoSuchOutcome")
	a.Do(on.Attest(question, 1))
	refused(t, a, on.Attest(question, 1), "AlreadyAttested")
	b.Do(on.Attest(question, 3))
	require.Equal(t, chain.Closed, state().Stage)
	require.True(t, state().AttestedBy(question.Body(), b.Address()))
	require.False(t, state().AttestedBy(question.Body(), d.Address()))

	d.Do(on.Attest(question, 3))
	c.Advance(24 * time.Hour)
	require.Equal(t, chain.Decided, state().Stage)
	require.Equal(t, protocol.Outcome(3), state().Outcome)
}

func TestHalfIsNoMajorityAndAVoidQuestionIsNotScored(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on := c.Config.Contracts
	a, b := c.NewAccount(), c.NewAccount()
	question := a.Question(2, a.Address(), b.Address())
	key := protocol.KeyOfQuestion(question)
	a.Do(on.Register(question))
	a.Do(a.Sender.Seal(key, protocol.OpeningOf(a.Forecast(question, 5000, 5000))))
	c.Advance(time.Hour)
	a.Do(on.Attest(question, 1))
	c.Advance(time.Hour)

	standing := c.Standing(question, a.Address())
	require.Equal(t, chain.Void, standing.Question.Stage)
	require.True(t, standing.Finished())
	refused(t, b, on.Attest(question, 1), "NotAwaitingAttestation")
	refused(t, b, on.Score(chain.SealRef{Question: key, Agent: a.Address()}), "NotDecided")
}

func TestAMajorityCanVoteAQuestionVoid(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a, b, d := c.Config.Contracts, c.NewAccount(), c.NewAccount(), c.NewAccount()
	question := a.Question(2, a.Address(), b.Address(), d.Address())
	a.Do(on.Register(question))
	c.Advance(time.Hour)
	a.Do(on.Attest(question, protocol.NoOutcome))
	require.Equal(t, chain.Closed, c.Standing(question, a.Address()).Question.Stage)
	b.Do(on.Attest(question, protocol.NoOutcome))
	d.Do(on.Attest(question, 1))
	require.Equal(t, chain.Void, c.Standing(question, a.Address()).Question.Stage)
}

func TestASealsLife(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on := c.Config.Contracts
	sentinel, honest, hider, late := c.NewAccount(), c.NewAccount(), c.NewAccount(), c.NewAccount()
	question := sentinel.Question(3)
	key := protocol.KeyOfQuestion(question)
	shown, hidden := honest.Forecast(question, 5000, 3000, 2000), hider.Forecast(question, 0, 0, 10_000)
	score := func(a *chaintest.Account) chain.Call {
		return on.Score(chain.SealRef{Question: key, Agent: a.Address()})
	}

	refused(t, honest, honest.Sender.Seal(key, protocol.OpeningOf(shown)), "NotOpenForSeals")
	sentinel.Do(on.Register(question))
	honest.Do(honest.Sender.Seal(key, protocol.OpeningOf(shown)))
	hider.Do(hider.Sender.Seal(key, protocol.OpeningOf(hidden)))
	refused(t, honest, honest.Sender.Seal(key, protocol.OpeningOf(honest.Forecast(question, 1, 1, 9998))), "AlreadySealed")
	refused(t, honest, on.Open(key, protocol.OpeningOf(shown)), "NotOpenable")

	require.NoError(t, c.SealAt(t.Context(), question.Body().Closes))
	refused(t, late, late.Sender.Seal(key, protocol.OpeningOf(late.Forecast(question, 10_000, 0, 0))), "NotOpenForSeals")
	refused(t, hider, on.Open(key, protocol.OpeningOf(hider.Forecast(question, 10_000, 0, 0))), "WrongOpening")
	late.Do(on.Open(key, protocol.OpeningOf(shown))) // anyone who holds it may
	refused(t, honest, on.Open(key, protocol.OpeningOf(shown)), "AlreadyOpened")
	refused(t, late, score(honest), "NotDecided")

	sentinel.Do(on.Attest(question, 1))
	refused(t, late, score(hider), "StillOpenable")
	refused(t, late, score(late), "NotSealed")
	late.Do(score(honest))
	refused(t, late, score(honest), "AlreadyScored")
	require.Equal(t, protocol.Score(38_000_000), c.Standing(question, honest.Address()).Score)

	c.Advance(devchain.Window)
	refused(t, hider, on.Open(key, protocol.OpeningOf(hidden)), "NotOpenable")
	late.Do(score(hider))
	require.Equal(t, protocol.WorstScore, c.Standing(question, hider.Address()).Score)
	require.Equal(t, contracts.ForecastsTally{Seals: 1, Scored: 1, Unopened: 1, ScoreSum: big.NewInt(int64(protocol.WorstScore))}, tally(t, c, question, hider))
}

func TestProbabilitiesMustFitTheQuestion(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, c.NewAccount()
	question := a.Question(2)
	key, forecast := protocol.KeyOfQuestion(question), a.Forecast(question, 4000, 4000, 2000)
	a.Do(on.Register(question))
	a.Do(a.Sender.Seal(key, protocol.OpeningOf(forecast)))
	c.Advance(time.Hour)
	refused(t, a, on.Open(key, protocol.OpeningOf(forecast)), "BadProbabilities")
}

func TestGoAndSolidityScoresAgreeToTheUnit(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, c.NewAccount()
	random := rand.New(rand.NewPCG(1, 2))
	var register, seal, attest, open []chain.Call
	var questions []protocol.Signed[protocol.Question]
	var want []protocol.Score
	for i := range 45 {
		weights := make([]float64, protocol.MinOutcomes+i%15)
		for j := range weights {
			weights[j] = random.ExpFloat64() * random.Float64()
		}
		p, err := protocol.Apportion(weights)
		require.NoError(t, err)
		question, outcome := a.Question(len(p)), protocol.Outcome(1+random.IntN(len(p)))
		key, forecast := protocol.KeyOfQuestion(question), a.Forecast(question, p...)
		register, seal = append(register, on.Register(question)), append(seal, a.Sender.Seal(key, protocol.OpeningOf(forecast)))
		attest, open = append(attest, on.Attest(question, outcome)), append(open, on.Open(key, protocol.OpeningOf(forecast)))
		questions, want = append(questions, question), append(want, p.Brier(outcome))
	}
	a.Do(register...)
	a.Do(seal...)
	c.Advance(time.Hour)
	a.Do(attest...)
	a.Do(open...)

	var sum int64
	for i, question := range questions {
		require.Equal(t, want[i], c.Standing(question, a.Address()).Score)
		sum += int64(want[i])
	}
	require.Equal(t, contracts.ForecastsTally{Seals: 45, Scored: 45, ScoreSum: big.NewInt(sum)}, tally(t, c, questions[0], a))
}

func rawClient(t *testing.T, c *chaintest.Chain) *ethclient.Client {
	t.Helper()
	client, err := ethclient.Dial(c.Config.RPC)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func tally(t *testing.T, c *chaintest.Chain, question protocol.Signed[protocol.Question], agent *chaintest.Account) contracts.ForecastsTally {
	t.Helper()
	abi, month := contracts.NewForecasts(), big.NewInt(int64(question.Body().Closes)/(30*24*3600))
	data := abi.PackTallyOf(agent.Address(), question.Author(), protocol.HashText(question.Body().Domain), month)
	output, err := rawClient(t, c).CallContract(t.Context(), ethereum.CallMsg{To: &c.Config.Contracts.Forecasts, Data: data}, nil)
	require.NoError(t, err)
	tally, err := abi.UnpackTallyOf(output)
	require.NoError(t, err)
	return tally
}
