package discovery

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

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
	self           protocol.Address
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
	funded    map[protocol.Address]bool // some of those sellers; never false
	questions map[protocol.ID]question
	quotas    map[protocol.Address]int // questions held, by quotaOf
	held      map[protocol.ID]*holding // both kinds
	// Each record admitted takes the next serial after first.
	first, last serial
	expired     protocol.Time
	// These are what save has yet to write.
	unsavedOffers, unsavedQuestions []store.Op
	changed                         chan struct{}
	saving                          sync.Mutex
}

// serial orders one run's admissions. A run starts at a random one, so that no two overlap.
type serial uint64

type holding struct {
	bytes   []byte
	author  protocol.Address
	serial  serial
	since   protocol.Time
	lane    lane
	relayed bool
}

// OpenDirectory starts from what db remembers. now is chain time.
func OpenDirectory(db *store.DB, network protocol.Network, follows []protocol.Address, now func() protocol.Time) (*Directory, error) {
	first := serial(rand.Uint64() >> 1)
	d := &Directory{
		network: network, now: now, configured: follows, db: db, records: store.NewRecords(db), first: first, last: first,
		added:          store.NewTable[protocol.Address](db, "discovery/follows"),
		savedOffers:    store.NewTable[offer](db, "discovery/offers"),
		savedQuestions: store.NewTable[question](db, "discovery/questions"),
		domains:        store.NewTable[protocol.Domain](db, "discovery/domains"),
		offers:         map[protocol.Address]offer{},
		funded:         map[protocol.Address]bool{},
		questions:      map[protocol.ID]question{},
		quotas:         map[protocol.Address]int{},
		held:           map[protocol.ID]*holding{},
		changed:        make(chan struct{}),
	}
	if err := d.loadFollows(); err != nil {
		return nil, err
	}
	offers := d.savedOffers.Each(store.Range{}, func(o offer) { d.holdOffer(o, strangers) })
	return d, cmp.Or(offers, d.savedQuestions.Each(store.Range{}, d.holdQuestion))
}

// save writes what was admitted or expired since the last call. Peers can give
// any offer again, so only questions wait out a failure.
func (d *Directory) save() error {
	d.saving.Lock()
	defer d.saving.Unlock()
	d.mu.Lock()
	offers, questions := d.unsavedOffers, d.unsavedQuestions
	d.unsavedOffers, d.unsavedQuestions = nil, nil
	d.mu.Unlock()
	err := d.db.Write(questions...)
	if err != nil {
		d.mu.Lock()
		d.unsavedQuestions = append(questions, d.unsavedQuestions...)
		d.mu.Unlock()
	}
	return cmp.Or(err, d.db.Note(offers...))
}

// expire drops what has run out. The caller holds mu.
func (d *Directory) expire() {
	now := d.now()
	if now == d.expired {
		return
	}
	d.expired = now
	for _, o := range d.offers {
		if o.Body().Expires <= now {
			d.dropOffer(o)
		}
	}
	for id, q := range d.questions {
		if q.Body().Closes <= now {
			quota, _ := d.quotaOf(q)
			d.quotas[quota]--
			delete(d.questions, id)
			delete(d.held, id)
			d.unsavedQuestions = append(d.unsavedQuestions, d.savedQuestions.Delete(id[:]))
		}
	}
}

func (d *Directory) dropOffer(o offer) {
	delete(d.offers, o.Author())
	delete(d.funded, o.Author())
	delete(d.held, o.ID())
	d.unsavedOffers = append(d.unsavedOffers, d.savedOffers.Delete(o.Author().Bytes()))
}

// live is all of one kind that has not run out, followed or not, in no order.
func live[K comparable, Record any](d *Directory, records map[K]Record) []Record {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expire()
	return slices.Collect(maps.Values(records))
}

// Network is where its records count.
func (d *Directory) Network() protocol.Network { return d.network }

// Now is the time by which they expire.
func (d *Directory) Now() protocol.Time { return d.now() }

// Domains is those of all the questions that it has ever listed, in order. The chain has only their hashes.
func (d *Directory) Domains() ([]protocol.Domain, error) { return d.domains.All() }

// Offers is each seller's live offer, by role and name.
func (d *Directory) Offers() []protocol.Signed[protocol.Offer] {
	offers := live(d, d.offers)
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
	questions := slices.DeleteFunc(live(d, d.questions), func(q question) bool { return !d.Follows(q.Author()) })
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

// announceChange needs mu.
func (d *Directory) announceChange() {
	close(d.changed)
	d.changed = make(chan struct{})
}
