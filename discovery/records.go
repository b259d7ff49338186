package discovery

import (
	"context"
	"io"
	"net/http"
	"sync"

	"github.com/libp2p/go-libp2p/core/network"

	"github.com/credence/credence/protocol"
)

// recordsPath serves a published record by its CID. Bitswap does that too, but not through a relay.
const recordsPath = "/records/"

func (s *Swarm) serveRecord(w http.ResponseWriter, r *http.Request) {
	id, err := protocol.ParseID(r.PathValue("cid"))
	var record []byte
	if err == nil {
		record, err = s.Directory.records.GetPublished(id)
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(record) // fails only if the peer has gone
}

// FetchRelayed asks the peers that we have only through relays for a published record.
func (s *Swarm) FetchRelayed(ctx context.Context, id protocol.ID) ([]byte, bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	found := make(chan []byte, 1)
	var asking sync.WaitGroup
	for _, other := range s.Peers() {
		if s.Host.Network().Connectedness(other) != network.Limited {
			continue
		}
		asking.Go(func() {
			_ = s.ask(ctx, other, http.MethodGet, recordsPath+id.String(), nil, http.Header{}, func(response *http.Response) error { // another may have it
				record, err := io.ReadAll(io.LimitReader(response.Body, protocol.MaxRecordSize))
				if protocol.IDOf(record) == id {
					select {
					case found <- record:
						cancel()
					default:
					}
				}
				return err
			})
		})
	}
	asking.Wait()
	close(found)
	record, ok := <-found
	return record, ok
}
