package node_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// visitor calls a dashboard, with any token that its link has.
type visitor struct {
	t           testing.TB
	root, token string
	host        string
	header      http.Header
}

func (w *world) visitor(link string) visitor {
	root, token, _ := strings.Cut(link, "#token=")
	return visitor{t: w.t, root: root, token: token, header: http.Header{}}
}

// visit gives the status and the body.
func visit[In, Out any](v visitor, op api.Op[In, Out], in In) string {
	v.t.Helper()
	input, err := json.Marshal(in)
	require.NoError(v.t, err)
	request, err := http.NewRequestWithContext(v.t.Context(), http.MethodPost, v.root+"api"+op.Path(), strings.NewReader(string(input)))
	require.NoError(v.t, err)
	request.Host, request.Header = v.host, v.header.Clone()
	request.Header.Set("Authorization", "Bearer "+v.token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(v.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(v.t, err)
	return fmt.Sprintf("%d %s", response.StatusCode, body)
}

func TestTheDashboardSpendsOnlyForItsTokenItsOwnPageAndWithinTheCaps(t *testing.T) {
	w := newWorld(t)
	pundit, _ := w.sealedPundit()
	buyer := w.buyerFrom(pundit.Address)
	owner, ask := w.visitor(buyer.Links.Private), api.AskInput{Question: w.question.ID().String()}
	require.Empty(t, buyer.Links.Public, "it is off by default")

	guesser, rebound, foreign := owner, owner, owner
	guesser.token, rebound.host, foreign.header = w.visitor(pundit.Links.Private).token, "example.org", http.Header{"Origin": {"http://example.org"}}
	require.Regexp(t, "^401 ", visit(guesser, api.Ask, ask))
	require.Regexp(t, "^403 ", visit(rebound, api.Ask, ask))
	require.Regexp(t, "^403 ", visit(rebound, api.Questions, api.None{}))
	require.Regexp(t, "^403 ", visit(foreign, api.Ask, ask))
	for _, reply := range []string{
		visit(owner, api.Send, api.SendInput{}), visit(owner, api.Disclose, w.question.ID()), visit(owner, api.Join, api.Invitation{}), visit(owner, api.Dashboard, api.None{}),
	} {
		require.Regexp(t, "^405 ", reply)
	}
	require.Zero(t, buyer.Buyer.Spent())
	require.Regexp(t, "^200 .*probabilities", visit(owner, api.Ask, ask))
	require.NotContains(t, visit(owner, api.Status, api.None{}), owner.token)

	frugal := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Caps.PerPayment.Money = 1 })
	ask.MaxPrice = new(protocol.USDC)
	w.until("its refusal", func() bool {
		return strings.Contains(visit(w.visitor(frugal.Links.Private), api.Ask, ask), "above the cap per payment")
	})
	require.Zero(t, frugal.Buyer.Spent())

	config := home.DefaultConfig()
	for _, config.Dashboard.Listen = range []string{"0.0.0.0:8480", ":8480", "8480"} {
		require.ErrorContains(t, config.Validate(), "loopback")
	}
}

func TestThePublicSeesNothingThatWasBought(t *testing.T) {
	w := newWorld(t)
	pundit, _ := w.sealedPundit()
	source := home.WebSource{Name: "secret-source", URL: w.urlOf("http://127.0.0.1:1/secret"), Price: home.Amount{Money: 1}}
	buyer := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Dashboard.Public, c.BuyFrom = "127.0.0.1:0", []home.WebSource{source} })
	w.until("the offers", func() bool {
		return len(buyer.Swarm.Directory.Offers()) == 3 && len(buyer.Swarm.Directory.Questions()) == 1
	})
	opinion := w.askFrom(buyer, pundit)
	verdict := do(w, api.Review, buyer, api.ReviewInput{Market: w.question.ID().String(), Side: "home", Price: 9000, Size: 60 * protocol.USDC, Why: "A secret reason."})
	owner, public := w.visitor(buyer.Links.Private), w.visitor(buyer.Links.Public)
	require.Regexp(t, `"ledger":.*A secret reason`, visit(owner, api.ReadVerdict, verdict.Record))
	require.Contains(t, visit(w.visitor(w.sentinel.Links.Private), api.ReadVerdict, verdict.Record), "A secret reason")
	require.Contains(t, visit(owner, api.Market, api.None{}), source.Name)

	tokenless := owner
	tokenless.token, public.token, public.host = "", owner.token, "example.org"
	for _, v := range []visitor{public, tokenless} {
		for _, reply := range []string{
			visit(v, api.Status, api.None{}), visit(v, api.Wallet, api.None{}), visit(v, api.Trust, api.None{}), visit(v, api.Explain, "x"), visit(v, api.Feed, api.FeedInput{}),
			visit(v, api.Totals, api.TotalsInput{}), visit(v, api.Jobs, api.JobsInput{}), visit(v, api.Review, api.ReviewInput{}), visit(v, api.Report, api.ReportInput{}),
		} {
			require.Regexp(t, "^401 ", reply)
		}
		read := visit(v, api.ReadVerdict, verdict.Record)
		require.Regexp(t, `^200 .*"gate":"BLOCK"`, read)
		require.NotRegexp(t, `"ledger"|"case"`, read)
		require.NotRegexp(t, "secret|connected", visit(v, api.Market, api.None{}))
		require.NotContains(t, visit(v, api.History, api.HistoryInput{Agent: market.WebAddress(&url.URL{Host: "127.0.0.1:1", Path: "/secret"}).Hex()}), "secret")
		require.NotContains(t, visit(v, api.Verify, api.VerifyInput{ID: verdict.Record}), buyer.Address.Hex(), "its receipt is private")
	}
	require.Regexp(t, `^200 .*"result":"unknown".*it is private`, visit(public, api.Verify, api.VerifyInput{ID: opinion.Record}))
}

