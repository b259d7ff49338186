package node_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func TestAReportCallsItsSourcesSideBySideAndEachCitationCanBeFollowed(t *testing.T) {
	w := newWorld(t)
	var together sync.WaitGroup
	together.Add(2)
	search := func(text string, err error) home.Tool {
		arrive := sync.OnceFunc(together.Done)
		return home.Tool{Name: "search", URL: w.endpoint(sourcetest.ServeSearch(t, func(query string) (string, error) {
			arrive()
			if together.Wait(); query == "nothing" {
				return "", nil
			}
			return text, err
		}))}
	}
	informant := w.add(protocol.Informant, nil)
	pundit := w.add(protocol.Pundit, func(c *home.Config) {
		w.withModel(sourcetest.StartChat(t, sourcetest.Researcher), "gpt-9")(c)
		c.Tools = []home.Tool{search("Two defenders are out.", nil), search("", errors.New("/secret/path is missing"))}
	})
	buyer := w.buyerFrom(pundit.Address)
	w.until("its supplier", func() bool {
		_, known := pundit.Market.Offer(informant.Address)
		return known && len(pundit.Swarm.Directory.Questions()) == 1
	})
	in := api.ReportInput{Topic: w.question.Body().Text, Mode: protocol.RiskMode}
	got := do(w, api.Report, buyer, in)
	var calls []string
	for _, call := range got.Calls {
		calls = append(calls, fmt.Sprint(call.Kind, " ", call.Status))
	}
	require.Equal(t, []string{"tool ok", "tool failed", "informant ok"}, calls)
	require.Equal(t, protocol.Caution, got.Stance)
	require.Equal(t, []int{1, 3}, got.Reasons[0].Cites)
	require.NotContains(t, string(do(w, api.Export, buyer, got.Record)), "secret")
	require.True(t, do(w, api.Report, buyer, in).Repeat)
	w.anchored(pundit, chain.AnchorOfReport(held[protocol.Report](w, buyer, got.Record)))
	require.Equal(t, verify.Pass, do(w, api.Verify, buyer, api.VerifyInput{ID: got.Record}).Result)

	require.Empty(t, do(w, api.Disclose, buyer, got.Record).Alone)
	_, err := pundit.Records.GetPublished(got.Record)
	require.NoError(t, err, "few can reach a plain buyer")

	// Not even its author can change it afterwards.
	for check, change := range map[string]func(*protocol.Report){
		"hashes":    func(r *protocol.Report) { r.Calls[0].Output = "All are fit." },
		"citations": func(r *protocol.Report) { r.Reasons[0].Cites = []int{2} },
		"anchor":    func(r *protocol.Report) { r.Issued, r.Alpha = r.Issued.Add(-2*time.Hour), 99 },
	} {
		body := held[protocol.Report](w, buyer, got.Record).Body()
		change(&body)
		changed, err := protocol.Sign(pundit.Signer, body)
		require.NoError(t, err)
		require.Contains(t, fmt.Sprint(do(w, api.Verify, buyer, api.VerifyInput{Text: changed.Bytes()}).Checks), check+" fail")
	}

	_, err = api.Report.Do(t.Context(), buyer.Backend, api.ReportInput{Topic: "nothing", Mode: protocol.AlphaMode})
	require.ErrorContains(t, err, "no source gave usable evidence")
	w.Advance(time.Hour)
	require.Equal(t, funds-got.Price, w.Balance(buyer.Address))
}

func TestAPunditWithoutAModelOffersNoReport(t *testing.T) {
	w := newWorld(t)
	pundit := w.add(protocol.Pundit, nil)
	_, err := api.Report.Do(t.Context(), w.buyerFrom(pundit.Address).Backend, api.ReportInput{Topic: strings.Repeat("a", 9), Mode: protocol.DAOMode})
	require.ErrorContains(t, err, "nobody is selling reports")
}
