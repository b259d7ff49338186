package discovery

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
)

const (
	// directoryPath serves the directory, a record a line, and takes one record.
	directoryPath  = "/directory"
	catchUpTimeout = 10 * time.Second
	// catchUpPeers is how many peers we ask, so that one cannot hide a record.
	catchUpPeers = 2
	// A node catches up often while its mesh forms, and then rarely.
	firstCatchUp = 200 * time.Millisecond
	lastCatchUp  = 30 * time.Second
)

// ErrNoPeers means that no known peer answered.
var ErrNoPeers = errors.New("no peer of this network answers")

// Run keeps the node connected, and fills in what gossip missed, until ctx ends.
func (s *Swarm) Run(ctx context.Context) {
	const lonelyCatchUp = 2 * time.Second
	ticker := time.NewTicker(firstCatchUp)
	defer ticker.Stop()
	var last time.Time
	for wait := firstCatchUp / 2; ctx.Err() == nil; {
		if len(s.Peers()) == 0 {
			wait = min(wait, lonelyCatchUp)
		}
		if time.Since(last) >= wait {
			if err := s.CatchUp(ctx); err != nil {
				s.log.Debug("cannot catch up", "error", err)
			}
			last, wait = time.Now(), min(2*wait, lastCatchUp)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

// CatchUp connects to a few peers, takes the records that they have and we
// lack, and gives them those of our own that they lack.
func (s *Swarm) CatchUp(ctx context.Context) error {
	var asked []peer.ID
	connected, failure := s.connectKnown(ctx, meshPeers), ErrNoPeers
	for _, id := range connected {
		if err := s.catchUpFrom(ctx, id); err != nil {
			failure = fmt.Errorf("%w: %w", ErrNoPeers, err)
		} else if asked = append(asked, id); len(asked) == catchUpPeers {
			break
		}
	}
	// Peers that show no question of ours may be hiding the swarm, and a few may have begun apart from it.
	few := len(s.config.Listen) > 0 && len(connected) < meshPeers
	if len(asked) == 0 || len(s.Directory.Questions()) == 0 || few {
		asked = append(asked, s.catchUpFromSeats(ctx)...)
	}
	if len(asked) == 0 || (few && s.config.Seeks) { // it is slow, and shows our address to strangers, so a plain buyer leaves it for last
		asked = append(asked, s.catchUpFromDHT(ctx)...)
	}
	for _, id := range asked[:min(len(asked), catchUpPeers)] {
		if err := s.remember(id); err != nil {
			return err
		}
	}
	if err := s.Directory.save(); err != nil || len(asked) > 0 {
		return err
	}
	return failure
}

// listing is a directory as it is served.
type listing struct {
	records []listed
	tag     string // the same for equal listings
}

type listed struct {
	id     protocol.ID
	author protocol.Address
	bytes  []byte
}

func (d *Directory) listing() listing {
	var records []listed
	offers, questions := d.live()
	for _, o := range offers {
		records = append(records, listed{o.ID(), o.Author(), o.Bytes()})
	}
	for _, q := range questions {
		records = append(records, listed{q.ID(), q.Author(), q.Bytes()})
	}
	slices.SortFunc(records, func(a, b listed) int { return bytes.Compare(a.id[:], b.id[:]) })
	var ids []byte
	for _, record := range records {
		ids = append(ids, record.id[:]...)
	}
	return listing{records, `"` + protocol.IDOf(ids).String() + `"`}
}

// meet dials a peer, and catches up from it.
func (s *Swarm) meet(ctx context.Context, info peer.AddrInfo) error {
	if err := s.dial(ctx, info); err != nil {
		return err
	}
	return s.catchUpFrom(ctx, info.ID)
}

func (s *Swarm) catchUpFrom(ctx context.Context, id peer.ID) error {
	ctx, cancel := context.WithTimeout(ctx, catchUpTimeout)
	defer cancel()
	ours := s.Directory.listing()
	response, err := s.ask(ctx, id, http.MethodGet, directoryPath, nil, http.Header{"If-None-Match": {ours.tag}})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotModified {
		return nil
	}
	theirs, err := s.admitAll(response.Body)
	if err != nil {
		return err
	}
	for _, record := range ours.records {
		if record.author == s.self && !theirs[record.id] {
			response, err := s.ask(ctx, id, http.MethodPost, directoryPath, record.bytes, http.Header{})
			if err != nil {
				return err
			}
			_ = response.Body.Close()
		}
	}
	return nil
}

func (s *Swarm) ask(ctx context.Context, id peer.ID, method, path string, body []byte, header http.Header) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, urlOf(id)+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	return s.transport.RoundTrip(request)
}

// admitAll reads a listing, and returns which of the records we hold were in it.
func (s *Swarm) admitAll(body io.Reader) (map[protocol.ID]bool, error) {
	listed := map[protocol.ID]bool{}
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, MaxGossipSize+1)
	for lines.Scan() {
		record := bytes.Clone(lines.Bytes())
		kind, err := protocol.KindOf(record)
		if err == nil {
			err = s.Directory.admit(kind, record)
		}
		if err == nil {
			listed[protocol.IDOf(record)] = true
		} else if !errors.Is(err, errStale) {
			return nil, err
		}
	}
	return listed, lines.Err()
}

func (s *Swarm) serveDirectory(w http.ResponseWriter, r *http.Request) {
	ours := s.Directory.listing()
	w.Header().Set("ETag", ours.tag)
	if r.Header.Get("If-None-Match") == ours.tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	w.Header().Set("Content-Type", "application/jsonl")
	for _, record := range ours.records {
		if _, err := fmt.Fprintf(w, "%s\n", record.bytes); err != nil {
			return
		}
	}
}

// takeAnnouncement gossips a record for a peer whose own gossip has not reached us.
func (s *Swarm) takeAnnouncement(w http.ResponseWriter, r *http.Request) {
	record, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxGossipSize))
	if err == nil {
		err = s.Announce(r.Context(), record)
	}
	if err != nil {
		http.Error(w, fmt.Sprintf("not a signed offer or question of this network within %d bytes", MaxGossipSize), http.StatusBadRequest)
	}
}
