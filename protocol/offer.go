package protocol

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// KindOffer is the kind of an Offer.
const KindOffer Kind = "offer"

// Role is the one job that a node does.
type Role string

// A node with no role is a plain buyer.
const (
	PlainBuyer Role = ""
	Informant  Role = "informant"
	Pundit     Role = "pundit"
	Sentinel   Role = "sentinel"
	Broker     Role = "broker"
)

// Validate refuses an unknown role.
func (r Role) Validate() error {
	if !slices.Contains([]Role{PlainBuyer, Informant, Pundit, Sentinel, Broker}, r) {
		return fmt.Errorf("%.20q is not a role; use informant, pundit, sentinel or broker, or none for a plain buyer", r)
	}
	return nil
}

// Service names something on sale, at POST /v1/SERVICE.
type Service string

// The first three take a Query.
const (
	EvidenceService Service = "evidence" // answers with Evidence
	OpinionService  Service = "opinion"  // answers with a sealed Forecast
	AdHocService    Service = "adhoc"    // answers an ad hoc question with a Forecast that is not sealed
	VerdictService  Service = "verdict"  // takes a Submission, and answers with a Review
	ReportService   Service = "report"   // takes a Brief, and answers with a Report
)

// Query asks a seller about one question.
type Query struct {
	Question ID `json:"question"`
	// Record is the question itself, if it is ad hoc.
	Record json.RawMessage `json:"record,omitempty"`
}

// MaxOfferLife bounds how long an offer may claim to last.
const MaxOfferLife = time.Hour

// Bounds on an offer's lists.
const (
	MaxOfferDomains = 32
	MaxOfferAddrs   = 8
	maxOfferPrices  = 8
)

// Offer is a seller's advert. Of two offers by one author, the one issued
// later stands.
type Offer struct {
	// Name is for display. Nothing makes it unique or true.
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Domains is what the seller answers on; none means all.
	Domains []Domain          `json:"domains,omitempty"`
	Prices  map[Service]Money `json:"prices,omitempty"`
	// Seals says that an informant sells only evidence that it has sealed, as a pundit does its opinions.
	Seals bool `json:"seals,omitempty"`
	// Stake is what it means to put behind each seal. The chain has what it did.
	Stake Money   `json:"stake,omitzero"`
	PayTo Address `json:"pay_to"`
	// Family is that of a sentinel's model, which reviews no trace of the same.
	Family Family `json:"family,omitempty"`
	// Identity is what it says is its own in the ERC-8004 registry.
	Identity *AgentID `json:"identity,omitempty"`
	// Addrs are multiaddrs, without the peer ID: that follows from the signature.
	Addrs   []string `json:"addrs,omitempty"`
	Issued  Time     `json:"issued"`
	Expires Time     `json:"expires"`
}

// Kind implements Body.
func (Offer) Kind() Kind { return KindOffer }

// Validate implements Body.
func (o Offer) Validate() error {
	switch {
	case o.Role == PlainBuyer:
		return errors.New("an offer needs a role")
	case o.Expires.Sub(o.Issued) > MaxOfferLife:
		return fmt.Errorf("an offer lasts at most %s", MaxOfferLife)
	case len(o.Domains) > MaxOfferDomains || len(o.Prices) > maxOfferPrices || len(o.Addrs) > MaxOfferAddrs:
		return fmt.Errorf("an offer holds at most %d domains, %d prices and %d addresses", MaxOfferDomains, maxOfferPrices, MaxOfferAddrs)
	}
	errs := []error{CheckName(o.Name), o.Role.Validate(), checkOptional("family", string(o.Family), 40)}
	for _, domain := range o.Domains {
		errs = append(errs, domain.Validate())
	}
	for service, price := range o.Prices {
		errs = append(errs, checkText("service", string(service), 32), checkPrice(price))
	}
	for _, addr := range o.Addrs {
		errs = append(errs, checkText("address", addr, 256))
	}
	return cmp.Or(errs...)
}

// Sells reports whether the offer covers a service in a domain.
func (o Offer) Sells(service Service, domain Domain) bool {
	_, priced := o.Prices[service]
	return priced && domain.Among(o.Domains)
}

func checkPrice(price Money) error {
	if price <= 0 || price > MaxMoney {
		return fmt.Errorf("a price must be above 0 and at most %s", MaxMoney)
	}
	return nil
}
