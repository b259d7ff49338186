package discovery

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Bounds on what strangers can make a node hold.
const (
	MaxGossipSize            = 16 << 10
	maxOffers                = 10_000
	maxQuestionsPerPublisher = 5_000
	maxUnfollowedQuestions   = 2_000
	maxClockLead             = time.Minute
)

// errStale marks a record that may be honest, but is of no use to us. Any
// other refusal is the fault of the peer that passed the record on.
var errStale = errors.New("the record is expired, superseded or over a quota")

// The two kinds of record that travel by gossip.
type (
	offer    = protocol.Signed[protocol.Offer]
	question = protocol.Signed[protocol.Question]
)

// Directory is the live offers and open questions that a node has heard of.
// It passes on every publisher's questions, but lists only those it follows.
type Directory struct {
	network        protocol.Network
	now            func() protocol.Time
	configured     []protocol.Address
	added          store.Table[protocol.Address]
	db             *store.DB
	records        store.Records
	savedOffers    store.Table[offer]
	savedQuestions store.Table[question]
	domains        store.Table[protocol.Domain]

	follows atomic.Pointer[[]protocol.Address]

	mu        sync.Mutex
	offers    map[protocol.Address]offer
	questions map[protocol.ID]question
	quotas    map[protocol.Address]int // questions held, by quotaOf
	// relayed has an entry for each record held: whether gossip has passed it on.
	relayed map[protocol.ID]bool
	// unsaved is what save has yet to write.
	unsaved []store.Op
	changed chan struct{}
	saving  sync.Mutex
}

// OpenDirectory starts from what db remembers. now is chain time.
func OpenDirectory(db *store.DB, network protocol.Network, follows []protocol.Address, now func() protocol.Time) (*Directory, error) {
	d := &Directory{
		network: network, now: now, configured: follows, db: db, records: store.NewRecords(db),
		added:          store.NewTable[protocol.Address](db, "discovery/follows"),
		savedOffers:    store.NewTable[offer](db, "discovery/offers"),
		savedQuestions: store.NewTable[question](db, "discovery/questions"),
		domains:        store.NewTable[protocol.Domain](db, "discovery/domains"),
		offers:         map[protocol.Address]offer{},
		questions:      map[protocol.ID]question{},
		quotas:         map[protocol.Address]int{},
		relayed:        map[protocol.ID]bool{},
		changed:        make(chan struct{}),
	}
	if err := d.loadFollows(); err != nil {
		return nil, err
	}
	offers, err := d.savedOffers.All()
	if err != nil {
		return nil, err
	}
	for _, o := range offers {
		d.holdOffer(o)
	}
	questions, err := d.savedQuestions.All()
	for _, q := range questions {
		d.holdQuestion(q)
	}
	return d, err
}

// admit checks a record and holds it. One that is held already is no error.
func (d *Directory) admit(kind protocol.Kind, data []byte) error {
	if len(data) > MaxGossipSize {
		return fmt.Errorf("the record is larger than the limit of %d bytes", MaxGossipSize)
	}
	switch {
	case d.holds(protocol.IDOf(data)):
		return nil
	case kind == protocol.KindOffer:
		return verifyThen(d, data, d.admitOffer)
	default:
		return verifyThen(d, data, d.admitQuestion)
	}
}

func verifyThen[T protocol.Body](d *Directory, data []byte, admit func(protocol.Signed[T]) error) error {
	record, err := protocol.Verify[T](d.network, data)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if _, held := d.relayed[record.ID()]; held {
		return nil
	}
	if err := admit(record); err != nil {
		return err
	}
	d.announceChange()
	return nil
}

// announceChange needs mu.
func (d *Directory) announceChange() {
	close(d.changed)
	d.changed = make(chan struct{})
}

func (d *Directory) admitOffer(o offer) error {
	old, known := d.offers[o.Author()]
	// As its issue time must rise and keep near the clock, a seller can change
	// its offer only about once a second.
	current := o.Body().Issued <= d.now().Add(maxClockLead) && d.now() < o.Body().Expires
	if !current || (known && o.Body().Issued <= old.Body().Issued) || (!known && len(d.offers) >= maxOffers) {
		return errStale
	}
	delete(d.relayed, old.ID())
	d.holdOffer(o)
	d.unsaved = append(d.unsaved, d.savedOffers.Put(o.Author().Bytes(), o))
	return nil
}

func (d *Directory) holdOffer(o offer) { d.offers[o.Author()], d.relayed[o.ID()] = o, false }

