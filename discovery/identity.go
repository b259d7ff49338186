package discovery

import (
	"crypto/ecdsa"
	"net/http"

	ethcrypto "github.com/ethereum/go-ethereum/crypto"
	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
)

func hostKey(key *protocol.Key) (crypto.PrivKey, error) {
	return crypto.UnmarshalSecp256k1PrivateKey(ethcrypto.FromECDSA(key.Private()))
}

// PeerID is the libp2p name of an agent, which has the same key as its address.
func PeerID(key *ecdsa.PublicKey) (peer.ID, error) {
	public, err := crypto.UnmarshalSecp256k1PublicKey(ethcrypto.CompressPubkey(key))
	if err != nil {
		return "", err
	}
	return peer.IDFromPublicKey(public)
}

// Caller is the agent at the other end of a request's stream, as the handshake
// proved. It is zero for a request from the web, or from another kind of key.
func Caller(r *http.Request) protocol.Address { return addressOf(peerOf(r)) }

func peerOf(r *http.Request) peer.ID {
	id, _ := peer.Decode(r.RemoteAddr) // one from the web has none
	return id
}

func addressOf(id peer.ID) protocol.Address {
	public, err := id.ExtractPublicKey()
	if err != nil || public.Type() != crypto.Secp256k1 {
		return protocol.Address{}
	}
	compressed, err := public.Raw()
	if err != nil {
		return protocol.Address{}
	}
	key, err := ethcrypto.DecompressPubkey(compressed)
	if err != nil {
		return protocol.Address{}
	}
	return ethcrypto.PubkeyToAddress(*key)
}
