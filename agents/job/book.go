package job

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// ErrUnknown means that this node is on neither side of a job.
var ErrUnknown = errors.New("there is no such job")

const jobsTable = "job/all"

// Book is a node's jobs, on either side. Without a key and a Sender it can only look.
type Book struct {
	*market.Market
	Signer protocol.Signer
	Sender *chain.Sender
	// Taking is held from checking that there is room for a job until it is added.
	Taking sync.Mutex

	records store.Records
	jobs    store.Table[Job]         // by promise
	open    store.Table[protocol.ID] // those that are not over
	tending sync.Mutex

	mu      sync.Mutex
	changed chan struct{}
	trouble sync.Map // the last failure of its work on each job
}

// NewBook takes up those in the store.
func NewBook(m *market.Market, signer protocol.Signer, sender *chain.Sender) *Book {
	return &Book{
		Market: m, Signer: signer, Sender: sender, records: store.NewRecords(m.DB), changed: make(chan struct{}),
		jobs: store.NewTable[Job](m.DB, jobsTable), open: store.NewTable[protocol.ID](m.DB, "job/open"),
	}
}

// Brokers reports whether this node is a job's broker, and not its client.
func (b *Book) Brokers(j Job) bool { return j.Promise.Author() == b.Self }

// OnChain is a job as the contracts know it.
func (b *Book) OnChain(j Job) chain.Job { return b.Client.Contracts.Job(j.Promise) }

func (b *Book) gasRef(j Job) chain.SealRef {
	return chain.SealRef{Question: b.OnChain(j).Key, Agent: b.Self}
}

// Add stores a new job before anything is sent for it, and counts its money and its last steps' gas as spoken for.
func (b *Book) Add(j Job, questions []agents.Question) (Job, error) {
	id, head := j.Promise.ID(), b.Follower.Tick().Head
	j.Started, j.Since, j.Answers = head.Time, head.Number, make([]protocol.Routed, len(questions))
	ops := []store.Op{b.records.Keep(j.Promise.Bytes())}
	for _, question := range questions {
		j.Questions, j.Closes, ops = append(j.Questions, question.ID()), max(j.Closes, question.Body().Closes), append(ops, b.records.Keep(question.Bytes()))
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return j, b.write(append(ops, b.jobs.Put(id[:], j), b.open.Put(id[:], id), b.Stakes.Hold(id, b.held(j)), b.Gas.SetAside(b.gasRef(j), chain.FinishingGas(len(questions)))))
}

func (b *Book) write(ops []store.Op) error {
	err := b.DB.Write(ops...)
	close(b.changed)
	b.changed = make(chan struct{})
	return err
}

// Update stores what change makes of a job, in one write with the changes that it returns.
func (b *Book) Update(id protocol.ID, change func(*Job) []store.Op) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	j, err := b.Get(id)
	if err != nil {
		return err
	}
	ops := change(&j)
	return b.write(append(ops, b.jobs.Put(id[:], j)))
}

// Changed closes when any job next does.
func (b *Book) Changed() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.changed
}

// Get names a job by its promise.
func (b *Book) Get(id protocol.ID) (Job, error) {
	j, found, err := b.jobs.Get(id[:])
	if !found {
		err = cmp.Or(err, ErrUnknown)
	}
	return j, err
}

// All is in no order that means anything.
func (b *Book) All() ([]Job, error) { return b.jobs.All() }

// Newest names them all, in that order. It checks no signature, and so is much quicker than reading them.
func (b *Book) Newest() ([]protocol.ID, error) {
	type start struct {
		id    protocol.ID
		Since uint64 `json:"since"`
	}
	var starts []start
	err := store.NewTable[start](b.DB, jobsTable).Scan(store.Range{}, func(key store.Key, s start) { starts = append(starts, start{protocol.ID(key), s.Since}) })
	slices.SortStableFunc(starts, func(x, y start) int { return cmp.Compare(y.Since, x.Since) })
	ids := make([]protocol.ID, len(starts))
	for i, s := range starts {
		ids[i] = s.id
	}
	return ids, err
}

// Open is those that are not over.
func (b *Book) Open() (jobs []Job, _ error) {
	ids, err := b.open.All()
	for _, id := range ids {
		j, err := b.Get(id)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, j)
	}
	return jobs, err
}

// QuestionsOf is in the job's order.
func (b *Book) QuestionsOf(j Job) (questions []agents.Question, _ error) {
	for _, id := range j.Questions {
		data, err := b.records.Get(id)
		question, wrong := protocol.Verify[protocol.Question](b.Client.Network(), data)
		if err = cmp.Or(err, wrong); err != nil {
			return nil, err
		}
		questions = append(questions, question)
	}
	return questions, nil
}

type trouble struct {
	cause string
	lasts func(Job) bool
}

// Trouble is why the last try at a job's work off chain failed, while that work is still wanted.
func (b *Book) Trouble(j Job) string {
	stored, _ := b.trouble.Load(j.Promise.ID())
	if t, failed := stored.(trouble); failed && !j.Over && t.lasts(j) {
		return t.cause
	}
	return ""
}

// Attend has work done, side by side, on each open job that wants it. It tries again at each block, until ctx ends.
func (b *Book) Attend(ctx context.Context, wants func(Job) bool, work func(context.Context, Job) error) {
	var busy store.Locks
	var working sync.WaitGroup
	defer working.Wait()
	for tried := map[protocol.ID]attempt{}; ctx.Err() == nil; {
		tick, ticked := b.Follower.Watch()
		changed := b.Changed()
		jobs, err := b.Open()
		if err != nil {
			b.Log.Error("cannot read the jobs", "error", err)
		}
		was := tried
		tried = map[protocol.ID]attempt{}
		for _, j := range jobs {
			id, now := j.Promise.ID(), attempt{tick.Head.Number, j.Standing}
			if tried[id] = was[id]; was[id] == now || !wants(j) {
				continue
			}
			if unlock, free := busy.TryLock(id[:]); free {
				tried[id] = now
				working.Go(func() { defer unlock(); b.try(ctx, id, wants, work) })
			}
		}
		select {
		case <-ticked:
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// attempt is all that could make another worth it.
type attempt struct {
	block    uint64
	standing chain.JobStanding
}

func (b *Book) try(ctx context.Context, id protocol.ID, wants func(Job) bool, work func(context.Context, Job) error) {
	j, err := b.Get(id) // an earlier try may have changed it since it was listed
	if err == nil && wants(j) {
		err = work(ctx, j)
	}
	if err == nil || ctx.Err() != nil {
		b.trouble.Delete(id)
	} else if was, _ := b.trouble.Swap(id, trouble{err.Error(), wants}); was == nil {
		b.Log.Warn("a job is held up", "job", id, "error", err)
	}
}
