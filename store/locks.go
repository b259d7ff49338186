package store

import (
	"context"
	"sync"
)

// Locks is a mutex for each key, for work that reads a row and then writes it.
// The zero value is ready.
type Locks struct{ held sync.Map }

// Lock waits for a key until ctx ends.
func (l *Locks) Lock(ctx context.Context, name Key) (unlock func(), err error) {
	released := make(chan struct{})
	for {
		holder, taken := l.held.LoadOrStore(string(name), released)
		if !taken {
			return func() { l.held.Delete(string(name)); close(released) }, nil
		}
		select {
		case <-holder.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
