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
// A record is its length, its checksum, and then its changes. The checksum
// covers the epoch, so a new epoch empties the log without touching it.
type writeLog struct {
	file  *os.File
	epoch uint64
	size  int64
	// record is the next, which is not on disk yet.
	record []byte
}

const (
	logName    = "recent.log"
	headerSize = 8
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// openLog hands over each change of an epoch, in order.
func openLog(dir string, epoch uint64, replay func(key, value []byte)) (*writeLog, error) {
	file, err := os.OpenFile(filepath.Join(dir, logName), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	l := &writeLog{file: file, epoch: epoch, record: make([]byte, headerSize)}
	data, err := io.ReadAll(file)
	if err == nil {
		err = syncFolder(dir)
	}
	// One record is written at a time, so only the last can be torn, and nobody was told that it was written.
	for err == nil && len(data) >= headerSize {
		end := headerSize + int64(binary.BigEndian.Uint32(data))
		if end == headerSize || end > int64(len(data)) || binary.BigEndian.Uint32(data[4:]) != l.checksum(data[headerSize:end]) {
			break
		}
		for changes := data[headerSize:end]; len(changes) > 0; {
			var key, value []byte
			key, changes = cutField(changes)
			value, changes = cutField(changes)
			replay(key, value)
		}
		data, l.size = data[end:], l.size+end
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return l, nil
}

func (l *writeLog) checksum(changes []byte) uint32 {
	return crc32.Update(crc32.Checksum(Number(l.epoch), castagnoli), castagnoli, changes)
}

func cutField(data []byte) (field, rest []byte) {
	size, used := binary.Uvarint(data)
	return data[used:][:size], data[used:][size:]
}

// add puts changes in the next record. No row is empty, so an empty value deletes.
func (l *writeLog) add(ops []Op) {
	for _, op := range ops {
		for _, field := range [][]byte{op.key, op.value} {
			l.record = append(binary.AppendUvarint(l.record, uint64(len(field))), field...)
		}
	}
}

// sync puts the next record on disk.
func (l *writeLog) sync() error {
	changes := l.record[headerSize:]
	if len(changes) == 0 {
		return nil
	}
	binary.BigEndian.PutUint32(l.record, uint32(len(changes)))
	binary.BigEndian.PutUint32(l.record[4:], l.checksum(changes))
	_, err := l.file.WriteAt(l.record, l.size)
	if err == nil {
		err = syncData(l.file)
	}
	if err != nil {
		return fmt.Errorf("write to the store: %w", err)
	}
	l.size, l.record = l.size+int64(len(l.record)), l.record[:headerSize]
	return nil
}

// restart begins the next epoch, once Badger has all of this one.
func (l *writeLog) restart() { l.epoch, l.size = l.epoch+1, 0 }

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
