// Package textfile reads the files that people save and type.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read gives a file as UTF-8, which it is unless its byte order mark says
// otherwise. It refuses more than limit bytes. The path "-" is standard input.
func Read(path string, limit int64) ([]byte, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	text, err := io.ReadAll(io.LimitReader(decoding(file), limit+1))
	if err == nil && int64(len(text)) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d bytes", path, limit)
	}
	return text, err
}

// Decode is Read for bytes at hand.
func Decode(data []byte) ([]byte, error) { return io.ReadAll(decoding(bytes.NewReader(data))) }

func decoding(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
