package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// maxQuotes is how many brokers are asked.
const maxQuotes = 16

// HireInput is some open questions, or else a domain.
type HireInput struct {
	Questions []string        `json:"questions,omitempty"`
	Domain    protocol.Domain `json:"domain,omitempty"`
	// MaxPrice is for the whole fee.
	Buying
}

// Terms is a promise, for people.
type Terms struct {
	// Brier is the most that the answers will score, on average.
	Brier     float64        `json:"brier"`
	Fee       protocol.Money `json:"fee"`
	Bond      protocol.Money `json:"bond"`
	DeliverBy protocol.Time  `json:"deliver_by"`
}

func termsOf(p protocol.Promise) Terms { return Terms{p.Brier.Float(), p.Fee, p.Bond, p.DeliverBy} }

// Quote is one broker's. Problem says why it cannot be taken, or why there is none.
type Quote struct {
	Broker protocol.Address `json:"broker"`
	Name   string           `json:"name"`
	*Terms
	Record  league.Promises `json:"record"`
	Problem string          `json:"problem,omitempty"`
}

// HireResult has the quotes, the best first, and the job that is now under way. A dry run has no job, and a repeat no quotes.
type HireResult struct {
	*Job
	Quotes []Quote `json:"quotes"`
	// Questions is how many the quotes are on, and Base what the base rate would score on them.
	Questions int     `json:"questions"`
	Base      float64 `json:"base"`
	// Gas is the most that the job takes of it.
	Gas    protocol.Money `json:"gas"`
	Repeat bool           `json:"repeat"`
	DryRun bool           `json:"dry_run,omitempty"`
	// Lacks says why a dry run's job could not start.
	Lacks string `json:"lacks,omitempty"`
}

// Hire takes the best quote on some questions, less those that a job has already. Await then follows it.
var Hire = Op[HireInput, HireResult]{Name: "hire", Spends: true, do: func(ctx context.Context, b *Backend, in HireInput) (result HireResult, _ error) {
	if err := b.catchUp(ctx); err != nil {
		return result, err
	}
	b.Jobs.Taking.Lock()
	defer b.Jobs.Taking.Unlock()
	b.updateBooks(ctx) // stale books err on the safe side
	result = HireResult{Quotes: []Quote{}, DryRun: in.DryRun}
	brokers, err := b.brokers(in.From)
	questions, earlier, unknown := b.unhired(in, brokers)
	if earlier != nil {
		result.Job, err = b.jobOf(*earlier)
		result.Repeat = true
		return result, err
	}
	if err = cmp.Or(unknown, err); err != nil {
		return result, err
	}
	if b.Retirement.Retired() {
		return result, errRetired
	}
	if _, err := b.Sender.Price(ctx, job.ClientGas(len(questions))); err != nil && !in.DryRun {
		return result, needsGas(err)
	}
	quotes, err := b.quotes(ctx, &result, brokers, job.Wish{Questions: questions, MaxPrice: priceLimit(in.MaxPrice), Named: in.From != ""})
	if err != nil {
		return result, err
	}
	best := quotes[0]
	result.Gas, err = b.Jobs.Afford(ctx, best.Promise.Body().Fee, job.ClientGas(len(questions)))
	if in.DryRun && errors.Is(err, chain.ErrNoGas) {
		result.Lacks, err = WithRemedy(b.Settings, needsGas(err)).Error(), nil
	}
	if err != nil || in.DryRun {
		return result, err
	}
	j, err := b.Jobs.Add(job.Job{Promise: best.Promise, Broker: best.Broker, Base: result.Base}, questions)
	if err == nil {
		b.Attend()
		result.Job, err = b.jobOf(j)
	}
	return result, err
}}

// Follow waits for the job's answers, or for its money in place of them. It tells of each step, with where the job was before.
func (r *HireResult) Follow(ctx context.Context, s Session, tell func(now Job, before AwaitInput) error) error {
	for told := (AwaitInput{}); !r.DryRun && (told.Phase == "" || r.Waits()); {
		told.Job = r.ID
		now, err := Await.In(ctx, s, told)
		if err != nil {
			return fmt.Errorf("%w; run this again to carry on with job %s", err, r.ID)
		}
		if err := tell(now, told); err != nil {
			return err
		}
		r.Job, told.Phase, told.Calls = &now, now.Phase, len(now.Calls)
	}
	return nil
}

func needsGas(cause error) error {
	return fmt.Errorf("a job's client sends transactions of its own, and %w", cause)
}

func (b *Backend) brokers(from string) ([]protocol.Signed[protocol.Offer], error) {
	brokers := slices.DeleteFunc(b.Swarm.Directory.Offers(), func(o protocol.Signed[protocol.Offer]) bool {
		return o.Body().Role != protocol.Broker || o.Author() == b.Address
	})
	if from != "" {
		named, err := b.liveAgent(from)
		if brokers = slices.DeleteFunc(brokers, func(o protocol.Signed[protocol.Offer]) bool { return o.Author() != named }); len(brokers) == 0 {
			return nil, cmp.Or(err, fmt.Errorf("%.80q is no broker; see `credence market`", from))
		}
	}
	if len(brokers) == 0 {
		return nil, errors.New("no broker is running; see `credence market`")
	}
	return brokers, nil
}

