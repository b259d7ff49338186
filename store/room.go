package store

import (
	"errors"
	"fmt"

	"github.com/shirou/gopsutil/disk"
)

// Badger writes through mapped files, so a full disk would kill the process. These are in bytes.
const (
	roomToWrite = 64 << 20
	roomToOpen  = 16 << 20
)

// ErrFull means that nothing was written. Reading goes on, and so does writing once there is room.
var ErrFull = errors.New("the disk is nearly full")

// checkRoom passes a folder that it cannot measure, such as one that is yet to be made.
func checkRoom(dir string, needed uint64) error {
	if usage, unknown := disk.Usage(dir); unknown == nil && usage.Total > 0 && usage.Free < needed {
		return fmt.Errorf("%w: the store in %s has %d MB free, and needs %d", ErrFull, dir, usage.Free>>20, roomToWrite>>20)
	}
	return nil
}

// Room is ErrFull, or else nil.
func (db *DB) Room() error { return checkRoom(db.dir, roomToWrite) }
