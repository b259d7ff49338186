package home

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

const maxTOMLSize = 1 << 20

// readTOML fills in the keys that the file sets, and refuses any it does not know.
func readTOML[T any](path string, into *T) error {
	text, err := textfile.Read(path, maxTOMLSize)
	if err != nil {
		return err
	}
	return parseTOML(path, text, into)
}

func parseTOML[T any](path string, text []byte, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := unknown.Errors[0].Key()
		if last := key[len(key)-1]; len(key) > 1 && slices.Contains(keysBeside(reflect.TypeFor[T](), nil), last) {
			return fmt.Errorf("%s, line %d: %s is not a key of [%s]; move it above the first table", path, line, last, key[0])
		}
		return fmt.Errorf("%s, line %d: unknown key %q; the keys there are %s",
			path, line, strings.Join(key, "."), strings.Join(keysBeside(reflect.TypeFor[T](), key), ", "))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("%s, line %d: %s", path, line, plainCause(bad))
	}
	var tables map[string]any
	err = cmp.Or(err, toml.Unmarshal(text, &tables))
	if err = cmp.Or(err, speltTwice(tables)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// speltTwice refuses keys that differ only in letter case, as the later would silently replace the earlier.
func speltTwice(value any) (err error) {
	list, _ := value.([]any)
	table, _ := value.(map[string]any)
	seen := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if other, twice := seen[strings.ToLower(key)]; twice {
			return fmt.Errorf("%q and %q are the same key; keep one", other, key)
		}
		seen[strings.ToLower(key)], list = key, append(list, table[key])
	}
	for _, inner := range list {
		err = cmp.Or(err, speltTwice(inner))
	}
	return err
}

// plainCause rewords the decoder's errors that speak of Go or of code points.
func plainCause(bad *toml.DecodeError) string {
	cause := strings.TrimPrefix(bad.Error(), "toml: ")
	switch {
	case strings.HasPrefix(cause, "cannot decode"):
		return fmt.Sprintf(`the value of %s is of the wrong kind; write text as "a", a list as ["a", "b"], and a number bare, with no point if it counts something`, strings.Join(bad.Key(), "."))
	case strings.Contains(cause, "U+"):
		return cause + `; write key = value, with text in "quotes" and a point in numbers`
	}
	return cause
}

// keysBeside lists the keys of the deepest table that a path leads to.
func keysBeside(table reflect.Type, path []string) (keys []string) {
	for field := range table.Fields() {
		key, inner := field.Tag.Get("toml"), field.Type
		if kind := inner.Kind(); kind == reflect.Slice || kind == reflect.Pointer {
			inner = inner.Elem()
		}
		if len(path) > 1 && strings.EqualFold(key, path[0]) && inner.Kind() == reflect.Struct {
			return keysBeside(inner, path[1:])
		}
		keys = append(keys, key)
	}
	return keys
}

func newTemplate(text string) *template.Template {
	// A TOML basic string takes what %q makes of text with no control characters.
	return template.Must(template.New("").Funcs(template.FuncMap{
		"quote": func(value any) string { return fmt.Sprintf("%q", value) },
		"list": func(values any) string {
			var quoted []string
			for _, value := range reflect.ValueOf(values).Seq2() {
				quoted = append(quoted, fmt.Sprintf("%q", value.Interface()))
			}
			return "[" + strings.Join(quoted, ", ") + "]"
		},
	}).Parse(text))
}

func writeTemplate[T any](path string, t *template.Template, values T) error {
	var text bytes.Buffer
	if err := t.Execute(&text, values); err != nil {
		return err
	}
	return atomic.WriteFile(path, &text)
}

// located gives an error the line of the value that caused it, which the
// decoder does by itself only for strings.
func located(value []byte, err error) error {
	if err == nil {
		return nil
	}
	return unstable.NewParserError(value, "%s", err)
}

// Amount is money as a file has it, in USDC.
type Amount struct{ protocol.Money }

// UnmarshalText takes a number or a string.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	a.Money, err = protocol.ParseUSDC(string(text))
	return located(text, err)
}

// Duration is a time span as a file has it, such as "90s".
type Duration struct{ time.Duration }

// UnmarshalText takes a positive span with its unit.
func (d *Duration) UnmarshalText(text []byte) (err error) {
	d.Duration, err = parseSpan(string(text))
	return located(text, err)
}

// Address is an address as a file has it.
type Address struct{ value protocol.Address }

// AddressOf wraps an address.
func AddressOf(address protocol.Address) Address { return Address{address} }

// Get is the address itself.
func (a Address) Get() protocol.Address { return a.value }

func (a Address) String() string { return a.value.Hex() }

// UnmarshalText checks the checksum, if there is one.
func (a *Address) UnmarshalText(text []byte) (err error) {
	a.value, err = protocol.ParseAddress(string(text))
	return err
}

// Addresses unwraps a list.
func Addresses(list []Address) []protocol.Address {
	addresses := make([]protocol.Address, len(list))
	for i, address := range list {
		addresses[i] = address.value
	}
	return addresses
}
