import { BatchSettlementEvmScheme } from "@x402/evm/batch-settlement/client";
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { wrapFetchWithPayment, x402Client } from "@x402/fetch";
import { createPublicClient, http } from "viem";
import { privateKeyToAccount } from "viem/accounts";

const [gateway, rpc, scheme = "exact"] = process.argv.slice(2);
const account = privateKeyToAccount(process.env.PRIVATE_KEY as `0x${string}`);
// A channel is found again on chain, so its signer must be able to read that.
const channel = new BatchSettlementEvmScheme({ ...account, readContract: createPublicClient({ transport: http(rpc) }).readContract });

const { services: [service], questions } = await (await fetch(gateway)).json();
const { network, asset } = service.accepts[0];
const client = new x402Client()
  .register(network, scheme === "exact" ? new ExactEvmScheme(account) : channel)
  // The client does not know a devnet's USDC. Elsewhere, never take the token from the seller.
  .setSpendControls({ allowedAssets: [{ network, asset, maxAmountPerPayment: "100000" }] });
const pay = wrapFetchWithPayment(fetch, client);

for (const question of questions.slice(0, 2)) {
  const response = await pay(service.url, { method: "POST", body: JSON.stringify({ question: question.id }) });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  console.log(question.text, (await response.json()).body.probabilities);
}
if (scheme !== "exact") await channel.refund(service.url);
