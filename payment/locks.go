package payment

import (
	"context"
	"sync"
)

// locks is a mutex for each name. The zero value is ready.
type locks struct{ held sync.Map }

func (l *locks) lock(ctx context.Context, name []byte) (unlock func(), err error) {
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
