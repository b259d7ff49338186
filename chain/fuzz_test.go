package chain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func FuzzReverts(f *testing.F) {
	f.Add(slices.Concat(crypto.Keccak256([]byte("Error(string)"))[:4], common.Hash{31: 32}.Bytes(), common.Hash{31: 2}.Bytes(), common.Hash{'n', 0}.Bytes()))
	f.Add(slices.Concat(crypto.Keccak256([]byte("Panic(uint256)"))[:4], common.Hash{31: 0x11}.Bytes()))
	f.Add([]byte{1})
	f.Fuzz(func(t *testing.T, data []byte) {
		const longestOfOurs = 100
		reason := revertOf(data).Reason
		require.LessOrEqual(t, len(reason), max(len(data), longestOfOurs))
		require.Equal(t, protocol.Plain(reason), reason)
	})
}

func FuzzUnserved(f *testing.F) {
	for _, seed := range []string{`{"result":"0x1"}`, `{"error":{"code":-32005,"message":"a\u001b[2J"}}`, `{"error":{"code":-32016}}`, `<html>`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, reply []byte) {
		err := unserved(reply)
		if err == nil {
			require.True(t, json.Valid(reply))
			return
		}
		require.Equal(t, protocol.Plain(err.Error()), err.Error())
		require.Less(t, len(err.Error()), 2100, "200 characters, each of which may be escaped")
	})
}

// A server may be broken, or a proxy may answer for it. Duties run outside any handler, so a panic would end the node.
func FuzzResults(f *testing.F) {
	var words, other atomic.Pointer[[]byte]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			ID     json.RawMessage
			Method string
		}
		_ = json.NewDecoder(r.Body).Decode(&request) // we wrote it
		result := *other.Load()
		switch request.Method {
		case "eth_call", "eth_getCode":
			result = fmt.Appendf(nil, `"0x%x"`, *words.Load())
		case "eth_getLogs":
			result = bytes.ReplaceAll(result, []byte("WORDS"), fmt.Appendf(nil, "0x%x", *words.Load()))
		}
		_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%s}`, request.ID, result)
	}))
	f.Cleanup(server.Close)
	list := func(length byte) []byte {
		return slices.Concat(common.Hash{31: 32}.Bytes(), common.Hash{31: length}.Bytes(), make([]byte, 24*common.HashLength))
	}
	log := fmt.Sprintf(`[{"address":"%s","topics":[],"data":"WORDS","transactionHash":"%s"}]`, protocol.Address{}, common.Hash{})
	receipt := fmt.Sprintf(`{"cumulativeGasUsed":"0x1","logsBloom":"0x%0512d","logs":[],"transactionHash":"%s","gasUsed":"0x1"}`, 0, common.Hash{})
	for i, result := range []string{`null`, `"0x1"`, `{"number":"0x1"}`, log, receipt} {
		f.Add(list(byte(i)), []byte(result))
	}
	f.Add(bytes.Repeat([]byte{0xff}, 8*common.HashLength), []byte(log))
	on := ContractsOn(BaseSepoliaUSDC, BaseSepoliaPyth, time.Hour)
	f.Fuzz(func(t *testing.T, called, result []byte) {
		words.Store(&called)
		other.Store(&result)
		c, err := NewClient(Config{ID: 1, RPC: server.URL, LogRange: 1, Contracts: on, BlockTime: time.Second})
		require.NoError(t, err)
		defer c.Close()
		ctx, at, anyone, job := t.Context(), Block{}, protocol.Address{1}, on.JobOn(JobTerms{})
		one := func(rows int, err error) { require.True(t, err != nil || rows == 1) }
		one(count(c.Standings(ctx, at, SealRef{})))
		one(count(c.Questions(ctx, at, protocol.QuestionKey{})))
		one(count(c.Channels(ctx, at, ChannelID{})))
		one(count(c.Balances(ctx, at, []protocol.Address{anyone})))
		one(count(c.Anchored(ctx, at, anyone, Anchor{})))
		if head, err := c.Head(ctx); err == nil {
			require.NotNil(t, head.BaseFee)
		}
		_, _ = c.TransactionBlock(ctx, common.Hash{})
		_, _ = c.Seats(ctx, at)
		_, _, _ = c.SealsOf(ctx, at, anyone, 1)
		_, _ = c.JobStanding(ctx, at, job, 1)
		_, _ = c.USDCDomain(ctx, at)
		_, _ = c.FindSpending(ctx, Transfer{}, 0, 0)
		_, _ = c.FindEscrow(ctx, job, 0, at)
		_, _ = c.Posted(ctx, job, 0, []int{2})
		_, _ = c.ChannelsOpened(ctx, anyone, 0, 0)
		_, _ = c.RefundsIn(ctx, 0, 0)
		_, _ = c.IdentitiesReceived(ctx, at, anyone, 0, 0)
	})
}

func count[T any](rows []T, err error) (int, error) { return len(rows), err }
