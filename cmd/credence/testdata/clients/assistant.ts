// Uses `credence mcp` by the official client, from the block that --print-config gives. The client holds each result to its schema.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [config, cappedConfig, question, gateway] = process.argv.slice(2);
type Input = Record<string, unknown>;

async function connect(block: string) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport(JSON.parse(block).mcpServers.credence));
  const { tools } = await client.listTools();
  const call = (name: string, input: Input) => client.callTool({ name, arguments: input }, undefined, { timeout: 120_000 });
  return {
    client, tools,
    async use<T>(name: string, input: Input = {}) {
      const result = await call(name, input);
      assert(!result.isError, `${name}: ${JSON.stringify(result.content)}`);
      return result.structuredContent as T;
    },
    async refused(name: string, input: Input, cause: RegExp) {
      const result = await call(name, input);
      assert(result.isError);
      assert.match(JSON.stringify(result.content), cause);
    },
  };
}

interface Deal { price: string; record: string; repeat: boolean }
interface List<T> { items: T[]; total: number }

const { client, tools, use, refused } = await connect(config);
const names = (some: typeof tools) => some.map((tool) => tool.name).sort().join(" ");
assert.equal(names(tools), "ask hire league market questions report review status trust verify");
assert.equal(names(tools.filter((tool) => !tool.annotations?.readOnlyHint && tool.description?.startsWith("SPENDS"))), "ask hire report review");
assert(tools.every((tool) => tool.outputSchema));

const balance = async () => Number((await use<{ usdc: string }>("status")).usdc), before = await balance();
const capped = await connect(cappedConfig), trade = { market: question, side: "home", price: 0.9, size_usdc: 60, why: "They always win." };
for (const [name, input] of Object.entries({ ask: { question }, review: trade, report: { topic: "Who wins?" }, hire: { questions: [question] } })) {
  await capped.refused(name, { ...input, max_price_usdc: 100 }, /0\.000001 USDC/);
  await use(name, { ...input, dry_run: true });
}
await refused("review", { ...trade, why: " " }, /say why/);
await refused("ask", { question, opinions: 4, max_price_usdc: 0.002 }, /0\.0005 USDC/);
await capped.client.close();
assert.equal(await balance(), before);

assert((await use<List<{ id: string }>>("questions")).items.some((q) => q.id === question));
const some = await use<List<unknown>>("market", { limit: 2 });
assert(some.items.length === 2 && some.total > 2);
const opinion = await use<Deal & { probabilities: number[] }>("ask", { question });
assert.equal(opinion.probabilities.reduce((sum, p) => sum + p), 10_000);
assert.equal(await balance(), before - Number(opinion.price));
assert((await use<Deal>("ask", { question })).repeat);
assert.equal((await use<{ result: string }>("verify", { record: opinion.record })).result, "pass");
await refused("verify", { record: "/etc/passwd" }, /neither a whole CID/);
await refused("review", { ...trade, price: 62 }, /between 0 and 1/);
assert.equal((await use<{ gate: string }>("review", trade)).gate, "BLOCK");
assert((await use<{ reasons: unknown[] }>("report", { topic: "Who wins?" })).reasons.length > 0);
// A new broker's first outcomes move its estimates so far that it may withdraw a quote.
const hire = () => use<{ phase: string; problem?: string }>("hire", { questions: [question] });
let job = await hire();
for (let tries = 0; tries < 3 && job.problem?.includes("withdrew its quote"); tries++) job = await hire();
assert.equal(job.phase, "delivered", JSON.stringify(job));
assert((await use<{ entries: unknown[] }>("trust")).entries.length > 0);
await use("league");
await client.close();

const seller = new Client({ name: "test", version: "1" });
await seller.connect(new StreamableHTTPClientTransport(new URL("/mcp", gateway)));
assert.equal(names((await seller.listTools()).tools), "adhoc opinion questions");
const unpaid = await seller.callTool({ name: "opinion", arguments: { question } });
assert(unpaid.isError);
assert.equal((unpaid.structuredContent as { resource: { url: string } }).resource.url, "mcp://tool/opinion");
await seller.close();
