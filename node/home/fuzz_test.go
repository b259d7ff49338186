package home

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
	"github.com/credence/credence/store"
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

func FuzzNetworks(f *testing.F) {
	network, _ := BuiltIn("base-sepolia")
	var file bytes.Buffer
	require.NoError(f, networkTemplate.Execute(&file, network))
	f.Add(file.Bytes())
	for _, servers := range []string{
		`rpc = "http://a"`, `rpc = "http://a/\u0007"`, "rpc = 'http://a'\nfallback_rpc = ['http://b/\" ', 'http://c']",
		"rpc = 'http://a'\n" + `peers = ["/dns/a\u0007/tcp/1/p2p/QmYyQSo1c1Ym7orWxLYvCrM2EmxFTANf8wXmmE7DWjhx5N"]`,
	} {
		f.Add([]byte(servers + "\nchain_id = 7\nwindow = '1w'\n[contracts]\nusdc = '0x" + strings.Repeat("11", 20) + "'\n[devnet]\nseed = 3\n"))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		read, err := parseNetwork("network.toml", text)
		if err != nil {
			return
		}
		var file bytes.Buffer
		require.NoError(t, networkTemplate.Execute(&file, read))
		saved, err := parseNetwork("network.toml", file.Bytes())
		require.NoError(t, err, "a home must be able to read its own copy")
		require.Equal(t, fmt.Sprint(read.Chain(), read.Peers, read.Publishers), fmt.Sprint(saved.Chain(), saved.Peers, saved.Publishers))
	})
}

// costly reports whether a keystore file is allowed, and too slow to try many of.
func costly(data []byte) bool {
	var file struct{ Crypto keystore.CryptoJSON }
	text, _ := textfile.Decode(data)
	_ = json.Unmarshal(text, &file) // anything else is refused at once
	work := 1.0
	for _, name := range []string{"n", "r", "p", "c"} {
		number, _ := file.Crypto.KDFParams[name].(float64)
		work *= max(number, 1)
	}
	return work > 1024 && checkCrypto(file.Crypto) == nil
}

// A file may be imported, or come as a home's own from a backup.
func FuzzKeystores(f *testing.F) {
	seed, err := newKeyFile(nil, "")
	require.NoError(f, err)
	f.Add(seed)
	f.Add(bytes.Replace(seed, []byte(`"salt"`), []byte(`"sale"`), 1))
	f.Add(bytes.Replace(seed, []byte(`"scrypt"`), []byte(`"pbkdf2"`), 1))
	h, none := Home(f.TempDir()), func() (string, error) { return "", nil }
	f.Fuzz(func(t *testing.T, data []byte) {
		if costly(data) {
			return
		}
		require.NoError(t, os.WriteFile(h.KeyPath(), data, 0o600))
		imported, _, refused := ImportKey(h.KeyPath(), none)
		if key, err := h.Unlock(none); err == nil {
			address, err := h.Address()
			require.NoError(t, err)
			require.Equal(t, address, key.Address())
			require.True(t, refused != nil || imported.Address() == address)
		}
	})
}

// The zip format is the standard library's, so it is the entries that vary.
func FuzzBackups(f *testing.F) {
	key, err := newKeyFile(nil, "")
	require.NoError(f, err)
	file, err := parseKey("", key)
	require.NoError(f, err)
	manifest, err := json.Marshal(Manifest{Address: file.address, Format: store.Format})
	require.NoError(f, err)
	var dump bytes.Buffer
	require.NoError(f, chaintest.Store(f).Dump(&dump))
	f.Add(manifest, key, dump.Bytes())
	f.Add(manifest, key, dump.Bytes()[:dump.Len()-1])
	f.Add([]byte(`{"store_format":4}`), key, []byte{})
	f.Fuzz(func(t *testing.T, manifest, key, dump []byte) {
		h := Home(t.TempDir())
		var zipped bytes.Buffer
		archive := zip.NewWriter(&zipped)
		for name, data := range map[string][]byte{manifestName: manifest, dumpName: dump, "key.json": key, "config.toml": nil, "network.toml": nil} {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name})
			require.NoError(t, err)
			_, err = entry.Write(data)
			require.NoError(t, err)
		}
		path := h.path("backup.zip")
		require.NoError(t, cmp.Or(archive.Close(), os.WriteFile(path, zipped.Bytes(), 0o600)))
		finish, err := h.Unpack(path, h.StorePath())
		require.False(t, h.Exists(), "only finishing makes a home")
		if err != nil {
			return
		}
		require.NoError(t, finish())
		said, err := ReadManifest(path)
		require.NoError(t, err)
		address, err := h.Address()
		require.NoError(t, err)
		require.Equal(t, said.Address, address)
		if db, err := store.Open(h.StorePath(), slog.New(slog.DiscardHandler)); err == nil {
			require.NoError(t, db.Close())
		}
	})
}
