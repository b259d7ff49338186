package store

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/protocol"
)

var quiet = slog.New(slog.DiscardHandler)

func open(t *testing.T, dir string) *DB {
	t.Helper()
	db, err := Open(dir, quiet)
	require.NoError(t, err)
	return db
}

// Killing a process cannot show that writes would survive a power cut.
func TestWritesAreSynced(t *testing.T) {
	require.True(t, badgerOptions(t.TempDir(), quiet).SyncWrites)
}

func TestConcurrentWritesAllLastAndABadOneFailsAlone(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	table := NewTable[int64](db, "test")
	var writers errgroup.Group
	for n := range int64(200) {
		writers.Go(func() error { return db.Write(table.Put(Number(n), n)) })
		if n%50 == 0 {
			require.Error(t, db.Write(table.Put(Key("half"), 1), table.Put(Key(strings.Repeat("k", 70_000)), 1)))
		}
	}
	require.NoError(t, writers.Wait())
	require.NoError(t, db.Close())
	require.ErrorIs(t, db.Write(table.Delete(Key("x"))), ErrClosed)

	db = open(t, dir)
	defer func() { require.NoError(t, db.Close()) }()
	rows, err := NewTable[int64](db, "test").All()
	require.NoError(t, err)
	require.Len(t, rows, 200)
	require.IsIncreasing(t, rows)
}

func TestRanges(t *testing.T) {
	db := open(t, t.TempDir())
	defer func() { require.NoError(t, db.Close()) }()
	table, neighbour := NewTable[string](db, "t"), NewTable[string](db, "t2")
	for _, key := range []string{"a1", "a2", "b1", "b2", "gone"} {
		require.NoError(t, db.Write(table.Put(Key(key), key), neighbour.Put(Key(key), "other")))
	}
	require.NoError(t, db.Write(table.Delete(Key("gone"))))
	for want, r := range map[string]Range{
		"a1 a2 b1 b2": {},
		"b1 b2":       {Prefix: Key("b")},
		"a2 b1":       {From: Key("a2"), Limit: 2},
		"a2 a1":       {Prefix: Key("a"), Reverse: true},
		"a1 a2":       {Before: Key("b1")},
		"b1 a2":       {From: Key("a2"), Before: Key("b2"), Reverse: true},
		"b2 b1 a2":    {From: Key("a2"), Reverse: true},
	} {
		rows, err := table.List(r)
		require.NoError(t, err)
		require.Equal(t, want, strings.Join(rows, " "))
	}
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	require.NoError(t, db.Write(NewTable[int](db, "store").Put(Key("format"), Format+1)))
	require.NoError(t, db.Close())
	_, err := Open(dir, quiet)
	require.ErrorContains(t, err, "upgrade credence")

	require.NoError(t, os.WriteFile(labelOf(dir), fmt.Appendln(nil, Format+1), 0o600))
	files := func() (listing []string) {
		entries, err := os.ReadDir(dir)
		require.NoError(t, err)
		for _, entry := range entries {
			info, err := entry.Info()
			require.NoError(t, err)
			listing = append(listing, fmt.Sprint(info.Name(), info.Size(), info.ModTime()))
		}
		return listing
	}
	before := files()
	_, err = Open(dir, quiet)
	require.ErrorContains(t, err, "upgrade credence")
	require.Equal(t, before, files())
}

func TestAnOlderFormatIsRaised(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	require.NoError(t, db.Write(NewTable[int](db, "store").Put(Key("format"), oldestFormat)))
	require.NoError(t, db.Close())
	require.NoError(t, os.Remove(labelOf(dir)))
	db = open(t, dir)
	format, _, err := NewTable[int](db, "store").Get(Key("format"))
	require.NoError(t, err)
	require.Equal(t, Format, format)
	require.FileExists(t, labelOf(dir))
	require.NoError(t, db.Close())
}

func TestRecordsArePrivateUntilPublished(t *testing.T) {
	db := open(t, t.TempDir())
	defer func() { require.NoError(t, db.Close()) }()
	records, data := NewRecords(db), []byte(`{"a":"<é>"}`)
	id := protocol.IDOf(data)
	require.NoError(t, db.Write(records.Keep(data)))
	_, err := records.GetPublished(id)
	require.ErrorIs(t, err, ErrNoRecord)
	require.NoError(t, db.Write(records.Publish(id)...))
	got, err := records.GetPublished(id)
	require.NoError(t, err)
	require.Equal(t, data, got)
}

func TestAScanLaysTheLogOverBadger(t *testing.T) {
	db, luck := open(t, t.TempDir()), rand.New(rand.NewPCG(3, 4))
	defer func() { require.NoError(t, db.Close()) }()
	table, want := NewTable[string](db, "t"), map[string]string{}
	pick := func() string { return fmt.Sprintf("%02d", luck.IntN(60)) }
	for i := range 1000 { // through several epochs
		key, gone := pick(), pick()
		delete(want, gone)
		want[key] = fmt.Sprint(key, " ", i, strings.Repeat("x", 4000))
		require.NoError(t, db.Note(table.Delete(Key(gone)), table.Put(Key(key), want[key])))

		r := Range{From: Key(pick()), Before: Key(pick()), Reverse: i%2 == 0, Limit: luck.IntN(5)}
		expected := slices.DeleteFunc(slices.Sorted(maps.Values(want)), func(row string) bool { return row[:2] < string(r.From) || row[:2] >= string(r.Before) })
		if r.Reverse {
			slices.Reverse(expected)
		}
		rows, err := table.List(r)
		require.NoError(t, err)
		require.True(t, slices.Equal(expected[:min(len(expected), cmp.Or(r.Limit, len(expected)))], rows), "step %d", i)
	}
}
