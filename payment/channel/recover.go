package channel

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// clockSlack is by how much the time of a backup may be off the chain's.
	clockSlack = time.Hour
	// lastDeposit is how long after a node is lost a deposit of its could still land.
	lastDeposit = 5 * time.Minute
	// rangesPerTick paces the search.
	rangesPerTick = 10
)

// search is the part of the chain in which a payer may have opened channels that the store lacks.
type search struct {
	Payer protocol.Address `json:"payer"`
	// From is the next block to read, or zero until it has been found from Since.
	From  uint64        `json:"from"`
	Since protocol.Time `json:"since"`
	Until protocol.Time `json:"until"`
}

var searchKey = store.Key("search")

func (p *Payer) searches() store.Table[search] { return store.NewTable[search](p.db, "channel") }

// Forgot hears that the store lacks what a payer did since some time. No stored total
// can be built on then, so every channel closes, as do those that the search finds.
func (p *Payer) Forgot(payer protocol.Address, since protocol.Time) error {
	head := p.Follower.Tick().Head
	unfinished, found, err := p.searches().Get(searchKey)
	if found {
		since = min(since, unfinished.Since)
	}
	for _, c := range p.stored() {
		err = cmp.Or(err, p.edit(c, func(row *purse) { row.close(head.Time) }))
	}
	if err != nil {
		return err
	}
	return p.db.Write(p.searches().Put(searchKey, search{payer, 0, since, head.Time.Add(lastDeposit)}))
}

// Search takes up some more of the lost channels, and gives how many blocks it has yet to read.
func (p *Payer) Search(ctx context.Context) (left uint64, _ error) {
	p.looking.Lock()
	defer p.looking.Unlock()
	s, found, err := p.searches().Get(searchKey)
	confirmed := p.Follower.Tick().Confirmed
	if !found || s.From > confirmed.Number {
		return 0, err
	}
	if s.From == 0 {
		if s.From, err = p.Client.BlockBefore(ctx, s.Since.Add(-clockSlack), confirmed); err != nil {
			return 0, err
		}
	}
	to := min(s.From+rangesPerTick*p.Client.LogRange-1, confirmed.Number)
	opened, err := p.Client.ChannelsOpened(ctx, s.Payer, s.From, to)
	if err != nil {
		return 0, err
	}
	for _, terms := range opened {
		if err := p.takeUp(ctx, terms, confirmed); err != nil {
			return 0, err
		}
	}
	if s.From = to + 1; to == confirmed.Number && confirmed.Time > s.Until {
		return 0, p.db.Write(p.searches().Delete(searchKey))
	}
	return confirmed.Number - to, p.db.Write(p.searches().Put(searchKey, s))
}

// Searching reports whether the search is well behind the chain.
func (p *Payer) Searching() bool {
	s, found, _ := p.searches().Get(searchKey) // the duty reports an error
	return found && (s.From == 0 || s.From+p.Client.LogRange < p.Follower.Tick().Confirmed.Number)
}

// takeUp has no URL to ask for a refund at, so the money comes back by a withdrawal. The seller sees that, and claims what it is owed.
func (p *Payer) takeUp(ctx context.Context, terms chain.Channel, at chain.Block) error {
	id := p.Client.ChannelID(terms)
	p.mu.Lock()
	_, known := p.channels[id]
	p.mu.Unlock()
	if known || terms.Token != p.Client.Contracts.USDC || terms.PayerAuthorizer != terms.Payer || terms.WithdrawDelay.Duration() > MaxWithdrawDelay {
		return nil
	}
	states, err := p.Client.Channels(ctx, at, id)
	// Anyone can open a channel in our name, so one must be worth its gas.
	if err != nil || states[0].Balance-states[0].Claimed <= p.gas.Worth(chain.WithdrawalGas) {
		return err
	}
	row := purse{Terms: terms, Seller: terms.ReceiverAuthorizer, Chain: states[0], Seen: at.Number, Used: at.Time, Closing: at.Time.Add(-refundPatience)}
	row.learn(states[0].Claimed)
	if err := p.db.Write(p.purses.Put(id[:], row), p.gas.SetAsideToWithdraw(id)); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.adopt(row)
	return nil
}
