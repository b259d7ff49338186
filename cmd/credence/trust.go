package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
)

func (c *cli) trust() *cobra.Command {
	return simple(c, api.Trust, "Show the private trust map", func(p *page, t api.TrustResult) {
		noteStale(t.Staleness)
		if len(t.Entries) == 0 {
			p.line("Nothing is learnt yet: trust comes from paid answers whose outcome is known.")
		} else {
			p.row("SELLER", "DOMAIN", "ANSWERS", "MISSES", "EDGE", "SPENT")
			for _, e := range t.Entries {
				p.row(agent(e.Name, e.Seller), e.Domain, e.Answers, e.Misses, fmt.Sprintf("%+.3f", e.Edge), e.Spent)
			}
			p.line("")
			p.line("Edge is the Brier that a seller's next answer is expected to save over an even guess.")
		}
		if t.Awaiting > 0 {
			p.line("Waiting for the outcome of %s.", count(t.Awaiting, "question"))
		}
	})
}
