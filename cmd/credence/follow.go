package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
)

func (c *cli) follow() *cobra.Command {
	var in api.FollowInput
	command := &cobra.Command{
		Use:   "follow [PUBLISHER]",
		Short: "Make a publisher's questions count, or list the publishers",
		Long: `Make a publisher's questions count, at once and from now on. A pundit then spends money on them, and
their scores enter the league, so follow only one whose questions and sentinels you trust.

PUBLISHER is an address, the start of one, or a name. Anyone can take any name.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if in.Publisher = strings.Join(args, ""); in.Remove && in.Publisher == "" {
				return usageError("name the publisher to remove")
			}
			return callAndShow(command.Context(), c, api.Follow, in, showPublishers)
		},
	}
	command.Flags().BoolVar(&in.Remove, "remove", false, "stop following it")
	return command
}

func showPublishers(p *page, publishers []api.Publisher) {
	p.row("PUBLISHER", "NAME", "OPEN QUESTIONS", "FOLLOWED")
	for _, publisher := range publishers {
		p.row(publisher.Agent, cmp.Or(publisher.Name, "-"), publisher.Open, map[bool]string{true: "yes", false: "no"}[publisher.Followed])
	}
}
