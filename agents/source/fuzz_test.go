package source

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzPanels(f *testing.F) {
	seed, err := os.ReadFile("../../cmd/credence/testdata/panel.csv")
	require.NoError(f, err)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		panel, err := ParsePanel(text)
		if err != nil {
			return
		}
		for _, event := range panel.Events {
			require.LessOrEqual(t, int(event.Outcome), len(event.Outcomes))
		}
		require.NoError(t, WritePanel(new(strings.Builder), panel.Events))
	})
}
