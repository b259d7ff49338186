package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
)

func (c *cli) doctor() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check all that the node depends on, and say how to mend it",
		Long:  "Check the key, disk, RPC servers, clock, contracts, balances, peers, reachability and model.\nIt exits 1 if something is failing, and needs no passphrase.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			h, err := c.home()
			if err != nil {
				return err
			}
			settings, err := h.Load()
			if err != nil {
				return err
			}
			findings := node.Examine(command.Context(), settings, func() (api.StatusResult, error) { return call(command.Context(), c, api.Status, api.None{}) })
			err = show(c, findings, func(p *page, findings []node.Finding) {
				for _, f := range findings {
					if p.row(strings.ToUpper(string(f.Health)), f.Check, f.Detail); f.Remedy != "" {
						p.row("", "", "To mend it: "+f.Remedy)
					}
				}
			})
			if err == nil && slices.ContainsFunc(findings, func(f node.Finding) bool { return f.Health == node.Failing }) {
				err = exitError{code: exitNo}
			}
			return err
		},
	}
}
