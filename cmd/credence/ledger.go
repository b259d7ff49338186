package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func (c *cli) ledger() *cobra.Command {
	var limit uint32
	var by string
	var panel, asCSV bool
	command := &cobra.Command{
		Use:   "ledger",
		Short: "List payments made and taken, newest first, or add them up",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			switch ctx := command.Context(); {
			case asCSV && c.json:
				return usageError("choose one of --csv and --json")
			case panel:
				return c.exportPanel(ctx)
			case command.Flags().Changed("by"):
				return c.totals(ctx, api.Grouping(strings.ToLower(by)), asCSV)
			case (c.json || asCSV) && !command.Flags().Changed("limit"):
				return c.payments(ctx, 0, asCSV) // a program that adds up the rows must not miss some unawares
			default:
				return c.payments(ctx, int(limit), asCSV)
			}
		},
	}
	flags := command.Flags()
	flags.Uint32Var(&limit, "limit", 50, "list only the newest so many, or 0 for all; with --json or --csv the default is all")
	flags.StringVar(&by, "by", "", "add up all payments by peer or by day")
	flags.BoolVar(&asCSV, "csv", false, "print CSV, with amounts in USDC")
	flags.BoolVar(&panel, "panel", false, "print the answers bought on decided questions as a CSV panel, for replay")
	completeWith(command, "by", "peer", "day")
	command.MarkFlagsMutuallyExclusive("panel", "limit", "by")
	return command
}

func (c *cli) payments(ctx context.Context, limit int, asCSV bool) error {
	ledger, err := call(ctx, c, api.Ledger, api.LedgerInput{Limit: limit})
	if err != nil {
		return err
	}
	if !asCSV {
		return show(c, ledger, func(p *page, ledger api.LedgerResult) {
			showLedger(p, ledger)
			if limit > 0 && len(ledger.Payments) == limit {
				p.line("These are the newest %d; --limit 0 lists all.", limit)
			}
			if ledger.Paper != nil {
				showPaper(p, *ledger.Paper)
			}
		})
	}
	noteStale(ledger.Staleness)
	rows := [][]string{{"time", "side", "peer", "name", "service", "usdc", "scheme", "state", "final", "proof", "transaction", "nonce", "channel", "channel_total_usdc", "question", "record"}}
	for _, p := range ledger.Payments {
		total := ""
		if p.Total > 0 {
			total = p.Total.Decimal()
		}
		rows = append(rows, []string{
			p.Time.String(), string(p.Side), p.Peer.Hex(), p.Name, string(p.Service), p.Amount.Decimal(), string(p.Scheme), string(p.State), strconv.FormatBool(p.Final),
			string(p.Proof), orBlank(p.Transaction), orBlank(p.Nonce), orBlank(p.Channel), total, orBlank(p.Question), orBlank(p.Record),
		})
	}
	return writeCSV(rows)
}

func orBlank[T interface {
	comparable
	fmt.Stringer
}](value T) string {
	var none T
	if value == none {
		return ""
	}
	return value.String()
}

// writeCSV keeps every cell from being run by a spreadsheet or a terminal.
func writeCSV(rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = source.Cell(protocol.Plain(cell))
		}
	}
	return csv.NewWriter(os.Stdout).WriteAll(rows)
}

func showLedger(p *page, ledger api.LedgerResult) {
	noteStale(ledger.Staleness)
	if len(ledger.Payments) == 0 {
		p.line("No payments yet.")
		return
	}
	p.row("TIME", "WHAT", "PEER", "AMOUNT", "STATE", "PROOF", "RECORD")
	for _, row := range ledger.Payments {
		record := orBlank(row.Record)
		if record == "" && row.Side == api.Bought {
			record = "not delivered"
			if row.State == payment.Paid {
				record += "; it is fetched once the seller answers"
			}
		}
		p.row(row.Time, strings.TrimSpace(fmt.Sprint(row.Side, " ", row.Service)), agent(row.Name, row.Peer), row.Amount, row.State, proofOf(row), record)
	}
}

func showPaper(p *page, paper api.PaperResult) {
	p.line("")
	p.row("PAPER TRADE", "SIDE", "COST", "PAYS", "RESULT", "VERDICT")
	for _, position := range paper.Positions {
		result := "open"
		if position.Settled {
			result = (position.Payout - position.Cost).String()
		}
		p.row(protocol.Line(position.Text, 50), position.Side, position.Cost, position.Shares, result, position.Verdict)
	}
	p.line("On paper, and not in money: a profit of %s on %s settled, with %s open.", protocol.Money(paper.Profit), paper.Cost, paper.Open)
}

func proofOf(row api.Payment) string {
	switch row.Proof {
	case "":
		return "none yet"
	case api.ByTransfer:
		return "transaction " + brief(row.Transaction)
	case api.ByVoucher:
		return "voucher on " + brief(row.Channel)
	case api.ByClaim:
		return "claimed on " + brief(row.Channel)
	default:
		return string(row.Proof)
	}
}

func (c *cli) totals(ctx context.Context, by api.Grouping, asCSV bool) error {
	if by != api.ByPeer && by != api.ByDay {
		return usageError("--by takes peer or day")
	}
	result, err := call(ctx, c, api.Totals, api.TotalsInput{By: by})
	if err != nil {
		return err
	}
	if !asCSV {
		return show(c, result, func(p *page, result api.TotalsResult) { showTotals(p, by, result) })
	}
	noteStale(result.Staleness)
	figures := []string{"payments", "bought_usdc", "sold_usdc", "sent_usdc", "unknown_usdc", "refunded_usdc", "forfeited_usdc"}
	rows := [][]string{append(map[api.Grouping][]string{api.ByPeer: {"peer", "name"}, api.ByDay: {"day"}}[by], figures...)}
	for _, t := range result.Totals {
		group := []string{t.Day}
		if by == api.ByPeer {
			group = []string{t.Peer.Hex(), t.Name}
		}
		rows = append(rows, append(group, strconv.Itoa(t.Payments), t.Bought.Decimal(), t.Sold.Decimal(), t.Sent.Decimal(), t.Unknown.Decimal(), t.Refunded.Decimal(), t.Forfeited.Decimal()))
	}
	return writeCSV(rows)
}

func showTotals(p *page, by api.Grouping, result api.TotalsResult) {
	noteStale(result.Staleness)
	row := func(group string, t api.Total) {
		p.row(group, t.Payments, t.Bought, t.Sold, t.Sent, t.Unknown, t.Refunded, t.Forfeited)
	}
	p.row(strings.ToUpper(string(by)), "PAYMENTS", "BOUGHT", "SOLD", "SENT", "UNKNOWN", "REFUNDED", "FORFEITED")
	for _, t := range result.Totals {
		row(cmp.Or(t.Day, agent(t.Name, t.Peer)), t)
	}
	row("all", result.All)
}

func (c *cli) exportPanel(ctx context.Context) error {
	return callAndShow(ctx, c, api.Panel, api.None{}, func(p *page, panel api.PanelResult) {
		if noteStale(panel.Staleness); panel.Questions == 0 {
			note("No question that this node bought on is decided yet.")
		}
		for line := range strings.Lines(panel.CSV) {
			p.row(strings.TrimSuffix(line, "\n"))
		}
	})
}

func noteStale(s api.Staleness) {
	if s.Stale != "" {
		note("This may be out of date: %s", s.Stale)
	}
}
