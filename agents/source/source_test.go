package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/credence/credence/protocol"
)

const clean = `question,domain,closes,resolves,outcome,source,price,p1,p2,p3
Köln v Lakeside,football/test,2024-03-04T15:00:00Z,2024-03-16T00:00:00Z,3,scout,0.004,0.6,0.25,0.15
Köln v Lakeside,football/test,2024-03-04T15:00:00Z,2024-03-16T00:00:00Z,3,guide,0.012,0.5,0.25,0.25
Coin up,crypto/test,2024-03-02T15:00:00Z,2024-03-16T00:00:00Z,1,scout,0.004,0.51,0.49,
`

func load(t *testing.T, text string) (*Panel, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "panel.csv")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return LoadPanel(path)
}

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func dates(first, second, resolves string) string {
	return changed("2024-03-04T15:00:00Z", first, "2024-03-02T15:00:00Z", second, "2024-03-16T00:00:00Z", resolves)
}

func TestAPanelAnswersItsOwnQuestions(t *testing.T) {
	panel, err := load(t, clean)
	require.NoError(t, err)
	require.Equal(t, []Desk{{"scout", 4000, []protocol.Domain{"football/test", "crypto/test"}}, {"guide", 12_000, []protocol.Domain{"football/test"}}}, panel.Desks())
	require.Equal(t, []string{"up", "down"}, panel.Event(0).Outcomes, "events are in order of closing")
	require.Equal(t, "Köln v Lakeside (replay 2)", panel.Event(3).Text)

	ask := func(n int) protocol.Question {
		return protocol.Question{Subject: panel.Event(n).Subject, Outcomes: panel.Event(n).Outcomes}
	}
	replay := Replay{panel}
	guide, err := replay.Desk("guide")
	require.NoError(t, err)
	p, err := guide.Estimate(t.Context(), Brief{Question: ask(3)})
	require.NoError(t, err)
	require.Equal(t, protocol.Probabilities{5000, 2500, 2500}, p.Probabilities)
	outcome, err := replay.Outcome(t.Context(), ask(3))
	require.NoError(t, err)
	require.EqualValues(t, 3, outcome)

	_, err = guide.Estimate(t.Context(), Brief{Question: ask(0)})
	require.ErrorIs(t, err, ErrNoAnswer)
	_, err = replay.Outcome(t.Context(), protocol.Question{Outcomes: ask(0).Outcomes})
	require.ErrorIs(t, err, ErrNoAnswer)
}

func TestAPanelAsASpreadsheetSavesIt(t *testing.T) {
	want, err := load(t, clean)
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(changed(",", "\t"))
	require.NoError(t, err)
	for name, text := range map[string]string{
		"BOM and CRLF":               "\ufeff" + changed("\n", "\r\n"),
		"UTF-16 with tabs":           utf16,
		"decimal commas":             changed(",", ";", ".", ","),
		"other letter case":          changed("question", "Question", "p1", "P1", "football/test", "Football/Test", "1,scout", "1,SCOUT"),
		"old Mac line ends":          changed("\n", "\r"),
		"another spelling of a name": changed("0.15\nKöln v", "0.15\nKo\u0308ln\u00a0 V"),
		"blank rows":                 changed("\n", "\n\n,,,,,,,,,\n"),
		"a title":                    "sep=,\n\"Season 2024, by source\",,\n\n" + clean,
		"padding and quotes":         changed(",scout,", ` , "scout",`),
		"percent and dollars":        changed("0.6,", "60%,", "0.004", "$0.004"),
		"day first":                  dates("04/03/2024 15:00", "02/03/2024 15:00", "16/03/2024"),
		"month first":                dates("3/4/2024 3:00 PM", "3/2/2024 3:00 pm", "3/16/2024 0:00"),
		"dotted dates":               dates("04.03.2024 15:00:00", "02.03.2024 15:00:00", "16.03.2024"),
		"named months":               dates(`"Mar 4, 2024 15:00"`, "2 March 2024 15:00", "16-Mar-24"),
		"offsets":                    dates("2024-03-04 16:00:00+01:00", "2024-03-02 15:00", "2024-03-16"),
		"serial numbers":             dates("45355.625", "45353.625", "45367"),
	} {
		got, err := load(t, text)
		require.NoError(t, err, name)
		require.Equal(t, want, got, name)
	}
}

func TestABadPanelNamesTheLineAndCause(t *testing.T) {
	for want, text := range map[string]string{
		"line 2: column closes: in \"04/03/2024\" the day or the month":   dates("04/03/2024", "02/03/2024", "05/05/2024"),
		"line 4: column closes: \"soon\" is not a date":                   dates("2024-03-04", "soon", "2024-03-16"),
		"line 2: column resolves: it is before the close":                 dates("2024-04-04", "2024-03-02", "2024-03-16"),
		"line 1: the header has no column \"price\"":                      changed("price", "cost"),
		"line 3: the probabilities sum to 1.2":                            changed("0.5,", "0.7,"),
		"line 2: column p1: \"NaN\"":                                      changed("0.6,", "NaN,"),
		"line 4: column outcome: \"3\" is not a whole number from 1 to 2": changed("1,scout", "3,scout"),
		"line 3: scout answers":                                           changed("guide", "scout"),
		"line 3: an earlier row":                                          changed("3,guide", "2,guide"),
		"line 3: column price: \"1,200\"":                                 changed("0.012", `"1,200"`),
		"line 2: it has more cells":                                       changed("0.004", "0,004"),
		"line 2: it is not UTF-8":                                         changed("ö", "\xf6"),
		"control character":                                               changed("Coin", "\x1b[2J"),
		"no header":                                                       "",
		"no rows":                                                         strings.SplitAfter(clean, "\n")[0],
	} {
		_, err := load(t, text)
		require.ErrorContains(t, err, want)
	}
}

func TestAWrittenPanelReadsBackAndRunsNoFormula(t *testing.T) {
	want, err := load(t, changed("Coin up", `"=HYPERLINK(""x""),  twice"`, "guide", "@guide", "Köln", "'+Köln"))
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, WritePanel(&text, want.Events))
	require.NotRegexp(t, `(?m)(^|,)"?[=+@-]`, text.String())
	got, err := load(t, text.String())
	require.NoError(t, err)
	require.Equal(t, want.Events, got.Events)
}

func TestTheSimulationIsSeededAndItsSourcesDiffer(t *testing.T) {
	season := Simulation{Seed: 1}
	require.NotEqual(t, season.Event(5).Answers, Simulation{Seed: 2}.Event(5).Answers)
	_, found := Simulation{Seed: 2}.Find(season.Event(5).Subject)
	require.False(t, found)

	brier := map[string]float64{}
	for n := range 3000 {
		event, found := season.Find(season.Event(n).Subject)
		require.True(t, found)
		require.Equal(t, season.Event(n), event)
		for _, answer := range event.Answers {
			require.NoError(t, answer.Probabilities.Validate())
			brier[answer.Source] += answer.Probabilities.Brier(event.Outcome).Float()
		}
	}
	require.IsIncreasing(t, []float64{brier["agate"], brier["basalt"], brier["chalk"], brier["onyx"]})
	require.InDelta(t, brier["basalt"], brier["jasper"], 0)
}
