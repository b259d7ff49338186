package discovery

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
)

// Two directories are brought into step by IDs, so that a record crosses only to a node that lacks it.
const (
	// directoryPath lists IDs, and takes one record. wantedPath takes IDs, and gives those records, one a line.
	directoryPath, wantedPath = "/directory", "/directory/wanted"
	// serialHeader says how far a list of IDs goes. Sent back, it leaves out those up to there.
	serialHeader    = "Credence-Serial"
	exchangeTimeout = 10 * time.Second
	maxListed       = 100_000
	maxWanted       = 500
	// maxRefused is how many of a peer's records we check in vain before we take the rest to be no better.
	maxRefused = 500
)

// since lists what was admitted after a serial, or everything if that is of another run. What counts most comes first.
func (d *Directory) since(after serial) (ids []protocol.ID, last serial) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.expire(); after < d.first || after > d.last {
		after = d.first
	}
	var rest []protocol.ID
	for id, h := range d.held {
		switch {
		case h.serial <= after:
		case d.Follows(h.author) || (d.funded[h.author] && d.offers[h.author].ID() == id):
			ids = append(ids, id)
		default:
			rest = append(rest, id)
		}
	}
	return append(ids, rest...), d.last
}

// own is the node's offer and its open questions.
func (d *Directory) own() (ids []protocol.ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id, h := range d.held {
		if h.author == d.self {
			ids = append(ids, id)
		}
	}
	return ids
}

func packIDs(ids []protocol.ID) (data []byte) {
	for _, id := range ids {
		data = append(data, id[:]...)
	}
	return data
}

// readIDs leaves any beyond the most unread.
func readIDs(from io.Reader, most int) (ids []protocol.ID, _ error) {
	const size = len(protocol.ID{})
	data, err := io.ReadAll(io.LimitReader(from, int64(most*size)))
	if err == nil && len(data)%size != 0 {
		err = errors.New("that is no list of IDs")
	}
	for ; err == nil && len(data) > 0; data = data[size:] {
		ids = append(ids, protocol.ID(data))
	}
	return ids, err
}

func serialIn(header http.Header) serial {
	n, _ := strconv.ParseUint(header.Get(serialHeader), 10, 64) // with none, all is listed
	return serial(n)
}

func (n serial) header() http.Header {
	return http.Header{serialHeader: {strconv.FormatUint(uint64(n), 10)}}
}

func (s *Swarm) catchUpFrom(ctx context.Context, id peer.ID) error {
	ctx, cancel := context.WithTimeout(ctx, exchangeTimeout)
	defer cancel()
	v := s.visits.to(id)
	var listed []protocol.ID
	var last serial
	err := s.ask(ctx, id, http.MethodGet, directoryPath, nil, v.after.header(), func(response *http.Response) (err error) {
		last = serialIn(response.Header)
		listed, err = readIDs(response.Body, maxListed)
		return err
	})
	if err != nil {
		return err
	}
	early, err := s.fetch(ctx, id, slices.Clone(listed))
	if err != nil {
		return err
	}
	if !early {
		v.after = last
	}
	v.has, err = s.handOver(ctx, id, slices.Concat(listed, v.has))
	s.visits.note(v)
	return err
}

// fetch gets those of some records that we lack, and reports whether any came too early.
func (s *Swarm) fetch(ctx context.Context, from peer.ID, ids []protocol.ID) (early bool, err error) {
	for refused := 0; refused < maxRefused; {
		if ids = slices.DeleteFunc(ids, s.Directory.holds); len(ids) == 0 { // other peers bring some meanwhile
			break
		}
		wanted := ids[:min(len(ids), maxWanted)]
		var got haul
		err := s.ask(ctx, from, http.MethodPost, wantedPath, packIDs(wanted), http.Header{}, func(response *http.Response) (err error) {
			got, err = s.Directory.admitAll(response.Body, len(wanted))
			return err
		})
		refused += len(wanted) - got.sound + s.admitNewcomers(ctx, got.newcomers)
		if ids, early = ids[len(wanted):], early || got.early; err != nil {
			return early, err
		}
	}
	return early, nil
}

// haul is what came of reading some records. Its sound ones are held, or else are newcomers.
type haul struct {
	sound     int
	newcomers []offer
	early     bool
}

// admitAll stops at the first record that no honest peer would hold.
func (d *Directory) admitAll(body io.Reader, most int) (got haul, _ error) {
	lines := bufio.NewScanner(body)
	for lines.Buffer(nil, MaxGossipSize+1); most > 0 && lines.Scan(); most-- {
		err := d.admit(bytes.Clone(lines.Bytes()))
		switch newcomer, waits := errors.AsType[newcomerError](err); {
		case waits:
			got.sound, got.newcomers = got.sound+1, append(got.newcomers, newcomer.offer)
		case err == nil:
			got.sound++
		case errors.Is(err, errStale):
			got.early = got.early || errors.Is(err, errEarly)
		default:
			return got, err
		}
	}
	return got, lines.Err()
}

// handOver gives a peer those of our own records that it has not listed. It returns those that it had, and stops at the first that it turns away.
func (s *Swarm) handOver(ctx context.Context, to peer.ID, listed []protocol.ID) (has []protocol.ID, err error) {
	lacks := map[protocol.ID]bool{}
	for _, id := range s.Directory.own() {
		lacks[id] = true
	}
	for _, id := range listed {
		if lacks[id] {
			has = append(has, id)
			delete(lacks, id)
		}
	}
	for id := range lacks {
		err := s.ask(ctx, to, http.MethodPost, directoryPath, s.Directory.bytesOf(id), http.Header{}, func(*http.Response) error { return nil })
		if errors.As(err, new(Refusal)) {
			break
		} else if err != nil {
			return has, err
		}
	}
	return has, nil
}

// ask has read see a reply, unless that is a Refusal.
func (s *Swarm) ask(ctx context.Context, id peer.ID, method, path string, body []byte, header http.Header, read func(*http.Response) error) error {
	request, err := http.NewRequestWithContext(ctx, method, urlOf(id)+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = header
	response, err := s.transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return read(response)
	case http.StatusTooManyRequests:
		return TryLater
	}
	return Refusal("it takes no such request")
}

func (s *Swarm) serveIDs(w http.ResponseWriter, r *http.Request) {
	ids, last := s.Directory.since(serialIn(r.Header))
	w.Header()[serialHeader] = last.header()[serialHeader]
	_, _ = w.Write(packIDs(ids)) // fails only if the peer has gone
}

func (s *Swarm) serveWanted(w http.ResponseWriter, r *http.Request) {
	ids, err := readIDs(r.Body, maxWanted)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	for i := 0; i < len(ids) && err == nil; i++ {
		if record := s.Directory.bytesOf(ids[i]); record != nil {
			_, err = fmt.Fprintf(w, "%s\n", record)
		}
	}
}

// takeAnnouncement gossips a record for a peer whose own gossip has not reached us. It counts against that peer as its gossip would.
func (s *Swarm) takeAnnouncement(w http.ResponseWriter, r *http.Request) {
	sender := s.conduct.of(peerOf(r))
	if sender.floods() {
		refuseAsTooMany(w)
		return
	}
	record, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxGossipSize))
	if err = cmp.Or(err, s.Announce(r.Context(), record)); err != nil {
		http.Error(w, fmt.Sprintf("not a signed offer or question of this network within %d bytes", MaxGossipSize), http.StatusBadRequest)
	}
	in, _ := s.Directory.relayOnce(protocol.IDOf(record))
	sender.brought(in)
}
