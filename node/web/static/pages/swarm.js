import { sankey } from "../charts.js";
import { call, days, session } from "../client.js";
import { h } from "../dom.js";
import { brief, capital, count, staked, usdc } from "../format.js";
import { agent, badge, card, empty, heading, link, prose, table, tag, tiles } from "../parts.js";

const drawn = 80, listed = 10, mostPeers = 300;
const roles = /** @type {const} */ ({ informant: "sell evidence", pundit: "sell opinions", sentinel: "sell verdicts", broker: "sell bonded jobs" });

/** @param {Page} page */
export const swarmPage = (page) => [
  heading("Swarm", "The agents that this node has heard of, and the money between them."),
  page.live(() => call("market", {}), (sellers) =>
    tiles(...Object.entries(roles).map(([role, does]) => /** @type {[string, Content, Content]} */ ([`${capital(role)}s`, sellers.filter((s) => s.role === role).length, does]))), 5),
  session.views.private && page.live(() => Promise.all(session.views.nodes.map((node) => call("totals", { by: "peer", days }, node.address))), payments, 5),
  page.live(() => call("market", {}), (sellers) => card("Peers", sellers.length > mostPeers ? `${mostPeers} of ${sellers.length}.` : "Each one's live offer.", sellers.length ? table([
    { name: "Agent", kind: "lead", cell: (s) => [agent(s.name, s.agent), " ", tag(s.web ? "web source" : s.role), " ", s.connected && badge("good", "Connected")] },
    { name: "Domains", cell: (s) => s.domains.join(", ") || "all" },
    { name: "Sells", cell: (s) => Object.entries(s.prices ?? {}).map(([service, price]) => h("span", "under", `${service}, ${usdc(price)}`)) },
    { name: "Offers to stake", kind: "number", cell: (s) => staked(s.stake) },
  ], sellers.toSorted((a, b) => b.role.localeCompare(a.role) || a.name.localeCompare(b.name)).slice(0, mostPeers))
    : empty("It has heard of nobody.", prose("Get an invite from someone in a swarm, and `credence join` it."))), 5),
];

/** @param {Ops["totals"][1][]} books each node's, by peer */
function payments(books) {
  const { nodes } = session.views, names = new Map(nodes.map((node) => [node.address, node.name]));
  const flows = books.flatMap(({ totals }, i) => totals.flatMap(({ peer = "0x", name, bought, sold }) => {
    const ours = nodes.some((node) => node.address === peer); // then its own book has what it paid
    if (name) names.set(peer, name);
    return [{ from: nodes[i].address, to: peer, amount: Number(bought) }, { from: peer, to: nodes[i].address, amount: ours ? 0 : Number(sold) }];
  })).filter((f) => f.amount > 0).sort((a, b) => b.amount - a.amount);
  const whose = nodes.length > 1 ? `the books of ${count(nodes.length, "agent")}` : "this node's own books";
  return card("Who paid whom", `USDC in the last ${days} days, from ${whose}. Payers are on the left.${flows.length > drawn ? ` The largest ${drawn} pairs.` : ""}`, flows.length ? [
    sankey(flows.slice(0, drawn), (address) => names.get(address)?.trim() || brief(address)),
    h("details", {}, h("summary", {}, "The largest, as a table"), table([
      { name: "Payer", kind: "lead", cell: (f) => agent(names.get(f.from), f.from) },
      { name: "Payee", cell: (f) => agent(names.get(f.to), f.to) },
      { name: "Amount", kind: "number", cell: (f) => usdc(f.amount) },
    ], flows.slice(0, listed))),
  ] : empty("No money has moved yet.", link("questions", "Buy an opinion"), " to draw the first line."));
}
