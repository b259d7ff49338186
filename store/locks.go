package store

import (
	"context"
	"sync"
)

// Locks is a mutex for each key, for work that reads a row and then writes it.
// The zero value is ready.
type Locks struct{ held sync.Map }

// TryLock takes a key if it is free.
func (l *Locks) TryLock(name Key) (unlock func(), free bool) {
	unlock, holder := l.take(name)
	return unlock, holder == nil
}

// take gives either a key's unlock, or what closes when its holder lets go.
func (l *Locks) take(name Key) (unlock func(), holder <-chan struct{}) {
	released := make(chan struct{})
	if other, taken := l.held.LoadOrStore(string(name), released); taken {
		return nil, other.(chan struct{})
	}
	return func() { l.held.Delete(string(name)); close(released) }, nil
}

// Lock waits for a key until ctx ends.
func (l *Locks) Lock(ctx context.Context, name Key) (unlock func(), err error) {
	for {
		unlock, holder := l.take(name)
		if holder == nil {
			return unlock, nil
		}
		select {
		case <-holder:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
