package source

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
)

// Watched is a source whose failures are logged, and the last of them kept for its operator.
type Watched struct {
	Source
	// Name is for records.
	Name string
	Log  *slog.Logger

	failure atomic.Pointer[error]
}

// Estimate implements Source.
func (w *Watched) Estimate(ctx context.Context, brief Brief) (Reading, error) {
	reading, err := w.Source.Estimate(ctx, brief)
	switch {
	case err == nil || errors.Is(err, ErrNoAnswer):
		w.failure.Store(nil)
	case !errors.Is(ctx.Err(), context.Canceled):
		w.Log.Warn("the source failed", "question", brief.Text, "error", err)
		w.failure.Store(&err)
	}
	return reading, err
}

// Warm implements Warmer, for any source.
func (w *Watched) Warm(ctx context.Context) error {
	if warmer, ok := w.Source.(Warmer); ok {
		return warmer.Warm(ctx)
	}
	return nil
}

// Trouble is why its last answer failed, if that did.
func (w *Watched) Trouble() error {
	if failure := w.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
