package market

import (
	"maps"
	"slices"
	"sync"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// trustStore keeps the trust map in rows, and reads only the part that is needed.
type trustStore struct {
	db      *store.DB
	common  store.Table[trust.Common]
	domains store.Table[domainRow]
	sellers store.Table[sellerRow]
	entries store.Table[entryRow] // by seller and domain
	writing sync.Mutex
}

type domainRow struct {
	Domain protocol.Domain `json:"domain"`
	*trust.Field
}

type sellerRow struct {
	Seller protocol.Address `json:"seller"`
	// Name is what it last called itself.
	Name    string  `json:"name"`
	Welcome float64 `json:"welcome"`
}

type entryRow struct {
	Domain protocol.Domain `json:"domain"`
	*trust.Entry
}

var commonKey = store.Key("common")

func newTrustStore(db *store.DB) *trustStore {
	return &trustStore{
		db: db, common: store.NewTable[trust.Common](db, "market/trust"), domains: store.NewTable[domainRow](db, "market/trust/domains"),
		sellers: store.NewTable[sellerRow](db, "market/trust/sellers"), entries: store.NewTable[entryRow](db, "market/trust/entries"),
	}
}

func entryKey(seller protocol.Address, domain protocol.Domain) store.Key {
	return store.Join(seller[:], []byte(domain))
}

// read gives the part of the map that is about some sellers.
func (t *trustStore) read(sellers []protocol.Address) (m *trust.Map, err error) {
	m = trust.NewMap()
	if m.Common, _, err = t.common.Get(commonKey); err != nil {
		return nil, err
	}
	domains, err := t.domains.All()
	for _, row := range domains {
		m.Domains[row.Domain] = row.Field
	}
	for _, address := range sellers {
		seller, known, err := t.sellers.Get(address[:])
		if err != nil {
			return nil, err
		}
		if !known {
			continue
		}
		entries, err := t.entries.List(store.Range{Prefix: address[:]})
		if err != nil {
			return nil, err
		}
		m.Sellers[address] = &trust.Seller{Welcome: seller.Welcome, Entries: map[protocol.Domain]*trust.Entry{}}
		for _, row := range entries {
			m.Sellers[address].Entries[row.Domain] = row.Entry
		}
	}
	return m, err
}

// update lets change work on the map in one domain, knowing of some sellers,
// and stores the result in one write with the changes that it returns. It may
// change the entries of the learning sellers only.
func (t *trustStore) update(domain protocol.Domain, known []protocol.Address, learning []Offer, change func(*trust.Map) ([]store.Op, error)) error {
	t.writing.Lock()
	defer t.writing.Unlock()
	m, err := t.read(slices.Concat(known, authors(learning)))
	if err != nil {
		return err
	}
	ops, err := change(m)
	if err != nil {
		return err
	}
	if ops = append(ops, t.common.Put(commonKey, m.Common)); m.Domains[domain] != nil {
		ops = append(ops, t.domains.Put(store.Key(domain), domainRow{domain, m.Domains[domain]}))
	}
	for _, offer := range learning {
		if address := offer.Author(); m.Sellers[address] != nil && m.Sellers[address].Entries[domain] != nil {
			seller := m.Sellers[address]
			ops = append(ops, t.sellers.Put(address[:], sellerRow{address, offer.Body().Name, seller.Welcome}),
				t.entries.Put(entryKey(address, domain), entryRow{domain, seller.Entries[domain]}))
		}
	}
	return t.db.Write(ops...)
}

func authors(offers []Offer) []protocol.Address {
	addresses := make([]protocol.Address, len(offers))
	for i, offer := range offers {
		addresses[i] = offer.Author()
	}
	return addresses
}

// Trust is the whole map, with the names that its sellers last went by.
func (m *Market) Trust() (*trust.Map, map[protocol.Address]string, error) {
	sellers, err := m.trust.sellers.All()
	if err != nil {
		return nil, nil, err
	}
	names := map[protocol.Address]string{}
	for _, row := range sellers {
		names[row.Seller] = row.Name
	}
	whole, err := m.trust.read(slices.Collect(maps.Keys(names)))
	return whole, names, err
}

// Forget removes what was learnt of one seller or, with none, of all sellers and
// domains. What was spent still counts against the budget's pace.
func (m *Market) Forget(only *protocol.Address) (forgotten int, err error) {
	t := m.trust
	t.writing.Lock()
	defer t.writing.Unlock()
	whole, _, err := m.Trust()
	if err != nil {
		return 0, err
	}
	for address, seller := range whole.Sellers {
		if only != nil && address != *only {
			continue
		}
		ops := []store.Op{t.sellers.Delete(address[:])}
		for domain := range seller.Entries {
			ops = append(ops, t.entries.Delete(entryKey(address, domain)))
		}
		if err := t.db.Write(ops...); err != nil {
			return forgotten, err
		}
		forgotten++
	}
	if only != nil {
		return forgotten, nil
	}
	whole.Common.Tried, whole.Common.Strangers = trust.Risk{}, trust.Calibration{}
	ops := []store.Op{t.common.Put(commonKey, whole.Common)}
	for domain := range whole.Domains {
		ops = append(ops, t.domains.Delete(store.Key(domain)))
	}
	return forgotten, t.db.Write(ops...)
}
