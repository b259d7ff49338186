package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// crashed opens a copy of a running store's files, as a kill would leave them.
func crashed(t *testing.T, db *DB, dir string, spoil func(copied string)) *DB {
	t.Helper()
	db.writing.Lock()
	defer db.writing.Unlock()
	require.NoError(t, db.mover.Wait())
	copied := filepath.Join(t.TempDir(), "copy")
	require.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	spoil(copied)
	return open(t, copied)
}

func TestWhatWasWrittenOutlivesACrashAtAnyPointOfTheLog(t *testing.T) {
	dir := t.TempDir()
	db, luck := open(t, dir), rand.New(rand.NewPCG(1, 2))
	defer func() { require.NoError(t, db.Close()) }()
	table, want := NewTable[string](db, "t"), map[string]string{}
	check := func(table Table[string]) {
		rows, err := table.All()
		require.NoError(t, err)
		require.True(t, slices.Equal(slices.Sorted(maps.Values(want)), rows))
	}
	for i := range 1500 { // several times round both files
		key, gone := fmt.Sprintf("%02d", luck.IntN(40)), fmt.Sprintf("%02d", luck.IntN(40))
		delete(want, gone)
		want[key] = key + strings.Repeat("x", luck.IntN(10_000))
		write := db.Write
		if i%3 == 1 {
			write = db.Note
		}
		require.NoError(t, write(table.Delete(Key(gone)), table.Put(Key(key), want[key])))
		for _, key := range []string{key, gone} {
			row, _, err := table.Get(Key(key))
			require.NoError(t, err)
			require.Equal(t, want[key], row)
		}
		if i%150 == 149 {
			after := crashed(t, db, dir, func(string) {})
			check(NewTable[string](after, "t"))
			require.NoError(t, after.Close())
		}
	}
	check(table)
}

func TestATornRecordIsDroppedWhole(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	defer func() { require.NoError(t, db.Close()) }()
	table := NewTable[string](db, "t")
	require.NoError(t, db.Write(table.Put(Key("a"), "kept")))
	require.NoError(t, db.Write(table.Put(Key("a"), "torn"), table.Put(Key("b"), "torn")))
	after := crashed(t, db, dir, func(copied string) {
		require.NoError(t, os.Truncate(filepath.Join(copied, "recent-1.log"), db.log.size-1))
	})
	defer func() { require.NoError(t, after.Close()) }()
	rows, err := NewTable[string](after, "t").All()
	require.NoError(t, err)
	require.Equal(t, []string{"kept"}, rows)
}

func TestBothEpochsAreReplayedIfAMoveWasCutShort(t *testing.T) {
	dir := t.TempDir()
	log, _, err := openLog(dir, 1)
	require.NoError(t, err)
	for _, ops := range [][]Op{
		{{key: []byte("t\x00a"), value: []byte("1")}, {key: []byte("t\x00b"), value: []byte("2")}},
		{{key: []byte("t\x00a"), value: []byte("3")}},
	} {
		log.add(ops)
		require.NoError(t, log.sync())
		log.epoch, log.size = log.epoch+1, 0
	}
	require.NoError(t, log.close())
	db := open(t, dir)
	defer func() { require.NoError(t, db.Close()) }()
	rows, err := NewTable[int](db, "t").All()
	require.NoError(t, err)
	require.Equal(t, []int{3, 2}, rows)
}

func TestNoWriteReturnsUnlessItsSyncDid(t *testing.T) {
	db := open(t, t.TempDir())
	table := NewTable[int](db, "t")
	require.NoError(t, db.log.files[1].Close())
	unsyncable, err := os.OpenFile(os.DevNull, os.O_RDWR, 0) // it takes any write, and refuses a sync
	require.NoError(t, err)
	db.log.files[1] = unsyncable
	require.Error(t, db.Write(table.Put(Key("a"), 1)))
	require.Error(t, db.Note(table.Put(Key("a"), 1)))
	found, err := table.Has(Key("a"))
	require.NoError(t, err)
	require.False(t, found)
	require.Error(t, db.Close())
}
