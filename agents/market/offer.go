package market

import (
	"github.com/credence/credence/protocol"
)

// Offer is a peer's verified offer, or else a web source that the operator named.
type Offer struct {
	Peer protocol.Signed[protocol.Offer] `json:"peer,omitzero"`
	Web  *WebSource                      `json:"web,omitempty"`
	// AdHoc says that it is taken up for an ad hoc question.
	AdHoc bool `json:"ad_hoc,omitempty"`
}

// Author is the seller.
func (o Offer) Author() protocol.Address {
	if o.Web != nil {
		return o.Web.Address
	}
	return o.Peer.Author()
}

// Body is what is on sale. A web source is like an informant.
func (o Offer) Body() protocol.Offer {
	if w := o.Web; w != nil {
		return protocol.Offer{Name: w.Name, Role: protocol.Informant, Domains: w.Domains, Prices: map[protocol.Service]protocol.Money{protocol.EvidenceService: w.Price}}
	}
	return o.Peer.Body()
}

// Offers is all that is on sale now.
func (m *Market) Offers() (offers []Offer) {
	for _, signed := range m.Swarm.Directory.Offers() {
		offers = append(offers, Offer{Peer: signed})
	}
	for i := range m.Web {
		offers = append(offers, Offer{Web: &m.Web[i]})
	}
	return offers
}

// Offer is one seller's, if it is live.
func (m *Market) Offer(seller protocol.Address) (Offer, bool) {
	for i := range m.Web {
		if m.Web[i].Address == seller {
			return Offer{Web: &m.Web[i]}, true
		}
	}
	signed, live := m.Swarm.Directory.Offer(seller)
	return Offer{Peer: signed}, live
}

// ServiceOf is what to ask a seller for.
func ServiceOf(seller Offer) protocol.Service {
	switch {
	case seller.Body().Role == protocol.Informant:
		return protocol.EvidenceService
	case seller.AdHoc:
		return protocol.AdHocService
	}
	return protocol.OpinionService
}
