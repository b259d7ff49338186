package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) status() *cobra.Command {
	return simple(c, api.Status, "Say how the node is doing", showStatus)
}

func showStatus(p *page, s api.StatusResult) {
	state := "not running"
	if s.Running {
		state = "running"
	}
	if s.Retired {
		state += ", retired"
	}
	p.row("Role", roleName(s.Role)+", "+state)
	if s.WalletResult != nil {
		s.WalletResult.Address = s.Address // JSON carries only the outer one
		showWallet(p, *s.WalletResult)
	} else {
		p.row("Address", s.Address)
	}
	p.row("Chain", fmt.Sprintf("%d, at block %d", s.ChainID, s.Block))
	p.row("Swarm", fmt.Sprintf("%s, %s, %s", count(s.Peers, "peer"), count(s.Offers, "offer"), count(s.Questions, "open question")))
	if s.Running {
		p.row("Reachability", s.Reachability)
	}
	for _, addr := range s.Addrs {
		p.row("Listening", addr)
	}
	if s.Identity != nil {
		p.row("Identity", strings.TrimSuffix(fmt.Sprintf("ERC-8004 agent %d, %s", s.Identity.Agent, s.Identity.URI), ", "))
	}
	if s.Dashboard {
		p.row("Dashboard", "`credence dashboard` prints its link")
	}
	if s.Monitor != "" {
		p.row("Monitor", s.Monitor+"/metrics")
	}
	if s.Gateway != "" {
		p.row("Web port", s.Gateway)
	}
	if s.Role == protocol.Pundit || len(s.Forecasts) > 0 {
		p.row("Forecasts", forecastSummary(s.Forecasts))
	}
	if s.Role == protocol.Broker || s.Jobs > 0 {
		p.row("Jobs", fmt.Sprint(s.Jobs, " under way"))
	}
	if s.TokensPerDay > 0 {
		p.row("Tokens", fmt.Sprintf("%d used of %d a day", s.Tokens, s.TokensPerDay))
	}
	if s.Selling != nil {
		showSelling(p, *s.Selling)
	}
	for _, problem := range s.Problems {
		p.row("Problem", problem)
	}
	p.row("Next", nextStep(s))
}

func nextStep(s api.StatusResult) string {
	switch {
	case len(s.Problems) > 0:
		return "mend that; `credence doctor` checks more"
	case s.Retired:
		return "`credence retire` says what is left to see through"
	case s.Role != protocol.PlainBuyer && !s.Running:
		return "`credence run`"
	case s.Role == protocol.PlainBuyer && s.USDC == 0:
		return "get it some USDC; `credence doctor` says where"
	case s.Questions == 0 && s.Role == protocol.Sentinel:
		return "publish with `credence question new`, or a [[publish]] in the config"
	case s.Questions == 0:
		return "`credence follow` shows who publishes questions"
	case s.Role == protocol.PlainBuyer:
		return "all is well; `credence questions`, then `credence ask QUESTION`"
	}
	return "all is well; keep it running"
}

func showSelling(p *page, s api.Selling) {
	if s.Prices != nil {
		p.row("Sells", prices(s.Prices))
		p.row("Since start", fmt.Sprintf("%s, %s, %d unanswered", count(s.Quotes, "quote"), count(s.Orders, "order"), s.Unanswered))
	}
	p.row("Sales in 24 h", fmt.Sprintf("%s for %s; %s net of purchases, gas and forfeits", count(s.Sales, "sale"), s.Earned, protocol.Money(s.Net)))
	for _, why := range s.Why {
		p.row("Losing sales", why)
	}
}

func forecastSummary(forecasts []api.OwnForecast) string {
	var parts []string
	for _, stage := range []api.ForecastStage{api.Unsealed, api.Sealed, api.DueToOpen, api.Opened, api.Forfeited, api.Finished, api.Void} {
		if n := len(slices.DeleteFunc(slices.Clone(forecasts), func(f api.OwnForecast) bool { return f.Stage != stage })); n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", stage))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none under way")
}
