package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var anchorsABI = contracts.NewAnchors()

// Anchor is what goes on chain of a verdict or a report. It follows from the record.
type Anchor contracts.AnchorsItem

// AnchorOfVerdict has what its sentinel is graded on, if it is about a sealed forecast.
func AnchorOfVerdict(verdict protocol.Signed[protocol.Verdict]) Anchor {
	v := verdict.Body()
	return Anchor{Record: verdict.ID(), Detail: v.Reasoning, Question: v.Sealed, Agent: v.Agent, Sound: v.Sound}
}

// AnchorOfReport has the hash of its evidence.
func AnchorOfReport(report protocol.Signed[protocol.Report]) Anchor {
	return Anchor{Record: report.ID(), Detail: report.Body().Evidence}
}

func itemsOf(anchors []Anchor) []contracts.AnchorsItem {
	items := make([]contracts.AnchorsItem, len(anchors))
	for i, anchor := range anchors {
		items[i] = contracts.AnchorsItem(anchor)
	}
	return items
}

// Anchor dates some records as the sender's, in one transaction.
func (c Contracts) Anchor(anchors ...Anchor) Call {
	return Call{Intent: Intent("anchor from " + protocol.ID(anchors[0].Record).String()), To: c.Anchors, Data: anchorsABI.PackAnchor(itemsOf(anchors))}
}

// Anchored is when an author anchored each, as of a block, or zero.
func (c *Client) Anchored(ctx context.Context, at Block, author protocol.Address, anchors ...Anchor) ([]protocol.Time, error) {
	pack := func(items []contracts.AnchorsItem) []byte { return anchorsABI.PackTimesOf(author, items) }
	return viewEach(ctx, c, at, c.Contracts.Anchors, itemsOf(anchors), pack, anchorsABI.UnpackTimesOf, func(t *big.Int) protocol.Time { return protocol.Time(t.Int64()) })
}

// Judgement is what a sentinel said of a sealed forecast, before its question closed.
type Judgement struct {
	SealRef
	Sentinel protocol.Address `json:"sentinel"`
	Sound    bool             `json:"sound"`
}

// WatchJudgements is WatchResults for those.
func (c *Client) WatchJudgements(db *store.DB, publishers []protocol.Address, history uint64, judged func(Judgement) store.Op) Duty {
	query := logsOf(c.Contracts.Anchors, anchorsABI.GetABI().Events[contracts.AnchorsJudgedEventName].ID, nil, nil, addressWords(publishers))
	return c.watch(db, fmt.Sprint("follow the verdicts on ", publishers), history, query, decoding(anchorsABI.UnpackJudgedEvent, func(e *contracts.AnchorsJudged, _ uint64) store.Op {
		return judged(Judgement{SealRef{e.Question, e.Agent}, e.Sentinel, e.Sound})
	}))
}
