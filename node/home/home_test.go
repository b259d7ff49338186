package home

import (
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

func withConfig(t *testing.T, text string) Home {
	t.Helper()
	h := Home(t.TempDir())
	require.NoError(t, os.WriteFile(h.ConfigPath(), []byte(text), 0o600))
	return h
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	h, config := Home(filepath.Join(t.TempDir(), "new")), DefaultConfig()
	config.Role, config.Name, config.Price = protocol.Sentinel, `a "b" \ é`, &Amount{1}
	config.Follow, config.Stake = []Address{{protocol.Address{1}}, {protocol.Address{0xAB}}}, Amount{50_000}
	config.Publish = []Schedule{{Every: Duration{time.Minute}, OpenFor: Duration{time.Hour}, Skip: 1, Step: 2, Sentinels: config.Follow}}
	network := NetworkOf(chain.Config{ID: 5, RPC: "http://127.0.0.1:1", BlockTime: time.Second, Contracts: chain.ContractsOn(protocol.Address{1}, protocol.Address{2}, time.Hour)})
	network.Peers, network.Publishers, network.Devnet = []string{}, config.Follow, &Season{Panel: `C:\my panels\a.csv`}
	require.NoError(t, h.Create(config, nil, ""))
	require.NoError(t, network.Save(h.NetworkPath()))

	loaded, err := h.Load()
	require.NoError(t, err)
	require.Equal(t, config, loaded.Config)
	require.Equal(t, network, loaded.Network)
	key, err := h.Unlock(func() (string, error) { return "", errors.New("there is none to ask for") })
	require.NoError(t, err)
	require.Equal(t, loaded.Address, key.Address())
	require.ErrorContains(t, h.Create(config, nil, ""), "already holds a key")
}

func TestTheKeyIsAStandardKeystoreThatOnlyItsOwnerReads(t *testing.T) {
	h := Home(t.TempDir())
	require.NoError(t, h.Create(DefaultConfig(), nil, "secret"))
	data, err := os.ReadFile(h.KeyPath())
	require.NoError(t, err)
	key, err := keystore.DecryptKey(data, "secret")
	require.NoError(t, err)
	require.NotContains(t, string(data), hex.EncodeToString(crypto.FromECDSA(key.PrivateKey)))
	require.Contains(t, string(data), `"n":262144`)
	info, err := os.Stat(h.KeyPath())
	require.NoError(t, err)
	require.Zero(t, info.Mode().Perm()&0o077)
}

func TestConfigAsPeopleTypeIt(t *testing.T) {
	h := withConfig(t, "\ufeffrole = \" Pundit\"\r\n\r\nworth = 1\r\n[caps]\r\nper_payment = \"0.05 USDC\"\r\n[source]\r\npanel = 'p.csv'\r\n")
	config, err := h.LoadConfig()
	require.NoError(t, err)
	want := DefaultConfig()
	want.Role, want.Worth.Money, want.Caps.PerPayment.Money, want.Source.Panel = protocol.Pundit, protocol.USDC, 50_000, h.path("p.csv")
	require.Equal(t, want, config)
}

func TestBadConfigNamesItsCause(t *testing.T) {
	const mistyped = "0x036cbD53842c5426634e7929541eC2318f3dCF7e"
	for text, want := range map[string]string{
		"\n[caps]\nper_dya = 1":                         `line 3: unknown key "caps.per_dya"; the keys there are per_payment, per_day`,
		"[[publish]]\nevry = 1":                         `line 2: unknown key "publish.evry"; the keys there are feed, every, open_for`,
		"rol = 1":                                       "the keys there are role, name",
		"role = pundit":                                 `text in "quotes"`,
		"follow = 'x'":                                  "line 1: the value of follow is of the wrong kind",
		"role = 'oracle'":                               "not a role",
		"worth = -1":                                    `line 1: "-1" is not an amount`,
		"worth = true":                                  "line 1: ",
		"worth = 0,5":                                   "line 1: ",
		"price = 0":                                     "price must be above 0",
		"keep_days = 180\nKEEP_DAYS = 30":               "the same key",
		"keep_days = 29":                                "from 30",
		"price = 0.0000001":                             "finer than",
		"pay_to = '" + mistyped + "'":                   "fails its checksum",
		"listen = ['localhost:4001']":                   "not a multiaddr",
		"[[publish]]\nleagues = ['epl']":                `needs feed = "football"`,
		"[[publish]]\nfeed = 'pyth'\ncount = 3":         "takes no count",
		"[[publish]]\nfeed = 'espn'":                    "not a feed",
		"[[publish]]\nfeed = 'pyth'\nassets = ['DOGE']": "not an asset",
		"[source]\nmodel = 'elo'\nleagues = ['mls']":    "not a European league",
		"[source]\nmodel = 'elo'\ncommand = ['a']":      "only one of",
		"[source]\ncommand = 'python3 model.py'":        "a list as",
		"role = 'informant'\n[source]\ntimeout = '1m'":  "seal = true",
		"[llm]\nmodel = 'a'":                            "both a url and a model",
		"[source]\nseal = true":                         "move it above the first table",
		"stake = 3":                                     "half of the budget",
		"[[publish]]\nevery = 60":                       "not a length of time",
		"[[publish]]\nevery = '60s'":                    "needs every and open_for",
		strings.Repeat("#", 1<<20) + "#":                "larger than the limit",
	} {
		_, err := withConfig(t, text).LoadConfig()
		require.ErrorContains(t, err, want, "%.40s", text)
		require.ErrorContains(t, err, "config.toml")
		require.NotContains(t, err.Error(), "\n")
	}
}

func TestOneProcessHoldsAHome(t *testing.T) {
	h := Home(t.TempDir())
	unlock, err := h.Lock()
	require.NoError(t, err)
	_, err = h.Lock()
	require.ErrorIs(t, err, ErrInUse)
	require.NoError(t, unlock())
	unlock, err = h.Lock()
	require.NoError(t, err)
	require.NoError(t, unlock())
}

func TestNoPaymentCrossesTheNetworkInTheClear(t *testing.T) {
	const seller, payee = "role = 'pundit'\n", "pay_to = '0x00000000000000000000000000000000000000aa'\n"
	for text, want := range map[string]string{
		seller + "[web]\nlisten = '127.0.0.1:1'":                                 "",
		seller + "[web]\nlisten = ':1'\nproxy_url = 'https://example.org'":       "",
		seller + "[web]\nlisten = ':1'\ntls_cert = 'a'\ntls_key = 'b'":           "",
		seller + payee + "[web]\nlisten = '[::1]:1'\nsole_payee = true":          "",
		seller + "[web]\nlisten = ':1'":                                          "needs TLS",
		seller + "[web]\nlisten = '0.0.0.0:1'\nproxy_url = 'http://example.org'": "use https://",
		seller + "[web]\nlisten = '0.0.0.0:1'\ntls_cert = 'a'":                   "go together",
		seller + payee + "[web]\nlisten = '127.0.0.1:1'":                         "sole_payee",
		"facilitator = 'http://example.org/secret'":                              "use https://",
		"[[buy_from]]\nname = 'a'\nprice = 1\nurl = 'http://localhost.example'":  "use https://",
		"[[buy_from]]\nname = 'a'\nurl = 'https://example.org'":                  "a price",
	} {
		_, err := withConfig(t, text).LoadConfig()
		if want == "" {
			require.NoError(t, err, text)
		} else {
			require.ErrorContains(t, err, want, text)
			require.NotContains(t, err.Error(), "secret")
		}
	}
}

func TestANetworkFileCannotNameACommand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "network.toml")
	require.NoError(t, os.WriteFile(path, []byte("[devnet]\ncommand = ['rm']"), 0o600))
	_, err := LoadNetwork(path)
	require.ErrorContains(t, err, `unknown key "devnet.command"`)
}

