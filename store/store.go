// Package store is a node's durable state, and the only importer of Badger.
// A write that has returned is on disk.
package store

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// Format is the version of what this program writes.
const Format = 1

const (
	// maxGroupBytes keeps a group of writes within one Badger transaction.
	maxGroupBytes = 256 << 10
	// opOverhead is a generous figure for what Badger adds to each entry.
	opOverhead = 128
	gcInterval = 10 * time.Minute
)

// ErrClosed is returned by writes after Close.
var ErrClosed = errors.New("the store is closed")

// DB is an open store. It is safe for concurrent use.
type DB struct {
	badger    *badger.DB
	writes    chan write
	closing   chan struct{}
	workers   sync.WaitGroup
	revisions sync.Map // by table
}

type write struct {
	ops  []Op
	size int
	done chan error
}

// Open opens or creates the store in dir.
func Open(dir string, log *slog.Logger) (*DB, error) {
	opened, err := badger.Open(badgerOptions(dir, log))
	if err != nil {
		return nil, fmt.Errorf("open the store in %s: %w", dir, err)
	}
	db := &DB{badger: opened, writes: make(chan write), closing: make(chan struct{})}
	db.workers.Go(db.commitLoop)
	db.workers.Go(db.collectLoop)
	if err := db.checkFormat(dir); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// badgerOptions trades Badger's defaults, which suit one large database, for
// ones that let dozens of nodes share a process.
func badgerOptions(dir string, log *slog.Logger) badger.Options {
	return badger.DefaultOptions(dir).
		WithSyncWrites(true).
		WithDetectConflicts(false). // there is one writer
		WithMemTableSize(4 << 20).
		WithNumMemtables(2).
		WithValueThreshold(128 << 10).
		WithValueLogFileSize(16 << 20).
		WithNumCompactors(2).
		WithCompactL0OnClose(true). // every short command would leave another table
		WithCompression(options.None).
		WithBlockCacheSize(0).
		WithMetricsEnabled(false).
		WithLogger(badgerLog{log})
}

func (db *DB) checkFormat(dir string) error {
	meta := NewTable[int](db, "store")
	format, found, err := meta.Get(Key("format"))
	switch {
	case err != nil:
		return err
	case !found:
		return db.Write(meta.Put(Key("format"), Format))
	case format != Format:
		return fmt.Errorf("the store in %s has format %d and this program reads format %d; upgrade credence", dir, format, Format)
	}
	return nil
}

// Write applies all of ops or none. Writes that arrive together share one
// synced commit.
func (db *DB) Write(ops ...Op) error {
	if len(ops) == 0 {
		return nil
	}
	w := write{ops: ops, done: make(chan error, 1)}
	for _, op := range ops {
		if op.err != nil {
			return op.err
		}
		w.size += len(op.key) + len(op.value) + opOverhead
	}
	select {
	case db.writes <- w:
		return <-w.done
	case <-db.closing:
		return ErrClosed
	}
}

func (db *DB) commitLoop() {
	for {
		select {
		case first := <-db.writes:
			db.commit(db.gather(first))
		case <-db.closing:
			return
		}
	}
}

// gather adds the writes that are already waiting.
func (db *DB) gather(first write) []write {
	group := []write{first}
	for size := first.size; size < maxGroupBytes; {
		select {
		case next := <-db.writes:
			group = append(group, next)
			size += next.size
		default:
			return group
		}
	}
	return group
}

func (db *DB) commit(group []write) {
	err := db.badger.Update(func(txn *badger.Txn) error {
		for _, w := range group {
			for _, op := range w.ops {
				if err := op.apply(txn); err != nil {
					return err
				}
			}
		}
		return nil
	})
	for _, w := range group {
		if err != nil && len(group) > 1 {
			db.commit([]write{w}) // one bad write must not fail its neighbours
			continue
		}
		for _, op := range w.ops {
			op.revision.Add(1)
		}
		w.done <- err
	}
}

func (db *DB) collectLoop() {
	ticker := time.NewTicker(gcInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = db.badger.RunValueLogGC(0.5) // fails when there is nothing to collect
		case <-db.closing:
			return
		}
	}
}

// Close waits for running writes, and refuses later ones.
func (db *DB) Close() error {
	close(db.closing)
	db.workers.Wait()
	return db.badger.Close()
}

// badgerLog passes on Badger's errors, and drops its chatter.
type badgerLog struct{ log *slog.Logger }

func (l badgerLog) Errorf(format string, args ...any) {
	l.log.Error("store", "error", strings.TrimSpace(fmt.Sprintf(format, args...)))
}
func (badgerLog) Warningf(string, ...any) {}
func (badgerLog) Infof(string, ...any)    {}
func (badgerLog) Debugf(string, ...any)   {}
