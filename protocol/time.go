package protocol

import "time"

// Time is a whole second of Unix time, as blocks count it. It is written in
// RFC 3339, in UTC.
type Time int64

// Seconds is a span of time as x402 and the contracts write it.
type Seconds uint32

// SecondsOf is the whole seconds in d.
func SecondsOf(d time.Duration) Seconds { return Seconds(d / time.Second) }

// Duration is the same span.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

// Add moves the time by the whole seconds in d.
func (t Time) Add(d time.Duration) Time { return t + Time(d/time.Second) }

// Sub is the time from earlier to t.
func (t Time) Sub(earlier Time) time.Duration {
	return time.Unix(int64(t), 0).Sub(time.Unix(int64(earlier), 0))
}

func (t Time) String() string { return time.Unix(int64(t), 0).UTC().Format(time.RFC3339) }

// MarshalText writes RFC 3339.
func (t Time) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads RFC 3339.
func (t *Time) UnmarshalText(text []byte) error {
	parsed, err := time.Parse(time.RFC3339, string(text))
	*t = Time(parsed.Unix())
	return err
}