func TestNoAPIKeyCrossesTheNetworkInTheClear(t *testing.T) {
	t.Setenv("CREDENCE_LLM_KEY", " hush\n")
	for address, safe := range map[string]bool{"https://example.org": true, "http://localhost:1": true, "http://example.org": false} {
		config, err := withConfig(t, "[llm]\nmodel = 'a'\nurl = '"+address+"'").LoadConfig()
		require.NoError(t, err)
		key, err := config.LLM.Key()
		require.Equal(t, safe, err == nil && key == "hush", address)
	}
}

func TestATimeIsADateOrASpan(t *testing.T) {
	for when, want := range map[When]protocol.Time{"90s": 190, "2w": 1_209_700, "2 days": 172_900, "1D12h": 129_700, "1970-01-02": 86_400, "2 Jan 1970 01:00": 90_000} {
		at, err := when.At(100)
		require.NoError(t, err)
		require.Equal(t, want, at)
	}
	for when, want := range map[When]string{"48": "no unit", "45000": "no unit", "-2h": "not a date", "tomorrow": "not a date", "03/04/2027": "the day or the month"} {
		_, err := when.At(100)
		require.ErrorContains(t, err, want)
	}
}

func TestAnInviteReadsBackAndCannotPassForABuiltInNetwork(t *testing.T) {
	peers, publishers := []string{"/ip4/203.0.113.1/tcp/4737/p2p/16Uiu2HAkwxSibYnwK4Wv32tn5CkneXQqFdJ5tVYLzbyHsh1h6bTn"}, []protocol.Address{{1}}
	read := func(n Network) (Network, error) {
		invite, err := n.Invite(peers, publishers)
		if err != nil {
			return n, err
		}
		return ReadInvite(" " + invite[:30] + "\r\n" + invite[30:] + "\n")
	}
	public, _ := BuiltIn(" Base-Sepolia")
	want := public
	want.Peers, want.Publishers = peers, []Address{AddressOf(publishers[0])}
	got, err := read(public.Via("https://example.org/secret"))
	require.NoError(t, err)
	require.Equal(t, want, got, "the inviter's own server stays out of it")

	other := public.Via("https://example.org")
	other.Contracts = Contracts{USDC: AddressOf(protocol.Address{9})}
	_, err = read(other)
	require.ErrorContains(t, err, "brings a server or contracts of its own")
	other.ChainID = 7
	got, err = read(other)
	require.NoError(t, err)
	require.Equal(t, other.Chain(), got.Chain())
	_, err = read(other.Via("https://example.org/v2/key"))
	require.ErrorContains(t, err, "may hold a secret")

	other.Window = Duration{time.Minute}
	_, err = read(other)
	require.ErrorContains(t, err, "gives only 1m0s to open a seal")
	other.Devnet = &Season{Seed: 1}
	_, err = read(other.Via("http://127.0.0.1:8545"))
	require.ErrorContains(t, err, "claims to be to a devnet")
	other.ChainID = FirstDevnetID
	_, err = read(other)
	require.ErrorContains(t, err, "claims to be to a devnet")
	_, err = read(other.Via("http://127.0.0.1:8545"))
	require.NoError(t, err)
}

