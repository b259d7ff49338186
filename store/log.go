package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// writeLog holds the writes that Badger does not have yet. Syncing a record
// into a file that is used over and over costs a fraction of a synced Badger
// commit, and a row that is rewritten meanwhile reaches Badger only once.
//
// Epochs take turns with two files, so that writing goes on while the last
// epoch moves to Badger. A record is its length, its checksum, and its changes.
// The checksum covers the epoch, so what an earlier one left does not count.
type writeLog struct {
	files [2]*os.File
	epoch epoch
	size  int64
	// record is the next, which is not on disk yet.
	record []byte
}

type epoch uint64

// rows is changes by key. No row is empty, so an empty value deletes.
type rows map[string][]byte

const headerSize = 8

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (e epoch) checksum(changes []byte) uint32 {
	return crc32.Update(crc32.Checksum(Number(e), castagnoli), castagnoli, changes)
}

// openLog gives the changes from an epoch on, and a log that starts after them.
func openLog(dir string, first epoch) (*writeLog, rows, error) {
	l, found := &writeLog{epoch: first, record: make([]byte, headerSize)}, rows{}
	for e := first; e < first+2; e++ {
		file, err := os.OpenFile(filepath.Join(dir, fmt.Sprintf("recent-%d.log", e%2)), os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			return nil, nil, errors.Join(err, l.close())
		}
		l.files[e%2] = file
		data, err := io.ReadAll(file)
		if err != nil {
			return nil, nil, errors.Join(err, l.close())
		}
		if e.replay(data, found) {
			l.epoch = e + 1
		}
	}
	if err := syncFolder(dir); err != nil {
		return nil, nil, errors.Join(err, l.close())
	}
	return l, found, nil
}

// replay stops at the first record that is not whole. One is written at a time,
// so that is the last, and nobody was told that it was written.
func (e epoch) replay(data []byte, into rows) (some bool) {
	for len(data) >= headerSize {
		end := headerSize + int64(binary.BigEndian.Uint32(data))
		if end == headerSize || end > int64(len(data)) || binary.BigEndian.Uint32(data[4:]) != e.checksum(data[headerSize:end]) {
			break
		}
		for changes := data[headerSize:end]; len(changes) > 0; {
			key, rest := cutField(changes)
			into[string(key)], changes = cutField(rest)
		}
		data, some = data[end:], true
	}
	return some
}

func cutField(data []byte) (field, rest []byte) {
	size, used := binary.Uvarint(data)
	if used <= 0 || size > uint64(len(data)-used) { // nothing that we wrote has such a field
		return nil, nil
	}
	return data[used:][:size], data[used:][size:]
}

// add puts changes in the next record.
func (l *writeLog) add(ops []Op) {
	for _, op := range ops {
		for _, field := range [][]byte{op.key, op.value} {
			l.record = append(binary.AppendUvarint(l.record, uint64(len(field))), field...)
		}
	}
}

// sync puts the next record on disk.
func (l *writeLog) sync() error {
	changes, file := l.record[headerSize:], l.files[l.epoch%2]
	if len(changes) == 0 {
		return nil
	}
	binary.BigEndian.PutUint32(l.record, uint32(len(changes)))
	binary.BigEndian.PutUint32(l.record[4:], l.epoch.checksum(changes))
	if _, err := file.WriteAt(l.record, l.size); err != nil {
		return err
	}
	l.size, l.record = l.size+int64(len(l.record)), l.record[:headerSize]
	return syncData(file)
}

// erase is for a log that Badger has all of, so that no deleted row lingers.
func (l *writeLog) erase() error { return errors.Join(l.files[0].Truncate(0), l.files[1].Truncate(0)) }

func (l *writeLog) close() (err error) {
	for _, file := range l.files {
		if file != nil {
			err = errors.Join(err, file.Close())
		}
	}
	return err
}

// syncFolder makes a new file's name last. Windows needs none, and allows none.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Sync()
}
