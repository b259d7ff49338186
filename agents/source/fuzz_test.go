package source

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func FuzzPanels(f *testing.F) {
	seed, err := os.ReadFile("../../cmd/credence/testdata/panel.csv")
	require.NoError(f, err)
	f.Add(seed)
	f.Add([]byte("A title\r\nQuestion;Domain;Closes;Resolves;Outcome;Source;Price;p1;p2\r\n'=Up?;crypto;31.1.24;45323;1;a;$0,01;62%;0,38\r\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		panel, err := ParsePanel(text)
		if err != nil {
			require.Equal(t, protocol.Plain(err.Error()), err.Error())
			return
		}
		for _, event := range panel.Events {
			require.LessOrEqual(t, int(event.Outcome), len(event.Outcomes))
		}
		var written strings.Builder
		require.NoError(t, WritePanel(&written, panel.Events))
		again, err := ParsePanel([]byte(written.String()))
		require.NoError(t, err)
		require.Equal(t, panel.Events, again.Events)
	})
}

// Whatever way a date was spelt, a panel that we write must give it back.
func FuzzDates(f *testing.F) {
	for _, seed := range []string{"2024-01-31T15:00:00+02:00", "31/1/24 3:04 pm", "1/2/2024", "45322,625", "Wednesday, January 31, 2024", "9999-12-31T23:00:00-05:00", "0000-01-01T00:00:00+05:00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		at, err := ParseTime(text)
		if err != nil {
			require.Equal(t, protocol.Plain(err.Error()), err.Error())
			return
		}
		again, err := ParseTime(at.String())
		require.NoError(t, err)
		require.Equal(t, at, again)
	})
}
