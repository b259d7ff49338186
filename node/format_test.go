package node_test

import (
	"archive/zip"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var writeHome = flag.Bool("write-home", false, "add a home in today's format to testdata/homes")

// Each is a zip, with a JSON file of what it holds. Its key is of a chain that lasted for one test.
const homes = "testdata/homes"

// contents is what a home shows with no chain.
type contents struct {
	Ledger  []api.Payment
	Totals  api.TotalsResult
	Trust   []api.TrustRow
	Panel   string
	Seals   []track.Entry
	Jobs    []job.Job
	Rounds  []league.Round
	Records map[protocol.ID]string
}

// open reads a copy of a home.
func open(t *testing.T, files fs.FS) (c contents) {
	h := home.Home(t.TempDir())
	require.NoError(t, os.CopyFS(string(h), files))
	require.NoError(t, os.Chmod(h.KeyPath(), 0o600))
	settings, err := h.Load()
	require.NoError(t, err)
	key, err := h.Unlock(func() (string, error) { return "", nil })
	require.NoError(t, err)
	require.Equal(t, settings.Address, key.Address())
	nothing := httptest.NewServer(nil)
	defer nothing.Close()
	settings.Network.RPC, settings.Network.Peers = nothing.URL, nil
	w := &world{t: t}
	a := w.start(node.Options{Settings: settings, Log: chaintest.Log(t)})

	c = contents{
		Ledger: do(w, api.Ledger, a, api.LedgerInput{}).Payments, Totals: do(w, api.Totals, a, api.TotalsInput{By: api.ByDay}),
		Trust: do(w, api.Trust, a, api.None{}).Entries, Panel: do(w, api.Panel, a, api.None{}).CSV, Records: map[protocol.ID]string{},
	}
	c.Totals.Stale = ""
	c.Seals, err = a.Book.Entries()
	require.NoError(t, err)
	c.Jobs, err = a.Jobs.All()
	require.NoError(t, err)
	c.Rounds, err = a.Market.League.Rounds()
	require.NoError(t, err)
	for _, row := range c.Ledger {
		for _, id := range []protocol.ID{row.Question, row.Record, row.Receipt} {
			if record, err := a.Records.Get(id); err == nil {
				c.Records[id] = string(record)
			}
		}
	}
	return c
}

func TestAHomeInEachKeptFormatOpensWhole(t *testing.T) {
	t.Parallel()
	require.FileExists(t, filepath.Join(homes, fmt.Sprint(store.Format, ".zip")), "go test ./node -run WriteAHome -write-home")
	archives, err := filepath.Glob(filepath.Join(homes, "*.zip"))
	require.NoError(t, err)
	for _, path := range archives {
		archive, err := zip.OpenReader(path)
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, archive.Close()) })
		text, err := os.ReadFile(strings.TrimSuffix(path, "zip") + "json")
		require.NoError(t, err)
		found, err := json.Marshal(open(t, archive))
		require.NoError(t, err)
		require.JSONEq(t, string(text), string(found), path)
	}
}

// The home is a pundit's that has bought, sold, staked, hired a broker, slimmed old payments, and has a seal yet to open.
func TestWriteAHome(t *testing.T) {
	if !*writeHome {
		t.Skip("only with -write-home")
	}
	h := newHiring(t, 2, nil)
	h.hire()
	h.paid()
	h.client.stop()
	options := h.client.options
	options.Config.Role, options.Config.Feeds = protocol.Pundit, home.Feeds{}
	staking(&options.Config)
	h.add(protocol.Informant, nil)
	h.client = h.start(options)
	sell := func() {
		h.until("the seal", func() bool { entry, _, _ := h.client.Book.Entry(h.question.ID()); return entry.Sealed })
		buyer := h.add(protocol.PlainBuyer, nil)
		h.until("the offer", func() bool { return buyer.knows(h.question, h.client.Address) })
		h.askFrom(buyer, h.client)
	}
	sell()
	h.decide(1)
	h.until("the scores", func() bool { return h.jobOf(h.client).Over && h.Standing(h.question, h.client.Address).Scored })
	h.trustOf(h.client)
	h.Advance(day)
	h.until("the stakes", func() bool { entries, _ := h.client.Book.Entries(); return len(entries) == 0 })
	h.Advance(100 * day)
	h.question = h.pose(3, 200*day)
	sell()
	h.Advance(81 * day)
	h.current(h.client)
	require.NoError(t, h.client.Retention.Sweep(t.Context(), h.Now()))
	h.client.stop()

	dir := options.Home
	require.NoError(t, options.Network.Save(dir.NetworkPath()))
	require.NoError(t, dir.Create(options.Config, options.Key, ""))
	found := open(t, os.DirFS(string(dir)))
	require.NotContains(t, []int{len(found.Ledger), len(found.Trust), len(found.Seals), len(found.Jobs), len(found.Rounds), len(found.Records)}, 0)
	text, err := json.MarshalIndent(found, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(homes, fmt.Sprint(store.Format, ".json")), text, 0o600))
	file, err := os.Create(filepath.Join(homes, fmt.Sprint(store.Format, ".zip")))
	require.NoError(t, err)
	defer file.Close()
	archive := zip.NewWriter(file)
	require.NoError(t, archive.AddFS(os.DirFS(string(dir))))
	require.NoError(t, archive.Close())
}
