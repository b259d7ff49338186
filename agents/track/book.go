// Package track keeps the public track record: it seals an agent's forecasts,
// opens them after the close, and sees that every seal is scored.
package track

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var (
	errCommitted = errors.New("there is already a forecast on this question")
	errTooLate   = errors.New("the question closed before the seal reached the chain")
)

// Entry is one forecast, and how far it has come.
type Entry struct {
	Question agents.Question                    `json:"question"`
	Forecast protocol.Signed[protocol.Forecast] `json:"forecast"`
	// Sealed says that the latest block seen holds this forecast's seal.
	Sealed    bool `json:"sealed"`
	Published bool `json:"published"`
}

func (e Entry) key() store.Key { return agents.KeyByID(e.Question) }

// Ref names its seal on chain.
func (e Entry) Ref() chain.SealRef {
	return chain.SealRef{Question: protocol.KeyOfQuestion(e.Question), Agent: e.Forecast.Author()}
}

// Book is one agent's forecasts that are not yet scored, void or too late.
type Book struct {
	client     *chain.Client
	follower   *chain.Follower
	sender     *chain.Sender
	db         *store.DB
	records    store.Records
	gas        chain.GasBook
	entries    store.Table[Entry]
	log        *slog.Logger
	committing sync.Mutex
}

// NewBook takes up the book in db.
func NewBook(client *chain.Client, follower *chain.Follower, sender *chain.Sender, db *store.DB, log *slog.Logger) *Book {
	return &Book{
		client: client, follower: follower, sender: sender, db: db, log: log,
		records: store.NewRecords(db), gas: chain.NewGasBook(db, follower), entries: store.NewTable[Entry](db, "track/book"),
	}
}

// CanSeal says why a seal on a question would not go through now, or could not
// then be opened, if that is so.
func (b *Book) CanSeal(ctx context.Context, question agents.Question) error {
	return b.sender.Simulate(ctx, b.client.Contracts.TrialSeal(protocol.KeyOfQuestion(question)))
}

// Commit stores a forecast with its trace, and then starts to seal it. From
// then on the duty sees it through, whatever Commit returns.
func (b *Book) Commit(ctx context.Context, question agents.Question, forecast protocol.Signed[protocol.Forecast], trace protocol.Signed[protocol.Trace]) error {
	entry := Entry{Question: question, Forecast: forecast}
	if err := b.add(entry, trace); err != nil {
		return err
	}
	return b.sender.Send(ctx, b.client.Contracts.Seal(entry.Ref().Question, forecast))
}

func (b *Book) add(entry Entry, trace protocol.Signed[protocol.Trace]) error {
	b.committing.Lock()
	defer b.committing.Unlock()
	if found, err := b.entries.Has(entry.key()); err != nil || found {
		return cmp.Or(err, errCommitted)
	}
	return b.db.Write(b.entries.Put(entry.key(), entry), b.records.Keep(entry.Forecast.Bytes()), b.records.Keep(trace.Bytes()), b.gas.SetAside(entry.Ref()))
}

// AwaitSeal waits until a block holds the agent's seal on a question.
func (b *Book) AwaitSeal(ctx context.Context, question agents.Question, agent protocol.Address) error {
	return b.follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		standings, err := b.client.Standings(ctx, tick.Head, chain.SealRef{Question: protocol.KeyOfQuestion(question), Agent: agent})
		if err != nil {
			return false, err
		}
		if !standings[0].Sealed() && standings[0].Finished() {
			return false, errTooLate
		}
		return standings[0].Sealed(), nil
	})
}

// Has reports whether there is a forecast on a question.
func (b *Book) Has(question protocol.ID) (bool, error) { return b.entries.Has(question[:]) }

// Entry is the forecast on a question.
func (b *Book) Entry(question protocol.ID) (Entry, bool, error) { return b.entries.Get(question[:]) }

// Entries is all that the book holds.
func (b *Book) Entries() ([]Entry, error) { return b.entries.All() }

// Duty seals, publishes, opens and scores, each when it is due.
func (b *Book) Duty() chain.Duty { return chain.Duty{Name: "keep the track record", Due: b.due} }

func (b *Book) due(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	entries, err := b.entries.All()
	if err != nil {
		return nil, err
	}
	err = eachSeal(ctx, b.client, tick, entries, Entry.Ref, func(entry Entry, standing chain.Standing, finished bool) error {
		ref, on := entry.Ref(), b.client.Contracts
		closed := tick.Confirmed.Time >= entry.Question.Body().Closes
		sealed := standing.Seal == protocol.SealOf(ref.Question, entry.Forecast)
		switch {
		case !standing.Sealed() && standing.Question.Stage == chain.Open:
			calls = append(calls, on.Seal(ref.Question, entry.Forecast))
		case sealed && closed && standing.Openable && !standing.Opened:
			calls = append(calls, on.Open(ref.Question, entry.Forecast))
		case standing.Scorable():
			calls = append(calls, on.Score(ref))
		}

		var ops []store.Op
		if published := sealed && closed; sealed != entry.Sealed || published != entry.Published {
			entry.Sealed, entry.Published = sealed, published
			if ops = append(ops, b.entries.Put(entry.key(), entry)); published {
				ops = append(ops, b.records.Publish(entry.Forecast.ID()))
			}
		}
		if finished || (closed && standing.Question.Stage == chain.Unregistered) {
			ops = append(ops, b.entries.Delete(entry.key()), b.gas.Release(ref))
			b.report(entry, standing)
		}
		return b.db.Write(ops...)
	})
	return calls, err
}

func (b *Book) report(entry Entry, standing chain.Standing) {
	log := b.log.With("question", entry.Question.Body().Text, "forecast", entry.Forecast.ID())
	switch {
	case !standing.Sealed():
		log.Warn(errTooLate.Error())
	case !standing.Scored:
		log.Info("the question is void")
	case !standing.Opened:
		log.Warn("scored the worst, as the seal was not opened in time")
	default:
		log.Info("scored", "brier", standing.Score)
	}
}

// eachSeal visits each row with its seal's standing at the head, and whether
// a confirmed block shows that nothing more can happen to it.
func eachSeal[Row any](ctx context.Context, client *chain.Client, tick chain.Tick, rows []Row, refOf func(Row) chain.SealRef,
	visit func(row Row, standing chain.Standing, finished bool) error,
) error {
	refs := make([]chain.SealRef, len(rows))
	for i, row := range rows {
		refs[i] = refOf(row)
	}
	standings, err := client.Standings(ctx, tick.Head, refs...)
	if err != nil {
		return err
	}
	confirmed := standings
	if slices.ContainsFunc(standings, chain.Standing.Finished) {
		if confirmed, err = client.Standings(ctx, tick.Confirmed, refs...); err != nil {
			return err
		}
	}
	for i, row := range rows {
		if err := visit(row, standings[i], confirmed[i].Finished()); err != nil {
			return err
		}
	}
	return nil
}