func TestAnInviteBringsNoHiddenServerAndNoOtherContracts(t *testing.T) {
	read := func(in invite) (Network, error) {
		text, err := in.encode()
		require.NoError(t, err)
		return ReadInvite(text)
	}
	_, err := read(invite{Network: "base-sepolia", Forecasts: protocol.Address{1}})
	require.ErrorContains(t, err, "with other contracts")

	file := []byte("chain_id = 7\nrpc = 'http://127.0.0.1:1'\nfallback_rpc = ['http://127.0.0.1:2']\n[contracts]\nusdc = '0x00000000000000000000000000000000000000aa'\n")
	whole, err := parseNetwork("it", file)
	require.NoError(t, err)
	got, err := read(invite{File: file, Forecasts: whole.Chain().Contracts.Forecasts})
	require.NoError(t, err)
	require.Empty(t, got.FallbackRPC)
}

// Any change to the contracts' code moves them, which splits the swarm and strands what homes have staked.
func TestTheContractsStayAtTheirAddressesOnBaseSepolia(t *testing.T) {
	network, _ := BuiltIn("base-sepolia")
	require.Equal(t, "0x7D523D8C94dA3eA825bF2eD6bC13dF8CF2dE6e11", network.Chain().Contracts.Forecasts.Hex())
	require.Equal(t, "0xc2173e55F61Cc4Ec1B89a4de104Ab88dEF09c4C8", network.Chain().Contracts.Peers.Hex())
}

func TestANetworkFileCannotNameOtherCodeAsOurContracts(t *testing.T) {
	const file = "chain_id = 7\nrpc = 'http://127.0.0.1:1'\n[contracts]\nusdc = '0x00000000000000000000000000000000000000aa'\n"
	_, err := parseNetwork("it", []byte(file))
	require.NoError(t, err)
	_, err = parseNetwork("it", []byte(file+"forecasts = '0x00000000000000000000000000000000000000bb'"))
	require.ErrorContains(t, err, "not where this version's contracts go")
}

func TestAKeystoreIsImportedAsWalletsWriteIt(t *testing.T) {
	// The Web3 Secret Storage definition's own test vector, which has no address.
	const vector = `{"Crypto":{"cipher":"aes-128-ctr","cipherparams":{"iv":"6087dab2f9fdbbfaddc31a909735c1e6"},` +
		`"ciphertext":"5318b4d5bcd28de64ee5559e671353e16f075ecae9f99c7a79a38af5f869aa46","kdf":"pbkdf2","kdfparams":{"c":262144,"dklen":32,"prf":"hmac-sha256",` +
		`"salt":"ae3cd4e7013836a3df6bd7241b12db061dbe2c6785853cce422d148a624ce0bd"},"mac":"517ead924a9d0dc3124507e3393d175ce3ff7c1e96529c6c555ce9e51205e9b2"},` +
		`"id":"3198bc9c-6672-5ab3-d995-4942343ae5b6","version":3}`
	read := func(text string) (*protocol.Key, error) {
		path := filepath.Join(t.TempDir(), "key")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		key, _, err := ImportKey(path, func() (string, error) { return "testpassword", nil })
		return key, err
	}
	key, err := read("\ufeff" + vector + "\r\n")
	require.NoError(t, err)
	require.Equal(t, "0x008AeEda4D805471dF9b2A5B0f38A0C3bCBA786b", key.Address().Hex())
	for text, refusal := range map[string]string{
		"0x" + strings.Repeat("ab", 32):                          "not a keystore file",
		strings.Replace(vector, `"dklen":32,`, "", 1):            "dklen",
		strings.Replace(vector, "6087", "", 1):                   "iv",
		strings.Replace(vector, `"c":`, `"C":`, 1):               `a number "c"`,
		strings.Replace(vector, "262144", "262144000", 1):        "too much time",
		strings.Replace(vector, `"mac":"517e`, `"mac":"0000`, 1): "wrong passphrase",
	} {
		_, err := read(text)
		require.ErrorContains(t, err, refusal)
	}
}
