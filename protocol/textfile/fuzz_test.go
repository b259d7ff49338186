package textfile

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzFiles(f *testing.F) {
	for _, seed := range []string{"plain", "\xef\xbb\xbfmarked", "\xff\xfea\x00\x00\xd8", "\xfe\xff\x00a\x00", "longer than the limit is"} {
		f.Add([]byte(seed))
	}
	path := filepath.Join(f.TempDir(), "file")
	f.Fuzz(func(t *testing.T, data []byte) {
		const limit = 16
		text, err := Decode(data)
		require.NoError(t, err)
		switch bare, marked := bytes.CutPrefix(data, []byte("\xef\xbb\xbf")); {
		case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
			require.True(t, utf8.Valid(text))
		case !marked || utf8.Valid(bare):
			require.Equal(t, string(bare), string(text))
		}
		require.NoError(t, os.WriteFile(path, data, 0o600))
		read, err := Read(path, limit)
		if require.Equal(t, len(text) > limit, err != nil); err == nil {
			require.Equal(t, text, read)
		}
	})
}
