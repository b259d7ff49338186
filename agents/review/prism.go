package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// prismTrace is as much of one as matters here. Its numbers may be in strings.
type prismTrace struct {
	Question string `json:"market_question"`
	Thesis   []struct {
		Proposition string `json:"proposition"`
		Evidence    []int  `json:"supporting_evidence_ids"`
	} `json:"thesis"`
	Evidence []struct {
		Source     string      `json:"source"`
		Claim      string      `json:"claim"`
		Confidence json.Number `json:"confidence"`
		Timestamp  string      `json:"timestamp"`
	} `json:"evidence"`
	Raw        json.Number `json:"raw_probability"`
	Adjustment json.Number `json:"volatility_adjustment"`
	Final      json.Number `json:"final_probability"`
	Action     string      `json:"action"`
	Size       json.Number `json:"size_usdc"`
	Limit      json.Number `json:"price_limit"`
	Rationale  string      `json:"rationale"`
	Family     string      `json:"model_family"`
	Model      string      `json:"model_name"`
	Created    string      `json:"created_at"`
}

// Prism is a trace in that project's shape, on a question of yes or no.
type Prism struct {
	Question string
	Argument protocol.Argument
	// Trade lacks a bankroll, and is nil for HOLD.
	Trade *protocol.Trade
}

// ReadPrism takes a trace, or a corpus row that holds one.
func ReadPrism(data []byte) (Prism, error) {
	var row struct {
		prismTrace
		Trace *prismTrace `json:"trace"`
	}
	if err := json.Unmarshal(data, &row); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return Prism{}, fmt.Errorf("its %s is of the wrong kind for a trace of Prism's", strings.TrimPrefix(wrong.Field, "prismTrace."))
		} else if ok {
			return Prism{}, fmt.Errorf("it is a JSON %s, and not one object", wrong.Value)
		}
		return Prism{}, fmt.Errorf("it is not one JSON object: %w", err)
	}
	t := row.prismTrace
	if row.Trace != nil {
		t = *row.Trace
	}
	switch {
	case strings.TrimSpace(t.Question) == "":
		return Prism{}, errors.New("it is neither a signed trace nor one of Prism's, which has a market_question")
	case t.Thesis == nil && t.Evidence == nil:
		return Prism{}, errors.New("it has no thesis and no evidence, as Prism's reports have not; give the trace itself")
	}
	var r reader
	p := Prism{Question: protocol.Line(t.Question, protocol.MaxQuestionText), Argument: r.argument(t), Trade: r.trade(t)}
	return p, r.failure
}

// reader keeps the first field that could not be read.
type reader struct{ failure error }

func (r *reader) fail(format string, args ...any) {
	if r.failure == nil {
		r.failure = fmt.Errorf(format, args...)
	}
}

func (r *reader) fraction(field string, number json.Number) protocol.BasisPoints {
	value, err := number.Float64()
	if err != nil || value < 0 || value > 1 {
		r.fail("its %s is %.20q, and must be a number from 0 to 1", field, number)
		return 0
	}
	return basisPoints(value)
}

func basisPoints(fraction float64) protocol.BasisPoints {
	return protocol.BasisPoints(math.Round(min(max(fraction, 0), 1) * float64(protocol.Certain)))
}

func (r *reader) time(field, text string) protocol.Time {
	at, err := source.ParseTime(text)
	if err != nil {
		r.fail("its %s is %.40q, and must be a date like 2027-05-01T12:00:00Z", field, text)
	}
	return at
}

func yesOrNo(yes protocol.BasisPoints) protocol.Probabilities {
	return protocol.Probabilities{yes, protocol.Certain - yes}
}

func (r *reader) argument(t prismTrace) protocol.Argument {
	a := protocol.Argument{
		Why: protocol.Line(t.Rationale, protocol.MaxWhy), Probabilities: yesOrNo(r.fraction("final_probability", t.Final)),
		Made: r.time("created_at", t.Created), Models: []string{protocol.Line(t.Family, 200), protocol.Line(t.Model, 200)},
	}
	raw, noRaw := t.Raw.Float64()
	if adjustment, none := t.Adjustment.Float64(); noRaw == nil && none == nil {
		a.Worked = yesOrNo(basisPoints(raw + adjustment))
	}
	for _, e := range t.Evidence {
		a.Evidence = append(a.Evidence, protocol.Assertion{
			Source: protocol.Line(e.Source, protocol.MaxReason), Claim: protocol.Line(e.Claim, protocol.MaxWhy),
			Confidence: r.fraction("evidence's confidence", e.Confidence), Observed: r.time("evidence's timestamp", e.Timestamp),
		})
	}
	for _, step := range t.Thesis {
		read := protocol.Proposition{Claim: protocol.Line(step.Proposition, protocol.MaxWhy)}
		for _, index := range step.Evidence {
			read.Cites = append(read.Cites, index+1)
		}
		a.Thesis = append(a.Thesis, read)
	}
	return a
}

// trade takes the limit as a price of yes, so selling at one is buying no at the rest.
func (r *reader) trade(t prismTrace) *protocol.Trade {
	action := strings.ToUpper(strings.TrimSpace(t.Action))
	if action != "BUY" && action != "SELL" {
		if action != "HOLD" {
			r.fail("its action is %.20q, and must be BUY, SELL or HOLD", t.Action)
		}
		return nil
	}
	size, err := t.Size.Float64()
	if micro := math.Round(size * float64(protocol.USDC)); err != nil || micro <= 0 || micro > float64(protocol.MaxMoney) {
		r.fail("its size_usdc is %.20q, and must be an amount above 0", t.Size)
	}
	trade := &protocol.Trade{Outcome: 1, Price: r.fraction("price_limit", t.Limit), Size: protocol.Money(math.Round(size * float64(protocol.USDC)))}
	if action == "SELL" {
		trade.Outcome, trade.Price = 2, protocol.Certain-trade.Price
	}
	return trade
}
