package store

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func logged(e epoch, changes []byte) []byte {
	header := binary.BigEndian.AppendUint32(nil, uint32(len(changes)))
	return append(binary.BigEndian.AppendUint32(header, e.checksum(changes)), changes...)
}

// A crash may cut the last record short, and leave anything after it.
func FuzzLogs(f *testing.F) {
	const now epoch = 3
	record := func(key, value []byte) []byte {
		l := writeLog{}
		l.add([]Op{{key: key, value: value}})
		return logged(now, l.record)
	}
	f.Add([]byte("key"), []byte("value"), uint16(0), []byte{})
	f.Add([]byte("first"), []byte{}, uint16(0), logged(now-2, []byte("\x01a\x01b")))
	f.Add([]byte("key"), make([]byte, 200), uint16(9), bytes.Repeat([]byte{0xff}, 20))
	f.Fuzz(func(t *testing.T, key, value []byte, lost uint16, rest []byte) {
		last := record(key, value)
		tail := slices.Concat(last[:max(len(last)-int(lost), 0)], rest)
		want, found := rows{"first": []byte("kept")}, rows{}
		if bytes.HasPrefix(tail, last) {
			want[string(key)] = value
		}
		log := slices.Concat(record([]byte("first"), []byte("kept")), tail)
		require.True(t, now.replay(log, found))
		require.True(t, maps.EqualFunc(want, found, bytes.Equal), "%q is not %q", found, want)
		require.Equal(t, len(rest) > 0, now.replay(logged(now, rest), rows{}))
		require.False(t, (now+2).replay(log, rows{}), "a later epoch takes up the same file")
	})
}
