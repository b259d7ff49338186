package api

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/protocol"
)

// Spending bounds a call's gas.
type Spending struct {
	// MaxPrice is in USDC.
	MaxPrice *protocol.Money `json:"max_price,omitempty"`
	DryRun   bool            `json:"dry_run,omitempty"`
}

func (s Spending) allows(gas protocol.Money) error {
	if s.MaxPrice != nil && gas > *s.MaxPrice {
		return fmt.Errorf("its gas could cost %s, which is above --max-price, %s", gas, *s.MaxPrice)
	}
	return nil
}

// priceLimit leaves only the home's caps, if none is given.
func priceLimit(given *protocol.Money) protocol.Money { return *cmp.Or(given, new(protocol.MaxMoney)) }

// Buying says from whom to buy a piece of work.
type Buying struct {
	// From is a seller's name or address.
	From string `json:"from,omitempty"`
	Spending
}

// Deal is who did it, and for how much; or on a dry run, who would.
type Deal struct {
	Seller protocol.Address `json:"seller"`
	Name   string           `json:"name"`
	Price  protocol.Money   `json:"price"`
	// Repeat says that an earlier command signed its payment, and this one signed none.
	Repeat  bool        `json:"repeat"`
	Record  protocol.ID `json:"record,omitzero"`
	Receipt protocol.ID `json:"receipt,omitzero"`
	DryRun  bool        `json:"dry_run,omitempty"`
}

func dealOf(d market.Delivery, record protocol.ID, dryRun bool) Deal {
	return Deal{d.Seller.Author(), d.Seller.Body().Name, d.Price, d.Repeat, record, d.Receipt, dryRun}
}

// terms has the seller that is named, or else the usual ones.
func (b *Backend) terms(in Buying, service protocol.Service, usual []market.Offer) (market.Terms, error) {
	terms := market.Terms{Sellers: usual, Named: in.From != "", MaxPrice: priceLimit(in.MaxPrice), DryRun: in.DryRun}
	if in.From == "" {
		return terms, nil
	}
	named, err := b.liveAgent(in.From)
	if terms.Sellers = slices.DeleteFunc(b.Market.Selling(service), func(o market.Offer) bool { return o.Author() != named }); err == nil && len(terms.Sellers) == 0 {
		err = fmt.Errorf("%.80q sells this node no %s; see `credence market`", in.From, service)
	}
	return terms, err
}
