package football

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/protocol"
)

// League is one of openfootball's European leagues, such as "en.1".
type League string

var (
	leagueForm = regexp.MustCompile(`^(at|be|ch|de|en|es|fr|gr|it|nl|pt|sco|tr)\.[1-9]$`)
	nicknames  = map[League]string{"en.1": "epl", "en.2": "championship", "de.1": "bundesliga", "es.1": "laliga", "it.1": "seriea", "fr.1": "ligue1"}
)

// UsualLeagues is those that a config means by naming none.
var UsualLeagues = []League{"en.1", "de.1", "es.1", "it.1"}

// ParseLeague takes a league's code or its nickname.
func ParseLeague(text string) (League, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	for league, nickname := range nicknames {
		if name == nickname {
			name = string(league)
		}
	}
	if !leagueForm.MatchString(name) {
		return "", fmt.Errorf("%.40q is not a European league; give openfootball's code, like \"en.1\", or one of %s", text, strings.Join(slices.Sorted(maps.Values(nicknames)), ", "))
	}
	return League(name), nil
}

// Domain is that of its questions.
func (l League) Domain() protocol.Domain {
	return protocol.Domain("football/" + cmp.Or(nicknames[l], string(l)))
}

// season is the year in whose summer one starts.
type season int

func seasonAt(t protocol.Time) season {
	return season(time.Unix(int64(t), 0).UTC().AddDate(0, -6, 0).Year())
}

func (s season) String() string { return fmt.Sprintf("%d-%02d", int(s), (int(s)+1)%100) }

// match is one row of a season's file.
type match struct {
	Round  string `json:"round"`
	Date   string `json:"date"`
	Time   string `json:"time"`
	Home   string `json:"team1"`
	Away   string `json:"team2"`
	Status string `json:"status"`
	Score  score  `json:"score"`
}

// score is the goals at full time, or nil.
type score []int

// UnmarshalJSON reads any other shape as no result, so that one odd row does not spoil a season.
func (s *score) UnmarshalJSON(data []byte) error {
	var halves struct{ FT []*uint8 }
	if json.Unmarshal(data, &halves) == nil && len(halves.FT) == 2 && !slices.Contains(halves.FT, nil) {
		*s = score{int(*halves.FT[0]), int(*halves.FT[1])}
	}
	return nil
}

// day is the start of its date in UTC, or zero if it has none.
func (m match) day() protocol.Time {
	day, err := time.Parse(time.DateOnly, m.Date)
	if err != nil {
		return 0
	}
	return protocol.Time(day.Unix())
}

// closes is surely before the kick-off. Times are local and name no zone, so
// they are read an hour east of all Europe. With no time, the day's start is.
func (m match) closes() protocol.Time {
	const zone = 4 * time.Hour
	clock, _ := time.Parse("15:04", m.Time)
	return m.day().Add(time.Duration(clock.Hour())*time.Hour + time.Duration(clock.Minute())*time.Minute - zone)
}

// playedBy reports whether the match was played out, and its day was over, by some time.
func (m match) playedBy(t protocol.Time) bool {
	day := m.day()
	return m.Score != nil && m.Status == "" && day != 0 && day.Add(24*time.Hour) <= t
}

func (m match) margin() int { return m.Score[0] - m.Score[1] }

// outcome counts as source.HomeDrawAway does.
func (m match) outcome() protocol.Outcome { return protocol.Outcome(2 - cmp.Compare(m.margin(), 0)) }
