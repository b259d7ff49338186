package api

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// TrustRow is what one seller is expected to be worth in one domain.
type TrustRow struct {
	Seller protocol.Address `json:"seller"`
	Name   string           `json:"name"`
	Domain protocol.Domain  `json:"domain"`
	trust.Estimate
}

// TrustResult is the private trust map.
type TrustResult struct {
	// Entries are by seller's name, and then by domain.
	Entries []TrustRow `json:"entries"`
	// Awaiting counts the questions bought on that have no outcome yet.
	Awaiting int `json:"awaiting"`
	// Allowance is what strangers can still cost.
	Allowance protocol.Money `json:"allowance"`
	Staleness
}

// Trust shows the private trust map.
var Trust = Op[None, TrustResult]{Name: "trust", do: func(ctx context.Context, b *Backend, _ None) (TrustResult, error) {
	result := TrustResult{Entries: []TrustRow{}, Staleness: b.updateBooks(ctx)}
	awaiting, unread := b.Market.Awaiting(ctx) // first, so that what it no longer counts is in the map
	learnt, names, err := b.Market.Trust()
	if err != nil {
		return result, err
	}
	for address, seller := range learnt.Sellers {
		for domain := range seller.Entries {
			row, err := trustRow(b, learnt, address, names[address], domain)
			if err != nil {
				return result, err
			}
			result.Entries = append(result.Entries, row)
		}
	}
	slices.SortFunc(result.Entries, func(a, b TrustRow) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), a.Seller.Cmp(b.Seller), cmp.Compare(a.Domain, b.Domain))
	})
	result.Allowance, result.Awaiting = learnt.Allowance(b.Market.Worth), awaiting
	return result, unread
}}

func trustRow(b *Backend, learnt *trust.Map, seller protocol.Address, name string, domain protocol.Domain) (TrustRow, error) {
	public, err := b.Market.Public(learnt, domain, seller)
	return TrustRow{seller, name, domain, learnt.Estimate(domain, trust.Offer{Seller: seller, Public: public}, b.Follower.Now())}, err
}

// Explanation is why a seller would or would not be bought in one domain.
type Explanation struct {
	TrustRow
	Bought bool `json:"bought"`
	// Verdict is missing where the seller is not on the shelf.
	Verdict trust.Verdict `json:"verdict,omitempty"`
	Why     string        `json:"why"`
}

// ExplainResult is one seller, in each domain that it was bought or could be.
type ExplainResult struct {
	Seller  protocol.Address `json:"seller"`
	Name    string           `json:"name"`
	Domains []Explanation    `json:"domains"`
	// Held says why the budget may stop what would otherwise be bought.
	Held string `json:"held,omitempty"`
	Staleness
}

// Explain takes a seller's name or address, and says what a plan would make of it now.
var Explain = Op[string, ExplainResult]{Name: "explain", do: func(ctx context.Context, b *Backend, query string) (ExplainResult, error) {
	_ = b.catchUp(ctx) // without it we go by the offers that we remember
	result := ExplainResult{Domains: []Explanation{}, Staleness: b.updateBooks(ctx)}
	learnt, names, err := b.Market.Trust()
	if err == nil {
		result.Seller, err = findAgent(b.liveNames(names), query)
	}
	if err != nil {
		return result, err
	}
	result.Name = names[result.Seller]
	if held := b.Market.Held(); held != nil {
		result.Held = WithRemedy(b.Settings, held).Error()
	}
	domains := slices.Collect(maps.Keys(learnt.Domains))
	for _, question := range b.Swarm.Directory.Questions() {
		domains = append(domains, question.Body().Domain)
	}
	offer, live := b.Market.Offer(result.Seller)
	slices.Sort(domains)
	for _, domain := range slices.Compact(domains) {
		row, failure := trustRow(b, learnt, result.Seller, result.Name, domain)
		choices, err := b.Market.Review(domain)
		if err = cmp.Or(failure, err); err != nil {
			return result, err
		}
		explained := Explanation{TrustRow: row, Why: "Not bought: it has no live offer in this domain."}
		switch i := slices.IndexFunc(choices, func(c market.Choice) bool { return c.Seller.Author() == result.Seller }); {
		case i >= 0:
			explained.Bought, explained.Verdict, explained.Why = choices[i].Picked(), choices[i].Verdict, whyPlanned(choices, i, names)
		case live && result.Seller != b.Address && offer.Body().Sells(market.ServiceOf(offer), domain):
			explained.Why = "Not bought: its price is above the cap per payment."
		case row.Spent == 0:
			continue
		}
		result.Domains = append(result.Domains, explained)
	}
	return result, nil
}}

// TrustExport is the whole map, as it is stored.
type TrustExport struct {
	*trust.Map
	Names map[protocol.Address]string `json:"names"`
}

// ExportTrust gives all that the node has learnt.
var ExportTrust = Op[None, TrustExport]{Name: "export-trust", do: func(ctx context.Context, b *Backend, _ None) (TrustExport, error) {
	b.updateBooks(ctx) // what is stored is worth having without the chain
	learnt, names, err := b.Market.Trust()
	return TrustExport{learnt, names}, err
}}

// ResetResult counts the sellers that were forgotten.
type ResetResult struct {
	Forgotten int `json:"forgotten"`
}

// ResetTrust forgets one seller, given by name or address, or with none the whole map.
var ResetTrust = Op[*string, ResetResult]{Name: "reset-trust", do: func(ctx context.Context, b *Backend, query *string) (ResetResult, error) {
	b.updateBooks(ctx) // or outcomes that are due would bring it straight back
	var only *protocol.Address
	if query != nil {
		_, names, err := b.Market.Trust()
		if only = new(protocol.Address); err == nil {
			*only, err = findAgent(b.liveNames(names), *query)
		}
		if err != nil {
			return ResetResult{}, err
		}
	}
	forgotten, err := b.Market.Forget(only)
	return ResetResult{forgotten}, err
}}
