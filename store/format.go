package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
)

// Format is the version of what this program writes. Format 3 lacks only the journals' sums, which they then make.
const Format, oldestFormat = 4, 3

// CheckFormat refuses one that this program cannot read. what names the store or the backup.
func CheckFormat(what string, format int) error {
	switch {
	case format > Format:
		return fmt.Errorf("%s has format %d, and this program reads up to %d; upgrade credence", what, format, Format)
	case format < oldestFormat:
		return fmt.Errorf("%s has format %d, and this program reads none before %d", what, format, oldestFormat)
	}
	return nil
}

// labelOf is a file that repeats the format, as merely opening the store to read that would change it.
func labelOf(dir string) string { return filepath.Join(dir, "FORMAT") }

func checkLabel(dir string) error {
	label, err := os.ReadFile(labelOf(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	format, malformed := strconv.Atoi(strings.TrimSpace(string(label)))
	if err != nil || malformed != nil {
		return fmt.Errorf("cannot read the store's format from %s", labelOf(dir))
	}
	return CheckFormat("the store in "+dir, format)
}

// claimFormat marks the store as ours, so that no older program writes to it again.
func (db *DB) claimFormat(dir string) error {
	meta := NewTable[int](db, "store")
	format, found, err := meta.Get(Key("format"))
	if found {
		err = CheckFormat("the store in "+dir, format)
	}
	if _, unlabelled := os.Stat(labelOf(dir)); err != nil || (format == Format && unlabelled == nil) {
		return err
	}
	if err := atomic.WriteFile(labelOf(dir), strings.NewReader(fmt.Sprintln(Format))); err != nil {
		return err
	}
	return db.Write(meta.Put(Key("format"), Format))
}
