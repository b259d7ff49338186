package api

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/protocol"
)

// shortestPrefix is how much of an ID or an address must be typed.
const (
	shortestIDPrefix      = len("bafkrei") + 3
	shortestAddressPrefix = len("0x") + 4
)

var errNoMatch = errors.New("no question matches")

// findQuestion takes an ID, the start of one, or words from the text.
func findQuestion(open []agents.Question, query string) (agents.Question, error) {
	query = strings.TrimSpace(query)
	id, notID := protocol.ParseID(query)
	asked := words(query)
	everyWord := func(found func(word string) bool) bool {
		return len(asked) > 0 && !slices.ContainsFunc(asked, func(word string) bool { return !found(word) })
	}
	matches := firstMatching(open,
		func(q agents.Question) bool { return notID == nil && q.ID() == id },
		func(q agents.Question) bool {
			return len(query) >= shortestIDPrefix && strings.HasPrefix(q.ID().String(), strings.ToLower(query))
		},
		func(q agents.Question) bool { return len(asked) > 0 && slices.Equal(words(q.Body().Text), asked) },
		func(q agents.Question) bool {
			return everyWord(func(word string) bool { return slices.Contains(words(q.Body().Text), word) })
		},
		func(q agents.Question) bool {
			return everyWord(func(word string) bool { return strings.Contains(strings.ToLower(q.Body().Text), word) })
		})
	switch len(matches) {
	case 0:
		return agents.Question{}, errNoMatch
	case 1:
		return matches[0], nil
	}
	return agents.Question{}, fmt.Errorf("%.80q is ambiguous, as it matches %s; add a word, or give an ID from `credence questions`",
		query, some(matches, func(q agents.Question) string { return fmt.Sprintf("%q", q.Body().Text) }))
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// findAgent takes an address, the start of one, or a name. Anyone can take
// any name, so one that looks like an address never counts as a name.
func findAgent(names map[protocol.Address]string, query string) (protocol.Address, error) {
	query = strings.ToLower(strings.TrimSpace(query))
	matches := firstMatching(slices.SortedFunc(maps.Keys(names), protocol.Address.Cmp), func(agent protocol.Address) bool {
		if strings.HasPrefix(query, "0x") {
			return len(query) >= shortestAddressPrefix && strings.HasPrefix(strings.ToLower(agent.Hex()), query)
		}
		return strings.EqualFold(names[agent], query)
	})
	switch len(matches) {
	case 0:
		return protocol.Address{}, fmt.Errorf("no agent known here is called %.80q; see `credence market`", query)
	case 1:
		return matches[0], nil
	}
	return protocol.Address{}, fmt.Errorf("%.80q is ambiguous, as it matches %s; give the whole address", query, some(matches, protocol.Address.Hex))
}

// findAnyone also takes the whole address of an agent that is not known here.
func findAnyone(names map[protocol.Address]string, query string) (protocol.Address, error) {
	if query = strings.TrimSpace(query); strings.HasPrefix(query, "0x") && len(query) > len("0x")+common.AddressLength {
		return protocol.ParseAddress(query)
	}
	return findAgent(names, query)
}

// liveAgent finds one in the market.
func (b *Backend) liveAgent(query string) (protocol.Address, error) {
	return findAgent(b.liveNames(map[protocol.Address]string{}), query)
}

// anyAgent finds one in the market or the trust map, or by its whole address, and gives any name that it has.
func (b *Backend) anyAgent(query string) (agent protocol.Address, name string, err error) {
	names := map[protocol.Address]string{}
	if b.audience != stranger {
		if _, names, err = b.Market.Trust(); err != nil {
			return agent, "", err
		}
	}
	agent, err = findAnyone(b.liveNames(names), query)
	return agent, names[agent], err
}

// liveNames adds what each agent with a live offer calls itself.
func (b *Backend) liveNames(names map[protocol.Address]string) map[protocol.Address]string {
	for _, offer := range b.offers() {
		names[offer.Author()] = offer.Body().Name
	}
	return names
}

// firstMatching is the items that pass the first test that any passes.
func firstMatching[T any](items []T, tests ...func(T) bool) []T {
	for _, test := range tests {
		if matches := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) }); len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// some names the first two of several items.
func some[T any](items []T, name func(T) string) string {
	if len(items) == 2 {
		return name(items[0]) + " and " + name(items[1])
	}
	return fmt.Sprintf("%s, %s and %d more", name(items[0]), name(items[1]), len(items)-2)
}
