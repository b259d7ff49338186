package discovery

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/credence/credence/protocol"
)

// maxMessage bounds a call's request, and each of its replies.
const maxMessage = 2 * protocol.MaxRecordSize

// Refusal is a peer's "no". It is the only error of a call's handler whose text reaches the caller.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// TryLater is the only refusal that may pass by itself.
const TryLater Refusal = "it failed; try again later"

// Call is something free that one node asks of another, at a path. Its replies stream back as lines of JSON.
type Call[In, Out any] struct{ Path string }

type message[Out any] struct {
	Reply   *Out    `json:"reply,omitempty"`
	Refusal Refusal `json:"refusal,omitempty"`
}

// Answer has a running node take the call. caller is proved by the transport.
func (c Call[In, Out]) Answer(s *Swarm, handle func(ctx context.Context, caller protocol.Address, in In, reply func(Out)) error) {
	s.calls.HandleFunc("POST "+c.Path, func(w http.ResponseWriter, r *http.Request) {
		send := func(m message[Out]) { _, _ = json.NewEncoder(w).Encode(m), http.NewResponseController(w).Flush() } // a caller that has gone ends ctx
		var in In
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxMessage))
		if err = cmp.Or(err, json.Unmarshal(body, &in)); err != nil {
			send(message[Out]{Refusal: Refusal("the request is malformed: " + err.Error())})
			return
		}
		err = handle(r.Context(), Caller(r), in, func(out Out) { send(message[Out]{Reply: &out}) })
		if refusal, refused := errors.AsType[Refusal](err); refused {
			send(message[Out]{Refusal: refusal})
		} else if err != nil && r.Context().Err() == nil {
			s.log.Warn("cannot answer a call", "path", c.Path, "error", err) // the cause may name our RPC or our files
			send(message[Out]{Refusal: TryLater})
		}
	})
}

// Ask hands each reply to heard, until that fails or the peer is done.
func (c Call[In, Out]) Ask(ctx context.Context, s *Swarm, peer protocol.Signed[protocol.Offer], in In, heard func(Out) error) error {
	if live, known := s.Directory.Offer(peer.Author()); known {
		peer = live
	}
	info, err := s.AddrInfo(peer)
	if err != nil || s.dial(ctx, info) != nil {
		return errors.New("it cannot be reached, and may have stopped")
	}
	body, _ := json.Marshal(in) // plain data always marshals
	return s.ask(ctx, info.ID, http.MethodPost, c.Path, body, http.Header{}, func(response *http.Response) error { return readReplies(response.Body, heard) })
}

func readReplies[Out any](body io.Reader, heard func(Out) error) (err error) {
	lines := bufio.NewScanner(body)
	for lines.Buffer(nil, maxMessage); err == nil && lines.Scan(); {
		var m message[Out]
		switch err = json.Unmarshal(lines.Bytes(), &m); {
		case err != nil:
			err = fmt.Errorf("its reply is false: %w", err)
		case m.Reply == nil:
			err = Refusal(protocol.Line(string(m.Refusal), protocol.MaxReason))
		default:
			err = heard(*m.Reply)
		}
	}
	return cmp.Or(err, lines.Err())
}

var errEnough = errors.New("one reply is enough")

// Get is Ask for a call with one reply.
func (c Call[In, Out]) Get(ctx context.Context, s *Swarm, peer protocol.Signed[protocol.Offer], in In) (out Out, _ error) {
	err := c.Ask(ctx, s, peer, in, func(reply Out) error { out = reply; return errEnough })
	if errors.Is(err, errEnough) {
		return out, nil
	}
	return out, cmp.Or(err, errors.New("it gave no reply"))
}
