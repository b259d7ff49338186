package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"io"
	"log/slog"

	"github.com/dgraph-io/badger/v4"
)

type dumped struct{ Key, Value []byte }

// Dump writes every row as of one moment. Writes go on meanwhile.
func (db *DB) Dump(to io.Writer) error {
	buffered := bufio.NewWriter(to)
	encoder := gob.NewEncoder(buffered)
	err := db.walk(nil, span{high: longestKey}, func(key []byte, value lazyValue) error {
		if bytes.Equal(key, epochKey) {
			return nil
		}
		return value(func(data []byte) error { return encoder.Encode(dumped{key, data}) })
	})
	return cmp.Or(err, buffered.Flush())
}

// Load makes a store in an empty folder of what Dump wrote.
func Load(dir string, from io.Reader) (err error) {
	opened, err := badger.Open(badgerOptions(dir, slog.New(slog.DiscardHandler)))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, opened.Close()) }()
	batch := opened.NewWriteBatch()
	defer batch.Cancel()
	for decoder := gob.NewDecoder(from); err == nil; {
		var row dumped
		if err = decoder.Decode(&row); err == nil && !bytes.Equal(row.Key, epochKey) {
			err = batch.Set(row.Key, row.Value)
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	return batch.Flush()
}
