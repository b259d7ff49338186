package job

import (
	"bytes"
	"cmp"
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

func sign[T protocol.Body](t testing.TB, signer protocol.Signer, body T) protocol.Signed[T] {
	t.Helper()
	record, err := protocol.Sign(signer, body)
	require.NoError(t, err)
	return record
}

// working is a bonded job on two questions. Its key is fixed, so that seeds can name its records in any process.
func working(f *testing.F) (*Book, Job, []agents.Question, protocol.Route) {
	private, err := crypto.ToECDSA(common.Hash{1}.Bytes())
	require.NoError(f, err)
	client := &chain.Client{Config: chain.Config{ID: 1}}
	b := &Book{Market: &market.Market{Parts: market.Parts{Client: client}}, Signer: protocol.Signer{Key: protocol.KeyOf(private), Network: client.Network()}}
	promise := protocol.Promise{Fee: 1, Bond: 1, BondBy: 1, DeliverBy: 2, Nonce: common.Hash{1}}
	var questions []agents.Question
	for _, outcomes := range [][]string{source.YesNo, source.HomeDrawAway} {
		question := sign(f, b.Signer, protocol.Question{Text: "Which?", Outcomes: outcomes, Domain: "a", Closes: 2, Deadline: 3, AdHoc: true})
		questions, promise.Questions = append(questions, question), append(promise.Questions, protocol.KeyOfQuestion(question))
	}
	route := protocol.Route{Legs: []protocol.Leg{{Domain: "a", Providers: []protocol.Address{b.Signer.Address()}}}, Salt: common.Hash{1}}
	return b, Job{Promise: sign(f, b.Signer, promise), Standing: chain.JobStanding{Route: chain.SealOfRoute(route)}}, questions, route
}

// unsigned is news with a body in place of its record. A hostile broker has a key, so the test signs it.
type unsigned struct {
	Call     *Call              `json:",omitempty"`
	Evidence *protocol.Evidence `json:",omitempty"`
	Delivery *protocol.Delivery `json:",omitempty"`
}

func FuzzNews(f *testing.F) {
	b, start, questions, route := working(f)
	follow := func(data []byte) Job {
		var stream []unsigned
		_ = json.Unmarshal(data, &stream) // what was read before a fault is news too
		j := start
		j.Answers = make([]protocol.Routed, len(questions))
		for _, news := range stream {
			// News that is refused must leave no mark, so the stream goes on.
			if news.Call != nil {
				evidence, _ := protocol.Sign(b.Signer, *cmp.Or(news.Evidence, &protocol.Evidence{}))
				_ = b.takeCall(&j, questions, *news.Call, evidence.Bytes())
			} else {
				delivery, _ := protocol.Sign(b.Signer, *cmp.Or(news.Delivery, &protocol.Delivery{}))
				_ = b.takeDelivery(&j, questions, delivery.Bytes())
			}
		}
		return j
	}
	evidence := protocol.Evidence{Estimate: protocol.Estimate{Question: questions[0].ID(), Probabilities: protocol.Even(2), Nonce: common.Hash{1}}, Source: "s", Observed: 1}
	answer := protocol.RoutedOf(protocol.OpeningOf(sign(f, b.Signer, evidence)))
	honest, err := json.Marshal([]unsigned{
		{Call: &Call{Question: 1, Result: Late, Price: 5}},
		{Call: &Call{Provider: answer.Provider, Result: Answered}, Evidence: &evidence},
		{Delivery: &protocol.Delivery{Promise: start.Promise.ID(), Route: route, Answers: []protocol.Routed{answer, {}}}},
	})
	require.NoError(f, err)
	require.True(f, follow(honest).HasDelivery())
	f.Add(honest)
	f.Add(bytes.Replace(honest, []byte(`"question":0`), []byte(`"question":1`), 1))
	f.Add([]byte(`[{"call":{"question":2,"result":"failed"}},{"call":{"question":-1,"result":"late"}},{}]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		j := follow(data)
		require.Zero(t, j.Spent(), "a broker's word on prices is not taken")
		require.LessOrEqual(t, len(j.Calls), MaxCalls)
		for i, answer := range j.Answers {
			if answer.Probabilities != nil {
				require.NoError(t, answer.Probabilities.Validate())
				require.Len(t, answer.Probabilities, len(questions[i].Body().Outcomes))
				require.Equal(t, b.Signer.Address(), answer.Provider)
			}
		}
		if d := j.Delivery.Body(); j.HasDelivery() {
			require.Equal(t, route, d.Route)
			require.Equal(t, chain.HashOfAnswers(j.Answers), chain.HashOfAnswers(d.Answers))
		}
	})
}

func readsBack[T any](t *testing.T, data []byte) {
	var message, again T
	if json.Unmarshal(data, &message) != nil {
		return
	}
	written, err := json.Marshal(message)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(written, &again))
	rewritten, err := json.Marshal(again)
	require.NoError(t, err)
	require.JSONEq(t, string(written), string(rewritten))
}

func FuzzRequests(f *testing.F) {
	_, j, questions, _ := working(f)
	ids := []protocol.ID{questions[0].ID()}
	for _, request := range []any{ids, Order{j.Promise, ids, 7}, Place{ids[0], 3}, Consent{ids[0], protocol.Signature(make([]byte, 65))}} {
		data, err := json.Marshal(request)
		require.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		readsBack[[]protocol.ID](t, data)
		readsBack[Place](t, data)
		readsBack[Consent](t, data)
		// A broker keeps no quotes, so the signature is all that shows a promise to be its own.
		var order Order
		if json.Unmarshal(data, &order) == nil && order.Promise.Author() != (protocol.Address{}) {
			require.Equal(t, j.Promise.Bytes(), order.Promise.Bytes())
		}
	})
}
