package discovery

import (
	"cmp"
	"errors"
	"slices"

	"github.com/credence/credence/protocol"
)

// ErrConfigured means that a publisher is followed by the node's files, and not by Follow.
var ErrConfigured = errors.New("that publisher is named in a file")

func (d *Directory) loadFollows() error {
	added, err := d.added.All()
	if err == nil {
		d.follows.Store(new(protocol.SortedAddresses(append(added, d.configured...))))
	}
	return err
}

// Publishers is those whose questions count, in order. Callers must not change it.
func (d *Directory) Publishers() []protocol.Address { return *d.follows.Load() }

// Follows reports whether a publisher's questions count.
func (d *Directory) Follows(publisher protocol.Address) bool {
	return slices.Contains(d.Publishers(), publisher)
}

// Follow makes a publisher's questions count, or no longer, from now on and after a restart.
func (d *Directory) Follow(publisher protocol.Address, follow bool) error {
	change := d.added.Put(publisher[:], publisher)
	if !follow {
		if slices.Contains(d.configured, publisher) {
			return ErrConfigured
		}
		change = d.added.Delete(publisher[:])
	}
	if err := d.db.Write(change); err != nil {
		return err
	}
	return cmp.Or(d.refollow(publisher), d.save())
}

// refollow sorts the questions held again, after a change to one publisher.
func (d *Directory) refollow(publisher protocol.Address) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := d.loadFollows()
	clear(d.quotas)
	for _, q := range d.questions {
		quota, _ := d.quotaOf(q)
		if d.quotas[quota]++; quota == publisher {
			d.keepQuestion(q)
		}
	}
	d.announceChange()
	return err
}

// OpenCounts is how many open questions each publisher has, followed or not.
func (d *Directory) OpenCounts() map[protocol.Address]int {
	counts := map[protocol.Address]int{}
	for _, q := range live(d, d.questions) {
		counts[q.Author()]++
	}
	return counts
}
