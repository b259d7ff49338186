package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) questions() *cobra.Command {
	return simple(c, api.Questions, "List the open questions", func(p *page, questions []api.Question) {
		if len(questions) == 0 {
			p.line("No followed publisher has a question open.")
			return
		}
		p.row("ID", "CLOSES IN", "DOMAIN", "QUESTION")
		for _, q := range questions {
			p.row(fmt.Sprintf("%.16s", q.ID), time.Duration(q.SecondsLeft)*time.Second, q.Domain, q.Text)
		}
	})
}

func (c *cli) market() *cobra.Command {
	return simple(c, api.Market, "List who sells what", func(p *page, sellers []api.Seller) {
		p.row("NAME", "ROLE", "AGENT", "SELLS", "ON", "STAKE")
		for _, s := range sellers {
			switch {
			case s.Web != "":
				p.row(s.Name, "web source", s.Agent, "evidence at up to "+s.Prices[protocol.EvidenceService].String(), domainSummary(s.Domains), "-")
			case s.Role == protocol.Broker:
				p.row(s.Name, s.Role, s.Agent, "jobs, by quote", "-", "a bond for each")
			case s.Prices == nil:
				p.row(s.Name, s.Role, s.Agent, "-", "-", "-")
			default:
				p.row(s.Name, s.Role, s.Agent, prices(s.Prices), domainSummary(s.Domains), stakeSummary(s))
			}
		}
	})
}

func prices(of map[protocol.Service]protocol.Money) string {
	var parts []string
	for _, service := range slices.Backward(slices.Sorted(maps.Keys(of))) {
		parts = append(parts, fmt.Sprintf("%s at %s", service, of[service]))
	}
	return strings.Join(parts, ", ")
}

func stakeSummary(s api.Seller) string {
	switch {
	case s.Stake > 0:
		return s.Stake.String()
	case s.Seals:
		return "seal only"
	}
	return "-"
}

// domainSummary counts the domains under each heading, where there are several.
func domainSummary(domains []protocol.Domain) string {
	if len(domains) == 0 {
		return "anything"
	}
	under := map[string][]protocol.Domain{}
	for _, domain := range domains {
		heading, _, _ := strings.Cut(string(domain), "/")
		under[heading] = append(under[heading], domain)
	}
	var parts []string
	for _, heading := range slices.Sorted(maps.Keys(under)) {
		if group := under[heading]; len(group) == 1 {
			parts = append(parts, string(group[0]))
		} else {
			parts = append(parts, fmt.Sprintf("%s (%d)", heading, len(group)))
		}
	}
	return strings.Join(parts, ", ")
}
