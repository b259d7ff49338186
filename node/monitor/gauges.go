package monitor

import (
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

type gauge struct {
	name, help string
	value      float64
}

// gauges leaves out what is unknown, as a zero would read as money gone.
func gauges(s api.StatusResult, now protocol.Time) []gauge {
	due := 0
	for _, forecast := range s.Forecasts {
		if forecast.Stage == api.DueToOpen {
			due++
		}
	}
	all := []gauge{
		{"problems", "Problems that status reports.", float64(len(s.Problems))},
		{"block", "The newest block seen.", float64(s.Block)},
		{"block_timestamp_seconds", "The time of that block, which is the node's clock.", float64(now)},
		{"peers", "Connected peers.", float64(s.Peers)},
		{"offers", "Live offers.", float64(s.Offers)},
		{"questions", "Open questions of followed publishers.", float64(s.Questions)},
		{"seals_due", "Its seals that are due to open.", float64(due)},
	}
	if s.WalletResult != nil {
		all = append(all, []gauge{
			{"balance_usdc", "Its balance.", s.USDC.Float()},
			{"gas_coins", "Its gas, in whole coins.", s.Gas.Worth(protocol.USDC).Float()},
			{"budget_left_usdc", "What is left of per_day.", s.Left.Float()},
			{"day_spent_usdc", "Payments of the last 24 hours.", s.Spent.Float()},
			{"locked_usdc", "Its funds in channels to sellers.", s.Locked.Float()},
			{"unclaimed_usdc", "Sales by voucher that are not on chain yet.", s.Unsettled.Unclaimed.Float()},
		}...)
	}
	if s.Selling != nil {
		all = append(all, []gauge{
			{"day_sales", "Sales of the last 24 hours.", float64(s.Selling.Sales)},
			{"day_net_usdc", "What they earned, net of purchases, gas and forfeits.", protocol.Money(s.Selling.Net).Float()},
		}...)
	}
	return all
}
