// Package store is a node's durable state, and the only importer of Badger.
// A write that has returned is on disk.
package store

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
	"golang.org/x/sync/errgroup"
)

const gcInterval = 10 * time.Minute

// ErrClosed is returned by writes after Close.
var ErrClosed = errors.New("the store is closed")

// DB is an open store. It is safe for concurrent use.
type DB struct {
	dir        string
	badger     *badger.DB
	tables     sync.Map // of *tableState, by name
	closing    chan struct{}
	workers    sync.WaitGroup
	compacting sync.Mutex

	joining sync.Mutex
	next    *group

	writing sync.Mutex
	log     *writeLog
	broken  error
	full    error // as of the last look at the disk
	mover   errgroup.Group

	// recent is the rows of the log's epoch, and moving those of the one before. Changing either takes writing as well.
	reading        sync.RWMutex
	recent, moving rows
	closed         bool
}

// Open opens or creates the store in dir.
func Open(dir string, log *slog.Logger) (*DB, error) {
	if err := cmp.Or(checkLabel(dir), checkRoom(dir, roomToOpen)); err != nil {
		return nil, err
	}
	opened, err := badger.Open(badgerOptions(dir, log))
	if err != nil {
		return nil, fmt.Errorf("open the store in %s: %w", dir, err)
	}
	db := &DB{dir: dir, badger: opened, closing: make(chan struct{}), recent: rows{}}
	if err := db.recover(dir); err != nil {
		return nil, errors.Join(fmt.Errorf("open the store in %s: %w", dir, err), opened.Close())
	}
	db.workers.Go(db.collectLoop)
	if err := db.claimFormat(dir); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// recover gives Badger what the log held when the last run ended.
func (db *DB) recover(dir string) error {
	first := epoch(1)
	if _, err := db.read(epochKey, func(value []byte) error { first = epoch(binary.BigEndian.Uint64(value)); return nil }); err != nil {
		return err
	}
	log, found, err := openLog(dir, first)
	if db.log = log; len(found) > 0 {
		if err = db.move(found, log.epoch); err != nil {
			err = errors.Join(err, log.close())
		}
	}
	return err
}

// badgerOptions trades Badger's defaults, which suit one large database, for
// ones that let dozens of nodes share a process.
func badgerOptions(dir string, log *slog.Logger) badger.Options {
	return badger.DefaultOptions(dir).
		WithSyncWrites(true).
		WithDetectConflicts(false). // there is one writer
		WithMemTableSize(4 << 20).
		WithNumMemtables(2).
		WithValueThreshold(1 << 10). // an answer is then written once, and never compacted
		WithValueLogFileSize(16 << 20).
		WithNumCompactors(2).
		WithCompactL0OnClose(true). // every short command would leave another table
		WithCompression(options.None).
		WithBlockCacheSize(0).
		WithMetricsEnabled(false).
		WithLogger(badgerLog{log})
}

func (db *DB) collectLoop() {
	ticker := time.NewTicker(gcInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			for more := true; more; { // it fails when there is nothing left to collect
				more = db.Room() == nil && db.badger.RunValueLogGC(0.5) == nil
			}
		case <-db.closing:
			return
		}
	}
}

// Compact has Badger let go of deleted rows now. Until it does, they take room, and each scan steps over them.
func (db *DB) Compact() error {
	if err := db.Room(); err != nil {
		return err
	}
	db.compacting.Lock()
	defer db.compacting.Unlock()
	return db.badger.Flatten(1)
}

// Close waits for running writes, and refuses later ones.
func (db *DB) Close() error {
	close(db.closing)
	db.workers.Wait()
	db.writing.Lock()
	defer db.writing.Unlock()
	err := cmp.Or(db.nextEpoch(), db.awaitMove())
	if err == nil {
		err = db.log.erase()
	}
	db.reading.Lock()
	defer db.reading.Unlock()
	if db.broken, db.closed = ErrClosed, true; errors.Is(err, ErrFull) { // the log has it all, as after a crash
		err = nil
	}
	if checkRoom(db.dir, roomToOpen) != nil { // Badger would write its last table, and crash
		return errors.Join(err, db.log.close())
	}
	return errors.Join(err, db.log.close(), db.badger.Close())
}

// badgerLog passes on Badger's errors, and drops its chatter.
type badgerLog struct{ log *slog.Logger }

func (l badgerLog) Errorf(format string, args ...any) {
	l.log.Error("store", "error", strings.TrimSpace(fmt.Sprintf(format, args...)))
}
func (badgerLog) Warningf(string, ...any) {}
func (badgerLog) Infof(string, ...any)    {}
func (badgerLog) Debugf(string, ...any)   {}
