package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Deployed is one of our contracts.
type Deployed struct {
	Name    string           `json:"name"`
	Address protocol.Address `json:"address"`
	// Missing says that it was not there before.
	Missing bool `json:"missing"`
}

// DeployResult is our contracts, all of which are there unless it is a dry run.
type DeployResult struct {
	Contracts []Deployed `json:"contracts"`
	// Gas is the most that the missing ones cost.
	Gas    protocol.Money `json:"gas"`
	DryRun bool           `json:"dry_run,omitempty"`
}

// Deploy puts whichever of our contracts are missing at their addresses. It gives its sender no rights over them.
var Deploy = Op[Spending, DeployResult]{Name: "deploy", Spends: true, do: func(ctx context.Context, b *Backend, in Spending) (DeployResult, error) {
	result := DeployResult{DryRun: in.DryRun}
	missing, err := b.Client.Missing(ctx)
	if err != nil {
		return result, err
	}
	for _, contract := range b.Client.Contracts.Ours() {
		lacking := slices.ContainsFunc(missing, func(other chain.Contract) bool { return other.Address == contract.Address })
		result.Contracts = append(result.Contracts, Deployed{contract.Name, contract.Address, lacking})
	}
	if len(missing) == 0 {
		return result, nil
	}
	if there, err := b.Client.HasCode(ctx, chain.Create2Factory); !there {
		return result, cmp.Or(err, fmt.Errorf("this chain lacks the deterministic deployment proxy at %s, which they are deployed through", chain.Create2Factory))
	}
	var calls []chain.Call
	for _, contract := range missing {
		gas, err := b.Sender.Cost(ctx, contract.Deploy)
		if result.Gas, calls = result.Gas+gas, append(calls, contract.Deploy); err != nil {
			return result, err
		}
	}
	if err := in.allows(result.Gas); err != nil || in.DryRun {
		return result, err
	}
	failure := b.Sender.Send(ctx, calls...) // no matter, if somebody else has been quicker
	_ = b.finish(ctx, nil, b.Sender.Idle)   // what is missing tells how it went
	if missing, err = b.Client.Missing(ctx); len(missing) > 0 {
		err = cmp.Or(failure, fmt.Errorf("%s is not there so far; run this again", missing[0].Name))
	}
	return result, err
}}
