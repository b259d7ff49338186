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
	From  uint64           `json:"from"`
	Until protocol.Time    `json:"until"`
}

var searchKey = store.Key("search")

func (p *Payer) searches() store.Table[search] { return store.NewTable[search](p.db, "channel") }

// Forgot hears that the store lacks what a payer did since some time. No stored total
// can be built on then, so every channel closes, as do those that the search finds.
func (p *Payer) Forgot(ctx context.Context, payer protocol.Address, since protocol.Time) error {
	head := p.Follower.Tick().Head
	from, err := p.Client.BlockBefore(ctx, since.Add(-clockSlack), head)
	if err != nil {
		return err
	}
	unfinished, found, err := p.searches().Get(searchKey)
	if found {
		from = min(from, unfinished.From)
	}
	for _, c := range p.stored() {
		err = cmp.Or(err, p.edit(c, func(row *purse) { row.close(head.Time) }))
	}
	if err != nil {
		return err
	}
	return p.db.Write(p.searches().Put(searchKey, search{payer, from, head.Time.Add(lastDeposit)}))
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

// Unsearched is how many blocks the search has yet to read.
func (p *Payer) Unsearched() (uint64, error) {
	s, found, err := p.searches().Get(searchKey)
	if confirmed := p.Follower.Tick().Confirmed.Number; found && s.From+p.Client.LogRange < confirmed {
		return confirmed - s.From, nil
	}
	return 0, err
}

// takeUp has no URL to ask for a refund at, so the money comes back by a withdrawal. The seller sees that, and claims what it is owed.
func (p *Payer) takeUp(ctx context.Context, terms chain.Channel, at chain.Block) error {
	id := p.Client.ChannelID(terms)
	p.mu.Lock()
	_, known := p.channels[id]
	p.mu.Unlock()
	if known || terms.Token != p.Client.Contracts.USDC {
		return nil
	}
	states, err := p.Client.Channels(ctx, at, id)
	if err != nil || states[0].Balance <= states[0].Claimed {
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
