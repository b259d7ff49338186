package replay

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/template"

	"github.com/credence/credence/agents/source"
)

// The size of one plot, and the most points in a line of it.
const (
	plotWidth, plotHeight = 760.0, 220.0
	plotPoints            = 400
)

// armStyles tell the buyers apart without colour too.
var armStyles = []struct{ colour, dashes string }{{"#0b63ce", ""}, {"#6b7280", "2 4"}, {"#c2410c", "10 4"}, {"#15803d", "6 3 1 3"}}

type plot struct {
	Title  string
	Top    int
	Lines  []line
	Ys, Xs []tick
}

type line struct {
	Name, Colour, Dashes, Points string
	Left                         int // of its entry in the legend
}

type tick struct {
	At    float64
	Label string
}

// WriteChart draws what Arms gives as SVG: spend and Brier, question by question.
func WriteChart(w io.Writer, events []source.Recorded, arms []Arm) error {
	nothing := arms[1].Steps
	spend := newPlot("Spent so far, in USDC", events, arms, func(steps []Step, i int) float64 {
		return steps[i].Spend.Float()
	})
	brier := newPlot("Brier saved so far, against buying nothing", events, arms, func(steps []Step, i int) float64 {
		return nothing[i].brier(events[i]) - steps[i].brier(events[i])
	})
	spend.Top, brier.Top = 80, 380
	return chart.Execute(w, []plot{spend, brier})
}

// newPlot draws each arm's running sum of value.
func newPlot(title string, events []source.Recorded, arms []Arm, value func([]Step, int) float64) plot {
	sums, low, high := make([][]float64, len(arms)), 0.0, 0.0
	for a, arm := range arms {
		sums[a] = make([]float64, len(events)+1)
		for i := range events {
			sums[a][i+1] = sums[a][i] + value(arm.Steps, i)
		}
		low, high = min(low, slices.Min(sums[a])), max(high, slices.Max(sums[a]))
	}
	step := roundStep(max(high-low, 0.001) / 5)
	first, last := math.Floor(low/step), max(math.Ceil(high/step), 1)
	y := func(v float64) float64 { return plotHeight * (last - v/step) / (last - first) }
	x := func(i int) float64 { return plotWidth * float64(i) / float64(len(events)) }

	p := plot{Title: title}
	for n := first; n <= last; n++ {
		p.Ys = append(p.Ys, tick{y(n * step), fmt.Sprintf("%.6g", n*step+0)})
	}
	const dates = 5
	for d := range dates + 1 {
		i := d * len(events) / dates
		p.Xs = append(p.Xs, tick{x(i), fmt.Sprintf("%.10s", events[max(i-1, 0)].Closes)})
	}
	for a, arm := range arms {
		var points strings.Builder
		for k := range plotPoints + 1 {
			i := k * len(events) / plotPoints
			fmt.Fprintf(&points, "%.1f,%.1f ", x(i), y(sums[a][i]))
		}
		p.Lines = append(p.Lines, line{arm.Name, armStyles[a].colour, armStyles[a].dashes, points.String(), 150 * a})
	}
	return p
}

// roundStep is the next 1, 2 or 5 times a power of ten.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, k := range []float64{1, 2, 5} {
		if k*power >= least {
			return k * power
		}
	}
	return 10 * power
}

// chart takes only our own words and numbers, so nothing in it needs escaping.
var chart = template.Must(template.New("").Parse(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 660" width="880" height="660" font-family="sans-serif" font-size="12" fill="#1f2937" role="img">
<title>Spend and Brier over a replay</title>
<rect width="880" height="660" fill="#fff"/>
{{range (index . 0).Lines}}<g transform="translate({{.Left}},0)"><path d="M70 26h36" stroke="{{.Colour}}" stroke-width="2" stroke-dasharray="{{.Dashes}}"/><text x="112" y="30" font-size="13">{{.Name}}</text></g>
{{end}}{{range .}}<g transform="translate(70,{{.Top}})">
<text y="-14" font-size="14" font-weight="bold">{{.Title}}</text>
{{range .Ys}}<path d="M0 {{printf "%.1f" .At}}h760" stroke="#e5e7eb"/><text x="-8" y="{{printf "%.1f" .At}}" dy="4" text-anchor="end">{{.Label}}</text>
{{end}}{{range .Xs}}<text x="{{printf "%.1f" .At}}" y="240" text-anchor="middle">{{.Label}}</text>
{{end}}{{range .Lines}}<polyline points="{{.Points}}" fill="none" stroke="{{.Colour}}" stroke-width="2" stroke-dasharray="{{.Dashes}}"/>
{{end}}</g>
{{end}}<text x="450" y="646" text-anchor="middle" fill="#6b7280">Questions in order of closing, evenly spaced</text>
</svg>
`))
