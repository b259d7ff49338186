import { BatchSettlementEvmScheme } from "@x402/evm/batch-settlement/client";
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { wrapFetchWithPayment, x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

const [gateway, scheme = "exact"] = process.argv.slice(2);
const account = privateKeyToAccount(process.env.PRIVATE_KEY as `0x${string}`);

const { services: [service], questions } = await (await fetch(gateway)).json();
const { network, asset } = service.accepts[0];
const client = new x402Client()
  .register(network, scheme === "exact" ? new ExactEvmScheme(account) : new BatchSettlementEvmScheme(account))
  // The client does not know a devnet's USDC. Elsewhere, never take the token from the seller.
  .setSpendControls({ allowedAssets: [{ network, asset, maxAmountPerPayment: "100000" }] });
const pay = wrapFetchWithPayment(fetch, client);

for (const question of questions.slice(0, 2)) {
  const response = await pay(service.url, { method: "POST", body: JSON.stringify({ question: question.id }) });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  console.log(question.text, (await response.json()).body.probabilities);
}
