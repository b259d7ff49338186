// Compiles solidity/ for `go generate`. It prints the combined JSON that abigen
// reads, and writes the code that a devnet places at genesis to standins/.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import solc from "solc";

const inStandins = (...names) => names.map((name) => `standins/${name}.sol`);
const registries = ["IdentityRegistry", "ReputationRegistry", "ValidationRegistry"];
const bound = ["Questions.sol", "Forecasts.sol", "Peers.sol", "Anchors.sol", "Escrow.sol", "Jobs.sol", ...inStandins("USDC", "BatchSettlement", "Multicall3", "SmartWallet", "Pyth", ...registries)];
const standins = inStandins("USDC", "BatchSettlement", "DepositCollector", "Multicall3", "Create2Factory", "Pyth", ...registries, "ArcUSDC", "ArcLogs", "ArcEscrow");

const read = (path) => readFileSync(`${path.startsWith("@") ? "node_modules" : "solidity"}/${path}`, "utf8");

const input = {
  language: "Solidity",
  sources: Object.fromEntries([...bound, ...standins].map((path) => [path, { content: read(path) }])),
  settings: {
    evmVersion: "cancun",
    viaIR: true,
    optimizer: { enabled: true, runs: 10000 },
    // Without metadata, a changed comment does not move a CREATE2 address.
    metadata: { appendCBOR: false, bytecodeHash: "none" },
    outputSelection: { "*": { "*": ["abi", "evm.bytecode.object", "evm.deployedBytecode.object"] } },
  },
};
const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
const ours = (problem) => !problem.sourceLocation?.file.startsWith("@");
const problems = (output.errors ?? []).filter((problem) => problem.severity === "error" || ours(problem));
if (problems.length > 0) {
  console.error(problems.map((problem) => problem.formattedMessage).join("\n"));
  process.exit(1);
}

const nameOf = (path) => basename(path, ".sol");
const compiled = (path) => output.contracts[path][nameOf(path)];

mkdirSync("standins", { recursive: true });
for (const path of standins) {
  writeFileSync(`standins/${nameOf(path)}.hex`, compiled(path).evm.deployedBytecode.object);
}

const contracts = bound.map((path) => {
  const { abi, evm } = compiled(path);
  // abigen would declare this one's result twice, and nothing calls it.
  const used = abi.filter(({ name }) => name !== "eip712Domain");
  return [`${path}:${nameOf(path)}`, { abi: used, bin: standins.includes(path) ? "" : evm.bytecode.object }];
});
console.log(JSON.stringify({ contracts: Object.fromEntries(contracts) }));