// buyOften pays by exact, and then through a channel.
func (w *world) buyOften(times int) (buyer, seller *agent) {
	seller = w.add(protocol.Informant, nil)
	buyer = w.buyerFrom(seller.Address)
	w.Grant(buyer.Address, 0, true)
	w.until("the question", func() bool { return len(seller.Swarm.Directory.Questions()) == 1 })
	offer, _ := buyer.Swarm.Directory.Offer(seller.Address)
	root, err := buyer.Swarm.Reach(w.t.Context(), offer)
	require.NoError(w.t, err)
	for i := range times {
		_, err := buyer.Buyer.Buy(w.t.Context(), payment.Order{
			Seller: seller.Address, URL: payment.ServiceURL(root, protocol.EvidenceService), Service: protocol.EvidenceService,
			Request: fmt.Appendf(nil, `{"question":%q,"try":%d}`, w.question.ID(), i), MaxPrice: protocol.USDC,
		})
		require.NoError(w.t, err)
	}
	return buyer, seller
}

func TestTheFeedsPagesHaveEachPaymentAndTransactionOnce(t *testing.T) {
	w := newWorld(t)
	_, seller := w.buyOften(11)
	w.until("its transactions", seller.Sender.Idle)
	var receipts, steps []string
	for in, more := (api.FeedInput{Limit: 3}), true; more; more = in.Before != nil {
		page := do(w, api.Feed, seller, in)
		require.LessOrEqual(t, len(page.Rows), 3)
		for _, row := range page.Rows {
			if row.Side == api.Acted {
				require.Positive(t, row.Amount)
				steps = append(steps, fmt.Sprint(row.Steps))
				continue
			}
			require.Equal(t, w.question.Body().Text, row.About)
			receipts = append(receipts, fmt.Sprint(row.Nonce, row.Total))
		}
		in.Before = page.Older
	}
	var want []string
	for _, row := range do(w, api.Ledger, seller, api.LedgerInput{}).Payments {
		want = append(want, fmt.Sprint(row.Nonce, row.Total))
	}
	require.Len(t, want, 11)
	require.Equal(t, want, receipts)
	require.Regexp(t, `deposit .*settle `, strings.Join(steps, " "))
	require.Empty(t, do(w, api.Feed, seller, api.FeedInput{Side: api.Bought}).Rows)
}

func TestTotalsLeaveOutVouchersThatWereWithdrawnUnclaimed(t *testing.T) {
	w := newWorld(t)
	buyer, seller := w.buyOften(6)
	w.until("its transactions", seller.Sender.Idle)
	price := do(w, api.Ledger, seller, api.LedgerInput{}).Payments[0].Amount
	require.Equal(t, api.Total{Payments: 6, Sold: 6 * price}, do(w, api.Totals, seller, api.TotalsInput{By: api.ByDay, Days: 2}).All)
	require.Equal(t, 6*price, do(w, api.Status, seller, api.None{}).Selling.Earned)

	receipt := held[protocol.Receipt](w, buyer, w.askFrom(buyer, seller).Receipt)
	seller.Accounts = nil // so that it claims nothing as it stops, as if it were killed
	seller.stop()
	buyer.stop()
	thief, terms := w.Connect(w.Config, buyer.options.Key, chaintest.Store(t)), w.Config.ChannelOf(receipt)
	states, err := thief.Client.Channels(t.Context(), w.Head(), w.Config.ChannelID(terms))
	require.NoError(t, err)
	thief.Do(w.Config.StartWithdrawal(terms, states[0].Balance-price)) // it leaves enough for one voucher
	w.Advance(w.network.WithdrawDelay.Duration + time.Minute)
	thief.Do(w.Config.FinishWithdrawal(terms))

	looking, kept := w.start(node.Options{Settings: seller.Settings, Log: seller.options.Log}), 0
	for _, row := range do(w, api.Ledger, looking, api.LedgerInput{}).Payments {
		if row.State == payment.Paid {
			kept++
		}
	}
	require.Less(t, kept, 7)
	require.Equal(t, api.Total{Payments: kept, Sold: protocol.Money(kept) * price}, do(w, api.Totals, looking, api.TotalsInput{By: api.ByPeer}).All)
}
