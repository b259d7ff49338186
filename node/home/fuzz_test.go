package home

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

// Its checksum catches slips, and stops no stranger.
func FuzzInvites(f *testing.F) {
	network, _ := BuiltIn("base-sepolia")
	for _, network.ChainID = range []protocol.ChainID{network.ChainID, 31_337} {
		text, err := network.Invite([]string{"/ip4/127.0.0.1/tcp/1/p2p/QmYyQSo1c1Ym7orWxLYvCrM2EmxFTANf8wXmmE7DWjhx5N"}, nil)
		require.NoError(f, err)
		data, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(text, invitePrefix))
		require.NoError(f, err)
		f.Add(data[:len(data)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := ReadInvite(invitePrefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(bytes.Clone(data), crc32.ChecksumIEEE(data))))
		if err != nil {
			return
		}
		var file bytes.Buffer
		require.NoError(t, networkTemplate.Execute(&file, read))
		saved, err := parseNetwork("network.toml", file.Bytes())
		require.NoError(t, err, "what was shown to the user must be what is saved")
		require.Equal(t, []string{read.RPC, strings.Join(read.Peers, " ")}, []string{saved.RPC, strings.Join(saved.Peers, " ")})
		require.Len(t, saved.Publishers, len(read.Publishers))
	})
}

func FuzzConfigs(f *testing.F) {
	f.Add([]byte("role = \"Pundit\"\nprice = 0.01\n[caps]\nper_day = \"5\"\n[dashboard]\nlisten = \"127.0.0.1:0\"\n[[buy_from]]\nname = \"a\"\nurl = \"https://a.example\"\nprice = 1\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		config := DefaultConfig()
		if parseTOML("config.toml", text, &config) == nil && config.respell() == nil && config.Validate() == nil {
			require.GreaterOrEqual(t, min(config.Caps.PerDay.Money, config.Caps.PerPayment.Money, config.Caps.Locked.Money, config.Stake.Money), protocol.Money(0))
		}
	})
}
