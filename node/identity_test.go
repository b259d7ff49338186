package node_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/multiformats/go-multiaddr"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// registered waits until the chain has a seller's file, and reads that as a stranger would.
func (w *world) registered(seller *agent, active bool) (file identity.File) {
	w.t.Helper()
	w.until("its identity", func() bool {
		own, _, err := identity.Stored(seller.DB)
		if require.NoError(w.t, err); own.URI == "" {
			return false
		}
		_, uri, err := w.Reader.Identity(w.t.Context(), w.Head(), own.Agent)
		require.NoError(w.t, err)
		id, err := protocol.ParseID(strings.TrimPrefix(uri, "ipfs://"))
		require.NoError(w.t, err)
		require.NoError(w.t, json.Unmarshal(w.fetched(w.sentinel, id), &file))
		return file.Active == active
	})
	return file
}

func (w *world) identitiesOf(a *agent) int {
	held, err := w.Reader.IdentitiesHeld(w.t.Context(), w.Head(), a.Address)
	require.NoError(w.t, err)
	return held
}

func TestASellerRegistersOnceWhateverBecomesOfItsStore(t *testing.T) {
	w := newWorld(t)
	w.registered(w.sentinel, true) // as number 0
	w.Pause()
	seller := w.add(protocol.Informant, nil)
	w.until("the registration to be sent", func() bool { return w.Waiting() || w.identitiesOf(seller) > 0 })
	seller.stop()
	seller = w.start(seller.options)
	w.Resume()
	file := w.registered(seller, true)
	require.Equal(t, []identity.Registration{{Agent: 1, Registry: "eip155:31337:0x8004A818BFB912233c491871b3d84c89A494BD9e"}}, file.Registrations)
	require.Equal(t, []identity.Service{
		{Name: "libp2p", Endpoint: "/p2p/" + seller.Swarm.Host.ID().String()},
		{Name: "credence/evidence", Endpoint: "/p2p/" + seller.Swarm.Host.ID().String() + "/http-path/v1%2Fevidence"},
	}, file.Services)
	_, err := multiaddr.NewMultiaddr(file.Services[1].Endpoint)
	require.NoError(t, err)

	seller.stop()
	for range 30 {
		w.Advance(0)
	}
	seller.options.Home, seller.options.Network.LogRange = home.Home(t.TempDir()), 2
	seller = w.start(seller.options)
	require.Equal(t, file, w.registered(seller, true))
	do(w, api.Retire, seller, api.RetireInput{})
	w.registered(seller, false)
	require.Equal(t, 1, w.identitiesOf(seller))
}

func TestAnIdentityThatTheNodeDidNotRegisterIsLeftAlone(t *testing.T) {
	w := newWorld(t)
	w.registered(w.sentinel, true) // as number 0
	owner, stranger, registry := w.NewAccount(), w.NewAccount(), contracts.NewIdentityRegistry()
	owner.Do(chain.Call{Intent: "its own", To: chain.IdentityRegistry, Data: registry.PackRegister("https://example.org/other", nil)})
	stranger.Do(chain.RegisterIdentity())
	stranger.Do(chain.Call{Intent: "a gift", To: chain.IdentityRegistry, Data: registry.PackTransferFrom(stranger.Address(), owner.Address(), big.NewInt(2))})
	seller := w.addWith(owner.Key, protocol.Informant, nil)
	require.EqualValues(t, 3, w.registered(seller, true).Registrations[0].Agent)
	_, uri, err := w.Reader.Identity(t.Context(), w.Head(), 1)
	require.NoError(t, err)
	require.Equal(t, "https://example.org/other", uri)
}