func (d *Directory) admitQuestion(q question) error {
	if q.Body().AdHoc {
		return errors.New("an ad hoc question is not for gossip")
	}
	quota, limit := d.quotaOf(q)
	if q.Body().Closes <= d.now() || d.quotas[quota] >= limit {
		return errStale
	}
	d.holdQuestion(q)
	if d.Follows(q.Author()) {
		d.keepQuestion(q)
	}
	return nil
}

func (d *Directory) keepQuestion(q question) {
	id := q.ID()
	d.unsaved = append(append(d.unsaved, d.savedQuestions.Put(id[:], q), d.records.Keep(q.Bytes())), d.records.Publish(id)...)
	d.unsaved = append(d.unsaved, d.domains.Put(store.Key(q.Body().Domain), q.Body().Domain))
}

// Domains is those of all the questions that it has ever listed, in order. The chain has only their hashes.
func (d *Directory) Domains() ([]protocol.Domain, error) { return d.domains.All() }

func (d *Directory) holdQuestion(q question) {
	quota, _ := d.quotaOf(q)
	d.quotas[quota]++
	d.questions[q.ID()], d.relayed[q.ID()] = q, false
}

// quotaOf gives each followed publisher a quota, and all others one between
// them, so that no flood from strangers crowds out a question that counts.
func (d *Directory) quotaOf(q question) (protocol.Address, int) {
	if d.Follows(q.Author()) {
		return q.Author(), maxQuestionsPerPublisher
	}
	return protocol.Address{}, maxUnfollowedQuestions
}

// relayOnce reports true the first time that it is asked about a held record.
// Gossipsub forgets what it has seen after minutes, so it stops no replay.
func (d *Directory) relayOnce(id protocol.ID) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	relayed, held := d.relayed[id]
	if held {
		d.relayed[id] = true
	}
	return held && !relayed
}

func (d *Directory) holds(id protocol.ID) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, held := d.relayed[id]
	return held
}

// save writes what was admitted or expired since the last call.
func (d *Directory) save() error {
	d.saving.Lock()
	defer d.saving.Unlock()
	d.mu.Lock()
	ops := d.unsaved
	d.unsaved = nil
	d.mu.Unlock()
	const opsPerWrite = 24 // of the largest records, this many fit one transaction
	for chunk := range slices.Chunk(ops, opsPerWrite) {
		if err := d.db.Write(chunk...); err != nil {
			return err
		}
	}
	return nil
}

// expire drops what has run out. The caller holds mu.
func (d *Directory) expire() {
	now := d.now()
	for author, o := range d.offers {
		if o.Body().Expires <= now {
			delete(d.offers, author)
			delete(d.relayed, o.ID())
			d.unsaved = append(d.unsaved, d.savedOffers.Delete(author[:]))
		}
	}
	for id, q := range d.questions {
		if q.Body().Closes <= now {
			quota, _ := d.quotaOf(q)
			d.quotas[quota]--
			delete(d.questions, id)
			delete(d.relayed, id)
			d.unsaved = append(d.unsaved, d.savedQuestions.Delete(id[:]))
		}
	}
}

// live is all that has not run out, followed or not, in no order.
func (d *Directory) live() ([]offer, []question) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expire()
	return slices.Collect(maps.Values(d.offers)), slices.Collect(maps.Values(d.questions))
}

// Network is where its records count.
func (d *Directory) Network() protocol.Network { return d.network }

// Now is the time by which they expire.
func (d *Directory) Now() protocol.Time { return d.now() }

// Offers is each seller's live offer, by role and name.
func (d *Directory) Offers() []protocol.Signed[protocol.Offer] {
	offers, _ := d.live()
	slices.SortFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(a.Body().Role, b.Body().Role), cmp.Compare(a.Body().Name, b.Body().Name), a.Author().Cmp(b.Author()))
	})
	return offers
}

// Offer is one seller's live offer.
func (d *Directory) Offer(seller protocol.Address) (protocol.Signed[protocol.Offer], bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	o, known := d.offers[seller]
	return o, known && o.Body().Expires > d.now()
}

// Questions is the open questions of followed publishers, the last to close first.
func (d *Directory) Questions() []protocol.Signed[protocol.Question] {
	_, questions := d.live()
	questions = slices.DeleteFunc(questions, func(q question) bool { return !d.Follows(q.Author()) })
	slices.SortFunc(questions, func(a, b question) int {
		return cmp.Or(cmp.Compare(b.Body().Closes, a.Body().Closes), cmp.Compare(a.Body().Text, b.Body().Text))
	})
	return questions
}

// Question is one of Questions.
func (d *Directory) Question(id protocol.ID) (protocol.Signed[protocol.Question], bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	q, known := d.questions[id]
	return q, known && d.Follows(q.Author()) && q.Body().Closes > d.now()
}

// Changed is a channel that closes when another record is admitted.
func (d *Directory) Changed() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.changed
}
