package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
)

func (c *cli) dashboard() *cobra.Command {
	return &cobra.Command{
		Use:   "dashboard",
		Short: "Print the link to the running node's dashboard",
		Long:  "Print the link to the running node's dashboard. It can spend within the caps, and lasts until the node stops.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			h, err := c.soundHome()
			if err != nil {
				return err
			}
			if !api.Serving(command.Context(), h) {
				return fmt.Errorf("no node is running in %s; start it with `credence run`, and try again, or for a whole devnet use the link that it printed", h)
			}
			links, err := api.Dashboard.Call(command.Context(), h, api.None{})
			if err != nil {
				return err
			}
			if links == (api.Links{}) {
				return fmt.Errorf("its dashboard is off; see listen under [dashboard] in %s", h.ConfigPath())
			}
			return show(c, links, func(p *page, links api.Links) {
				if links.Private != "" {
					p.line("%s", links.Private)
				}
				if links.Public != "" {
					p.line("For anyone: %s", links.Public)
				}
			})
		},
	}
}
