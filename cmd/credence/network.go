package main

import (
	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
)

func (c *cli) network() *cobra.Command {
	var in api.Spending
	deploy := &cobra.Command{
		Use:   "deploy",
		Short: "Put whichever of Credence's contracts are missing on the home's chain",
		Long: `Put whichever of Credence's contracts are missing on the home's chain, at the addresses that
every node works out for itself. Anyone with gas may, it gives no rights over them, and doing it twice is harmless.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			result, err := callWith(command.Context(), c, node.Options{Undeployed: true}, api.Deploy, in)
			if err != nil {
				return err
			}
			return show(c, result, func(p *page, result api.DeployResult) {
				for _, contract := range result.Contracts {
					state := "was there already"
					if contract.Missing {
						state = map[bool]string{true: "would be deployed", false: "is deployed"}[result.DryRun]
					}
					p.row(contract.Name, contract.Address, state)
				}
				if result.Gas > 0 {
					p.line("That takes at most %s in gas.", result.Gas)
				}
			})
		},
	}
	spendingFlags(deploy, &in)
	return group("network", "Put the contracts on a chain", deploy)
}
