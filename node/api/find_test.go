package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

func sign[T protocol.Body](t *testing.T, body T) protocol.Signed[T] {
	t.Helper()
	record, err := protocol.Sign(protocol.Signer{Key: chaintest.Key(t)}, body)
	require.NoError(t, err)
	return record
}

func TestFindQuestion(t *testing.T) {
	var open []agents.Question
	for _, text := range []string{"Lakeside v Moorland", "Moorland v Lakeside", "Seaview v Köln (match 1)", "Seaview v Köln (match 12)"} {
		open = append(open, sign(t, protocol.Question{Text: text, Outcomes: []string{"a", "b"}, Domain: "d", Closes: 1, Deadline: 2, Sentinels: []protocol.Address{{}}}))
	}
	for query, want := range map[string]int{
		open[3].ID().String(): 3, open[1].ID().String()[:16]: 1, " moorland V lakeside ": 1, "KÖLN 1": 2, "seav 12": 3,
	} {
		found, err := findQuestion(open, query)
		require.NoError(t, err, query)
		require.Equal(t, open[want].ID(), found.ID(), query)
	}
	for query, want := range map[string]string{
		"lakeside": `matches "Lakeside v Moorland" and "Moorland v Lakeside"`, "v": "and 2 more", "cricket": "no question matches", "": "no question matches", "?": "no question matches",
	} {
		_, err := findQuestion(open, query)
		require.ErrorContains(t, err, want, query)
	}
}

func TestANameCannotPassForAnotherSeller(t *testing.T) {
	wren := chaintest.Key(t).Address()
	names := map[protocol.Address]string{{1}: strings.ToLower(wren.Hex()[:12]), wren: "wren", {2}: "raven", {3}: "Raven"}
	for _, query := range []string{"Wren", wren.Hex(), wren.Hex()[:12]} {
		found, err := findAgent(names, query)
		require.NoError(t, err)
		require.Equal(t, wren, found)
	}
	_, err := findAgent(names, "raven")
	require.ErrorContains(t, err, "ambiguous")
}
