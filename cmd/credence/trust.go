package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// domainsPerTable keeps the map within a terminal's width.
const domainsPerTable = 4

func (c *cli) trust() *cobra.Command {
	command := &cobra.Command{
		Use:   "trust [SELLER]",
		Short: "Show the private trust map, or why one seller is or is not bought",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 1 {
				return callAndShow(command.Context(), c, api.Explain, args[0], showExplanation)
			}
			return callAndShow(command.Context(), c, api.Trust, api.None{}, showTrust)
		},
	}
	command.AddCommand(c.resetTrust(), &cobra.Command{
		Use:   "export",
		Short: "Print all that the node has learnt, as JSON",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			exported, err := call(command.Context(), c, api.ExportTrust, api.None{})
			if err != nil {
				return err
			}
			return json.NewEncoder(os.Stdout).Encode(exported)
		},
	})
	return command
}

func (c *cli) resetTrust() *cobra.Command {
	var sure bool
	command := &cobra.Command{
		Use:   "reset [SELLER] --yes",
		Short: "Forget one seller, or the whole map",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if !sure {
				return usageError("what was learnt was paid for and cannot be got back; keep a copy with `credence trust export`, then add --yes")
			}
			var seller *string
			if len(args) == 1 {
				seller = &args[0]
			}
			return callAndShow(command.Context(), c, api.ResetTrust, seller, func(p *page, reset api.ResetResult) {
				p.line("Forgot %s.", count(reset.Forgotten, "seller"))
			})
		},
	}
	command.Flags().BoolVar(&sure, "yes", false, "confirm it")
	return command
}

func showTrust(p *page, t api.TrustResult) {
	noteStale(t.Staleness)
	var sellers []api.TrustRow
	cells, spent := map[protocol.Domain]map[protocol.Address]string{}, map[protocol.Address]protocol.Money{}
	for _, e := range t.Entries {
		if len(sellers) == 0 || sellers[len(sellers)-1].Seller != e.Seller {
			sellers = append(sellers, e)
		}
		if cells[e.Domain] == nil {
			cells[e.Domain] = map[protocol.Address]string{}
		}
		cells[e.Domain][e.Seller] = fmt.Sprintf("%.3f ±%.3f%s", e.Gain, e.Error, map[trust.Stage]string{trust.Provisional: " ?", trust.Archived: " z"}[e.Stage])
		spent[e.Seller] += e.Spent
	}
	for domains := range slices.Chunk(slices.Sorted(maps.Keys(cells)), domainsPerTable) {
		header := []any{"SELLER", "SPENT IN ALL"}
		for _, domain := range domains {
			header = append(header, domain)
		}
		p.row(header...)
		for _, seller := range sellers {
			row, known := []any{agent(seller.Name, seller.Seller), spent[seller.Seller]}, false
			for _, domain := range domains {
				row, known = append(row, cmp.Or(cells[domain][seller.Seller], "-")), known || cells[domain][seller.Seller] != ""
			}
			if known {
				p.row(row...)
			}
		}
		p.line("")
	}
	if len(t.Entries) == 0 {
		p.line("Nothing is learnt yet: trust comes from answers that this node has paid for.")
	} else {
		p.line("Each cell is the Brier that one answer saves over the base rate; ? is provisional, z archived.")
		p.line("`credence trust SELLER` says why one is or is not bought. Trying strangers may still cost %s.", t.Allowance)
	}
	if t.Awaiting > 0 {
		p.line("Waiting for the outcome of %s.", count(t.Awaiting, "question"))
	}
}

func showExplanation(p *page, x api.ExplainResult) {
	noteStale(x.Staleness)
	p.line("%s, as a forecast would be planned now:", agent(x.Name, x.Seller))
	if x.Held != "" {
		p.line("For now, %s.", x.Held)
	}
	if len(x.Domains) == 0 {
		p.line("It has never been bought, and sells in no domain that this node knows.")
	}
	for _, d := range x.Domains {
		p.line("")
		p.line("%s (%s)", d.Domain, d.Stage)
		p.line("  %s", d.Why)
		if d.Spent == 0 && d.PublicAnswers == 0 {
			p.line("  Nothing is known of it here; that is the guess for a newcomer.")
			continue
		}
		p.line("  By itself it saves %.3f ±%.3f of Brier: its spread is %.3f, and it is taken to be %.0f%% reliable.", d.Gain, d.Error, d.Spread, 100*d.Reliability)
		p.line("  Paid %s: %d scored, %d missed. On chain: %d scored.", d.Spent, d.Answers, d.Misses, d.PublicAnswers)
	}
}
