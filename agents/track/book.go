// Package track keeps the public track record: it seals an agent's answers,
// opens them after the close, sees that every seal is scored, and settles the
// stakes behind them.
package track

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var (
	errCommitted = errors.New("there is already a forecast on this question")
	errTooLate   = errors.New("the question closed before the seal reached the chain")
)

// Entry is one forecast or piece of evidence, and how far it has come.
type Entry struct {
	Question protocol.QuestionKey `json:"question"`
	// Text is the question's, or only its ID if the entry was taken up from the chain.
	Text    string           `json:"text"`
	Closes  protocol.Time    `json:"closes"`
	Opening protocol.Opening `json:"opening"`
	// Recovered says that its record is lost, and that the rest of its opening must be read from the chain.
	Recovered bool `json:"recovered,omitempty"`
	Progress
}

// Progress is the part of an entry that changes.
type Progress struct {
	// Stake is what is to be put behind it, and later what the contract holds of that.
	Stake protocol.Money `json:"stake"`
	// Sealed says that the latest block seen holds its seal.
	Sealed    bool `json:"sealed"`
	Published bool `json:"published"`
	// Buyers is how many it had by the close, if it is staked. Scored is by a confirmed block.
	Buyers int  `json:"buyers"`
	Scored bool `json:"scored"`
	// Lost is what its forfeit has cost so far, since LostAt.
	Lost   protocol.Money `json:"lost"`
	LostAt protocol.Time  `json:"lost_at"`
	// Refunded says that no buyer that can be refunded is left.
	Refunded bool `json:"refunded"`
}

// gas is what to keep for the steps that are left. That for refunds is let go once they are due, as they use no reserve.
func (p Progress) gas() uint64 {
	switch {
	case p.Scored:
		return chain.StakeGas
	case p.Stake > 0:
		return chain.OpeningGas + chain.StakeGas + uint64(min(p.Buyers, maxPerBlock))*chain.RefundGas
	}
	return chain.OpeningGas
}

func (e Entry) key() store.Key { return e.Opening.Question[:] }

// Ref names its seal on chain.
func (e Entry) Ref() chain.SealRef {
	return chain.SealRef{Question: e.Question, Agent: e.Opening.Author}
}

// Parts is what a book is made of.
type Parts struct {
	Self     protocol.Address
	Client   *chain.Client
	Follower *chain.Follower
	Sender   *chain.Sender
	DB       *store.DB
	// Stake goes behind each seal, so long as Room says that the budget has that much for it.
	Stake protocol.Money
	Room  func() (protocol.Money, error)
	// Sales gives the receipts for an answer, oldest first, and whether more may yet be paid.
	Sales func(answer protocol.ID) (receipts []protocol.Signed[protocol.Receipt], pending bool, err error)
	Log   *slog.Logger
}

// Book is one agent's answers that are not yet settled or too late.
type Book struct {
	Parts
	records     store.Records
	gas         chain.GasBook
	stakes      Stakes
	entries     store.Table[Entry]
	seen        store.Table[int] // how many of the agent's seals on chain have been looked at
	recoverAt   protocol.Time    // keeping guards it
	committing  sync.Mutex
	keeping     sync.Mutex
	lastFailure atomic.Pointer[error]
}

// NewBook takes up the book in the store.
func NewBook(parts Parts) *Book {
	return &Book{
		Parts: parts, records: store.NewRecords(parts.DB), gas: chain.NewGasBook(parts.DB, parts.Follower),
		stakes: NewStakes(parts.DB, parts.Follower.Now), entries: store.NewTable[Entry](parts.DB, "track/book"), seen: store.NewTable[int](parts.DB, "track/seen"),
	}
}

// CanSeal says why a seal on a question would not go through now, or could not
// then be opened, if that is so.
func (b *Book) CanSeal(ctx context.Context, question agents.Question) error {
	return b.Sender.Simulate(ctx, b.Client.Contracts.TrialSeal(protocol.KeyOfQuestion(question), b.Stake > 0))
}

// Commit stores the record that an opening is of, with any that it names, and
// then starts to seal it. From then on the duty sees it through, whatever Commit returns.
func (b *Book) Commit(ctx context.Context, question agents.Question, opening protocol.Opening, records ...[]byte) error {
	entry, err := b.add(Entry{Question: protocol.KeyOfQuestion(question), Text: question.Body().Text, Closes: question.Body().Closes, Opening: opening}, records)
	if err != nil {
		return err
	}
	calls, err := b.seal(ctx, entry)
	return cmp.Or(err, b.Sender.Send(ctx, calls...))
}

func (b *Book) add(entry Entry, records [][]byte) (Entry, error) {
	b.committing.Lock()
	defer b.committing.Unlock()
	if found, err := b.entries.Has(entry.key()); err != nil || found {
		return entry, cmp.Or(err, errCommitted)
	}
	room, err := b.Room()
	if err != nil {
		return entry, err
	}
	if b.Stake <= room {
		entry.Stake = b.Stake
	}
	ops := b.put(entry)
	for _, record := range records {
		ops = append(ops, b.records.Keep(record))
	}
	return entry, b.DB.Write(ops...)
}

func (b *Book) put(entry Entry) []store.Op {
	return []store.Op{b.entries.Put(entry.key(), entry), b.gas.SetAside(entry.Ref(), entry.gas()), b.stakes.Hold(entry.Opening.Question, entry.Stake)}
}

// seal is the call that is due to seal an entry. A stake that the wallet cannot
// pay is left out, as a forecast is worth more unstaked than unsealed.
func (b *Book) seal(ctx context.Context, entry Entry) ([]chain.Call, error) {
	plain := b.Sender.Seal(entry.Question, entry.Opening)
	if b.Sender.Queued(plain.Intent) {
		return nil, nil
	}
	if entry.Stake == 0 {
		return []chain.Call{plain}, nil
	}
	staked, err := b.Sender.StakedSeal(ctx, entry.Question, entry.Closes, entry.Opening, entry.Stake)
	if err == nil {
		err = b.Sender.Simulate(ctx, staked)
	}
	if errors.As(err, new(chain.RevertError)) || errors.Is(err, chain.ErrNoGas) {
		return []chain.Call{plain}, nil
	}
	if err != nil {
		return nil, err
	}
	return []chain.Call{staked}, nil
}

// AwaitSeal waits until a block holds the agent's seal on a question.
func (b *Book) AwaitSeal(ctx context.Context, question agents.Question, agent protocol.Address) error {
	return b.Follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		standings, err := b.Client.Standings(ctx, tick.Head, chain.SealRef{Question: protocol.KeyOfQuestion(question), Agent: agent})
		if err != nil {
			return false, err
		}
		if !standings[0].Sealed() && standings[0].Finished() {
			return false, errTooLate
		}
		return standings[0].Sealed(), nil
	})
}

// Sell is the work of selling the answer to a question, once that is sealed. It never buys anything.
func (b *Book) Sell(question agents.Question) (payment.Work, error) {
	entry, _, err := b.Entry(question.ID())
	if err != nil {
		return nil, err
	}
	if entry.Recovered {
		return nil, payment.NoAnswer("it has lost the answer that it sealed")
	}
	if !entry.Sealed {
		return nil, agents.ErrNotSealed
	}
	return func(context.Context) ([]byte, error) { return b.records.Get(entry.Opening.Record) }, nil
}

// Entry is the answer to a question.
func (b *Book) Entry(question protocol.ID) (Entry, bool, error) { return b.entries.Get(question[:]) }

// Entries is all that the book holds.
func (b *Book) Entries() ([]Entry, error) { return b.entries.All() }
