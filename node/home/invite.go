package home

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"net"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/multiformats/go-multiaddr"

	"github.com/credence/credence/protocol"
)

const (
	invitePrefix = "credence:"
	// MaxInvited bounds an invite's peers, and its publishers.
	MaxInvited    = 16
	maxInviteSize = 16 << 10
	// leastWindow lets a node be down for a night, and still open its seals.
	leastWindow = 24 * time.Hour
)

// invite names a built-in network, or else holds a whole network file.
type invite struct {
	Network    string             `cbor:"1,keyasint,omitempty"`
	File       []byte             `cbor:"2,keyasint,omitempty"`
	Peers      [][]byte           `cbor:"3,keyasint"`
	Publishers []protocol.Address `cbor:"4,keyasint"`
	// Forecasts tells versions apart, as one with other contracts is in another swarm.
	Forecasts protocol.Address `cbor:"5,keyasint"`
}

// Invite is one string from which ReadInvite gives the network again, with these peers and publishers in place of its own.
func (n Network) Invite(peers []string, publishers []protocol.Address) (string, error) {
	in := invite{Network: n.Name(), Forecasts: n.Chain().Contracts.Forecasts, Publishers: publishers[:min(len(publishers), MaxInvited)]}
	for _, text := range peers[:min(len(peers), MaxInvited)] {
		addr, err := multiaddr.NewMultiaddr(text)
		if err != nil {
			return "", err
		}
		in.Peers = append(in.Peers, addr.Bytes())
	}
	if in.Network == "" {
		if rpc, err := url.Parse(n.RPC); err != nil || rpc.User != nil || rpc.RawQuery != "" || strings.Trim(rpc.Path, "/") != "" {
			return "", errors.New("the invite must hold this network's rpc, and that URL may hold a secret; give a network file to whoever joins instead")
		}
		n.FallbackRPC, n.Peers, n.DHT, n.Publishers = nil, nil, nil, nil
		var file bytes.Buffer
		if err := networkTemplate.Execute(&file, n); err != nil {
			return "", err
		}
		in.File = regexp.MustCompile(`(?m)^(#.*)?\n`).ReplaceAll(file.Bytes(), nil)
	}
	return in.encode()
}

func (in invite) encode() (string, error) {
	data, err := cbor.Marshal(in)
	return invitePrefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))), err
}

// ReadInvite takes one as it is pasted, also over several lines. It contacts nothing.
func ReadInvite(text string) (n Network, err error) {
	encoded, prefixed := strings.CutPrefix(strings.Trim(strings.Join(strings.Fields(text), ""), `"'<>.`), invitePrefix)
	if !prefixed || len(encoded) > maxInviteSize {
		return n, fmt.Errorf("that is not an invite; one starts with %q, and `credence invite` makes it", invitePrefix)
	}
	var in invite
	data, err := base64.RawURLEncoding.DecodeString(encoded)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) || cbor.Unmarshal(data[:end], &in) != nil ||
		len(in.Peers) > MaxInvited || len(in.Publishers) > MaxInvited {
		return n, errors.New("the invite is cut short or mistyped; copy it whole")
	}
	if n, err = in.network(); err != nil {
		return n, err
	}
	if n.Chain().Contracts.Forecasts != in.Forecasts {
		return n, errors.New("the invite is from a version of credence with other contracts; compare `credence version` with its sender, and upgrade the older")
	}
	n.Peers, n.Publishers = nil, nil
	for _, raw := range in.Peers {
		addr, err := multiaddr.NewMultiaddrBytes(raw)
		if err != nil {
			return n, errors.New("the invite has a peer that is no address")
		}
		n.Peers = append(n.Peers, addr.String())
	}
	for _, publisher := range in.Publishers {
		n.Publishers = append(n.Publishers, AddressOf(publisher))
	}
	return n, n.validate()
}

// network lets no invite pass its own server or token off as a built-in network's, or a real chain as a devnet.
func (in invite) network() (Network, error) {
	if in.Network != "" {
		n, known := BuiltIn(in.Network)
		if !known {
			return n, fmt.Errorf("the invite is to the network %.40q, which this version does not know; upgrade credence", in.Network)
		}
		return n, nil
	}
	n, err := parseNetwork("the invite", in.File)
	n.FallbackRPC, n.DHT = nil, nil             // its reader is shown all that will be dialled
	host, _, _ := net.SplitHostPort(n.Server()) // a devnet's has a port
	switch name := n.builtIn().name; {
	case err != nil:
	case name != "":
		err = fmt.Errorf("the invite is on the chain of %s, but brings a server or contracts of its own; ask for its network file, and read that first", name)
	case n.Devnet != nil && (n.ChainID < FirstDevnetID || !IsLoopback(host)):
		err = errors.New("the invite claims to be to a devnet, but its chain is not one on this machine")
	case n.Devnet == nil && n.Window.Duration < leastWindow:
		err = fmt.Errorf("the invite gives only %s to open a seal, and a late one loses its stake; ask for its network file, and read that first", n.Window)
	}
	return n, err
}
