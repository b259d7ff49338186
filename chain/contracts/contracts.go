// Package contracts holds the Solidity and its committed bindings. Only
// changing the Solidity needs Node: run `go generate ./chain/contracts`.
package contracts

import (
	_ "embed"
)

//go:generate npm ci --no-audit --no-fund --ignore-scripts
//go:generate sh -c "node compile.js > node_modules/combined.json"
//go:generate go tool abigen --v2 --combined-json node_modules/combined.json --pkg contracts --out bindings.go

// The runtime code of the stand-ins for outside contracts, in hex.
var (
	//go:embed standins/USDC.hex
	USDCCode string
	//go:embed standins/BatchSettlement.hex
	BatchSettlementCode string
	//go:embed standins/DepositCollector.hex
	DepositCollectorCode string
	//go:embed standins/Multicall3.hex
	Multicall3Code string
	//go:embed standins/Create2Factory.hex
	Create2FactoryCode string
	//go:embed standins/Pyth.hex
	PythCode string
	//go:embed standins/IdentityRegistry.hex
	IdentityRegistryCode string
	//go:embed standins/ReputationRegistry.hex
	ReputationRegistryCode string
	//go:embed standins/ValidationRegistry.hex
	ValidationRegistryCode string
	//go:embed standins/ArcUSDC.hex
	ArcUSDCCode string
	//go:embed standins/ArcLogs.hex
	ArcLogsCode string
	//go:embed standins/ArcEscrow.hex
	ArcEscrowCode string
)
