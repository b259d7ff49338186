package discovery

import (
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Bounds on what strangers can make a node hold.
const (
	MaxGossipSize            = 16 << 10
	maxFundedOffers          = 20_000
	MaxUnfundedOffers        = 256
	maxQuestionsPerPublisher = 5_000
	maxUnfollowedQuestions   = 1_000
	maxClockLead             = time.Minute
	// routineRenewal is how long after the last an offer must reach us, to be passed on whatever else is going round.
	routineRenewal = 5 * time.Minute
)

// errStale marks a record that may be honest, but is of no use to us. Any
// other refusal is the fault of the peer that passed the record on.
var errStale = errors.New("the record is expired, superseded or over a quota")

// errEarly is for one that may be of use once we have seen more of the chain.
var errEarly = fmt.Errorf("%w, or from the future", errStale)

// newcomerError is a sound offer that cannot be admitted until its seller's funds are known.
type newcomerError struct{ offer }

func (newcomerError) Error() string { return "its seller is new to a crowded directory" }

// admit checks a record and holds it. One that is held already is no error.
func (d *Directory) admit(data []byte) error {
	kind, _ := protocol.KindOf(data) // Verify says what is wrong with one that has none
	return d.admitAs(kind, data)
}

// admitAs is admit for one who has read the kind already.
func (d *Directory) admitAs(kind protocol.Kind, data []byte) error {
	if len(data) > MaxGossipSize {
		return fmt.Errorf("the record is larger than the limit of %d bytes", MaxGossipSize)
	}
	if d.holds(protocol.IDOf(data)) {
		return nil
	}
	if kind == protocol.KindOffer {
		o, err := protocol.Verify[protocol.Offer](d.network, data)
		if err != nil {
			return err
		}
		return d.admitOffer(o, unlooked)
	}
	q, err := protocol.Verify[protocol.Question](d.network, data)
	if err != nil {
		return err
	}
	return d.admitQuestion(q)
}

func (d *Directory) admitOffer(o offer, has means) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expire()
	seller, terms := o.Author(), o.Body()
	old, known := d.offers[seller]
	if seller == d.self || d.Follows(seller) || d.funded[seller] {
		has = funded
	}
	room := len(d.offers)-len(d.funded) < MaxUnfundedOffers
	if has == funded {
		room = len(d.funded) < maxFundedOffers || seller == d.self
	}
	// As its issue time must rise and keep near the clock, a seller can change its offer only about once a second.
	switch {
	case old.ID() == o.ID():
		return nil
	case terms.Issued > d.now().Add(maxClockLead):
		return errEarly
	case terms.Expires <= d.now() || (known && terms.Issued <= old.Body().Issued):
		return errStale
	case !known && has == unlooked && len(d.offers) >= Crowd:
		return newcomerError{o}
	case !known && !room:
		return errStale
	}
	in := strangers
	if has == funded {
		d.funded[seller], in = true, changes
	}
	if seller == d.self || (known && d.now().Sub(d.held[old.ID()].since) >= routineRenewal) {
		in = routine
	}
	delete(d.held, old.ID())
	d.holdOffer(o, in)
	d.unsavedOffers = append(d.unsavedOffers, d.savedOffers.Put(seller[:], o))
	return nil
}

func (d *Directory) admitQuestion(q question) error {
	if q.Body().AdHoc {
		return errors.New("an ad hoc question is not for gossip")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expire()
	switch quota, limit := d.quotaOf(q); {
	case d.held[q.ID()] != nil:
		return nil
	case q.Body().Closes <= d.now() || d.quotas[quota] >= limit:
		return errStale
	}
	if d.holdQuestion(q); d.Follows(q.Author()) {
		d.keepQuestion(q)
	}
	return nil
}

// hold needs mu, as do the next three.
func (d *Directory) hold(id protocol.ID, h holding) {
	d.last++
	h.serial, h.since, d.held[id] = d.last, d.now(), &h
	d.announceChange()
}

func (d *Directory) holdOffer(o offer, in lane) {
	d.offers[o.Author()] = o
	d.hold(o.ID(), holding{bytes: o.Bytes(), author: o.Author(), lane: in})
}

func (d *Directory) holdQuestion(q question) {
	quota, _ := d.quotaOf(q)
	in := strangers
	if d.quotas[quota]++; quota == q.Author() || q.Author() == d.self {
		in = routine
	}
	d.questions[q.ID()] = q
	d.hold(q.ID(), holding{bytes: q.Bytes(), author: q.Author(), lane: in})
}

func (d *Directory) keepQuestion(q question) {
	id, domain := q.ID(), q.Body().Domain
	d.unsavedQuestions = append(append(d.unsavedQuestions, d.records.Publish(id)...),
		d.savedQuestions.Put(id[:], q), d.records.Keep(q.Bytes()), d.domains.Put(store.Key(domain), domain))
}

// quotaOf gives each followed publisher a quota, and all others one between
// them, so that no flood from strangers crowds out a question that counts.
func (d *Directory) quotaOf(q question) (protocol.Address, int) {
	if d.Follows(q.Author()) {
		return q.Author(), maxQuestionsPerPublisher
	}
	return protocol.Address{}, maxUnfollowedQuestions
}

// relayOnce gives a held record's lane, and true the first time that it is asked.
// Gossipsub forgets what it has seen after minutes, so it stops no replay.
func (d *Directory) relayOnce(id protocol.ID) (in lane, first bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.held[id]
	if h == nil {
		return strangers, false
	}
	first, h.relayed = !h.relayed, true
	return h.lane, first
}

func (d *Directory) holds(id protocol.ID) bool { return d.bytesOf(id) != nil }

func (d *Directory) bytesOf(id protocol.ID) []byte {
	d.mu.Lock()
	defer d.mu.Unlock()
	if h := d.held[id]; h != nil {
		return h.bytes
	}
	return nil
}