// quotes fails if none can be taken. Of a crowd, it asks those that have kept most promises, and as many by lot.
func (b *Backend) quotes(ctx context.Context, result *HireResult, brokers []protocol.Signed[protocol.Offer], wish job.Wish) ([]job.Quote, error) {
	_ = b.Keeper.Once(ctx, b.Market.League.Bonding()) // it then goes by the results that it has
	records, err := b.Market.League.Brokers()
	kept, lot := map[protocol.Address]int{}, protocol.NewNonce()
	for _, record := range records {
		kept[record.Broker] = record.Kept
	}
	slices.SortFunc(brokers, func(x, y protocol.Signed[protocol.Offer]) int {
		return cmp.Compare(trust.Lot(x.Author(), lot[:]), trust.Lot(y.Author(), lot[:]))
	})
	brokers = market.FirstThose(brokers, func(o protocol.Signed[protocol.Offer]) bool { return b.Swarm.Directory.Funded(o.Author()) })
	slices.SortStableFunc(brokers[min(len(brokers), maxQuotes/2):], func(x, y protocol.Signed[protocol.Offer]) int { return kept[y.Author()] - kept[x.Author()] })
	if err == nil {
		wish.Base, err = b.Market.League.BaseBrier(wish.Questions)
	}
	if err != nil {
		return nil, err
	}
	quotes, err := b.Jobs.Quotes(ctx, brokers[:min(len(brokers), maxQuotes)], wish)
	result.Questions, result.Base = len(wish.Questions), wish.Base
	for _, q := range quotes {
		row := Quote{Broker: q.Broker.Author(), Name: q.Broker.Body().Name, Record: q.Record}
		if q.Promise.ID() != (protocol.ID{}) {
			row.Terms = new(termsOf(q.Promise.Body()))
		}
		if q.Failure != nil {
			row.Problem = q.Failure.Error()
		}
		result.Quotes = append(result.Quotes, row)
	}
	if first := quotes[0]; err == nil && first.Failure != nil {
		err = fmt.Errorf("there is no quote to take; %s: %w", first.Broker.Body().Name, first.Failure)
	}
	return quotes, err
}

// unhired is the wanted questions that no job has, with any broker or with the one that is named.
// It gives an earlier job instead if this is a retry of that.
func (b *Backend) unhired(in HireInput, brokers []protocol.Signed[protocol.Offer]) (questions []agents.Question, earlier *job.Job, _ error) {
	questions, err := b.wanted(in)
	jobs, unread := b.Jobs.Open()
	if err = cmp.Or(err, unread); err != nil {
		return nil, nil, err
	}
	for _, j := range jobs {
		if b.Jobs.Brokers(j) {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(questions), func(q agents.Question) bool { return slices.Contains(j.Questions, q.ID()) })
		shares := len(left) < len(questions) && j.Phase() != job.Cancelled && (in.From == "" || len(brokers) == 0 || brokers[0].Author() == j.Promise.Author())
		switch unbonded := j.Standing.Stage == chain.Unbonded; {
		case shares && in.retries(j, left):
			return nil, &j, nil
		case unbonded: // the escrow takes whatever it is allowed, so only one job is funded at a time
			err = fmt.Errorf("job %s is not bonded yet; wait for it, or run `credence jobs --finish` after %s", j.Promise.ID(), j.Promise.Body().BondBy)
		case shares:
			questions, earlier = left, &j
		}
	}
	if len(questions) > protocol.MaxJobQuestions && in.Domain == "" {
		err = fmt.Errorf("a job has at most %d questions", protocol.MaxJobQuestions)
	}
	for len(questions) > 1 && in.Domain != "" && !b.hasTime(questions) { // a job ends at its first close
		questions = questions[1:]
	}
	if questions = questions[:min(len(questions), protocol.MaxJobQuestions)]; err == nil && !b.hasTime(questions) {
		if earlier != nil && in.Domain != "" {
			return nil, earlier, nil
		}
		err = fmt.Errorf("%.80q closes too soon for this job, which takes %s", questions[0].Body().Text, job.Lead(b.Client.Config, len(questions)))
	}
	return questions, nil, err
}

// retries reports whether a wish is that for a job which has some of its questions. A domain may have gained more since.
func (in HireInput) retries(j job.Job, left []agents.Question) bool {
	return j.Standing.Stage == chain.Unbonded || len(left) == 0 || (in.Domain != "" && j.Phase() == job.Working)
}

func (b *Backend) hasTime(questions []agents.Question) bool {
	return questions[0].Body().Closes.Sub(b.Follower.Now()) >= job.Lead(b.Client.Config, len(questions))
}

// wanted has the first to close first, and at least one.
func (b *Backend) wanted(in HireInput) (questions []agents.Question, _ error) {
	open := b.Swarm.Directory.Questions()
	if (in.Domain == "") == (len(in.Questions) == 0) {
		return nil, errors.New("give some questions, or else a domain")
	}
	for _, query := range in.Questions {
		question, err := findQuestion(open, query)
		if errors.Is(err, errNoMatch) {
			err = fmt.Errorf("no open question matches %.80q; see `credence questions`", query)
		}
		if questions = append(questions, question); err != nil {
			return nil, err
		}
	}
	if domain := protocol.Domain(strings.ToLower(string(in.Domain))); domain != "" {
		if questions = slices.DeleteFunc(slices.Clone(open), func(q agents.Question) bool { return !domain.Covers(q.Body().Domain) }); len(questions) == 0 {
			return nil, fmt.Errorf("no open question is in the domain %.80q; see `credence questions`", domain)
		}
	}
	slices.SortFunc(questions, func(x, y agents.Question) int { return bytes.Compare(agents.KeyByClose(x), agents.KeyByClose(y)) })
	return slices.CompactFunc(questions, func(x, y agents.Question) bool { return x.ID() == y.ID() }), nil
}
