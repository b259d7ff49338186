package agents

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/store"
)

// Retirement is whether a node has stopped taking on work. It outlasts a restart.
type Retirement struct {
	db      *store.DB
	table   store.Table[bool]
	retired atomic.Bool
}

var retiredKey = store.Key("retired")

// OpenRetirement reads it from db.
func OpenRetirement(db *store.DB) (*Retirement, error) {
	r := &Retirement{db: db, table: store.NewTable[bool](db, "agents")}
	retired, _, err := r.table.Get(retiredKey)
	r.retired.Store(retired)
	return r, err
}

// Retired reports whether it has.
func (r *Retirement) Retired() bool { return r.retired.Load() }

// Set retires the node, or puts it back to work.
func (r *Retirement) Set(retired bool) error {
	err := r.db.Write(r.table.Put(retiredKey, retired))
	if err == nil {
		r.retired.Store(retired)
	}
	return err
}

// Board is one that lists no questions while the node is retired.
func (r *Retirement) Board(board Board) Board { return retiringBoard{board, r} }

type retiringBoard struct {
	Board
	retirement *Retirement
}

func (b retiringBoard) Questions() []Question {
	if b.retirement.Retired() {
		return nil
	}
	return b.Board.Questions()
}

// Services is some that refuse every request while the node is retired.
func (r *Retirement) Services(services []payment.Service) []payment.Service {
	guarded := slices.Clone(services)
	for i, service := range services {
		guarded[i].Prepare = func(ctx context.Context, request []byte) (payment.Work, error) {
			if r.Retired() {
				return nil, payment.Refusal{Status: http.StatusGone, Reason: "it has retired"}
			}
			return service.Prepare(ctx, request)
		}
	}
	return guarded
}
