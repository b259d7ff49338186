import { meter } from "../charts.js";
import { call, days } from "../client.js";
import { h } from "../dom.js";
import { about, capital, usdc } from "../format.js";
import { agent, badge, card, chips, empty, explored, heading, link, notice, pager, prose, table, tiles, unit, when } from "../parts.js";

/** @param {Page} page */
export const ledgerPage = (page) => [
  heading("Ledger", "Every payment that this node made or took, and every transaction that it sent."),
  page.live(() => Promise.all([call("wallet", {}), call("totals", { by: "day", days })]), ([wallet, { all }]) => tiles(
    ["Balance", unit(about(wallet.usdc)), Number(wallet.locked) > 0 && `and ${usdc(wallet.locked)} in channels`],
    ["Left to spend today", unit(about(wallet.left)), [meter(Number(wallet.left), Number(wallet.caps.per_day)), `of a cap of ${usdc(wallet.caps.per_day)}`]],
    ["Bought", unit(about(all.bought)), `in ${days} days`],
    ["Sold", unit(about(all.sold)), `in ${days} days`]), 5),
  chips(page, "ledger", "side", [["", "Everything"], ["bought", "Bought"], ["sold", "Sold"], ["refunded", "Refunds"], ["chain", "On chain"]]),
  page.live(() => call("feed", { side: page.query.get("side") ?? undefined, before: page.query.get("before") ?? undefined }), ({ rows, older, stale }) => [
    stale && notice("warn", "This is only what is stored: ", prose(stale)),
    card("The feed", null, rows.length ? table([
      { name: "What", kind: "lead", cell: (r) => [h("strong", {}, what(r)), r.about && h("small", "under", h("bdi", {}, r.about))] },
      { name: "With", cell: (r) => (r.side === "chain" ? "the chain" : r.side === "forfeited" ? "its stake" : agent(r.name, r.peer)) },
      { name: "Amount", kind: "number", cell: (r) => [amount(r), r.side === "chain" && h("small", "under", r.transaction ? "gas" : "gas, at most")] },
      { name: "State", cell: state },
      { name: "Proof", cell: (r) => h("span", "links", r.record && record(r, r.record), r.transaction ? explored("tx", r.transaction) : h("small", {}, r.proof)) },
      { name: "When", kind: "number", cell: (r) => when(r.time) },
    ], rows) : empty(older ? "None among these rows." : "Nothing here yet.", link("questions", "Buy an opinion"), ", and its payment appears with its proof."), pager(page, "ledger", older)),
  ], 2),
];

/** Steps whose own names say too little. */
const spelt = new Map(Object.entries({
  open: "open a seal", seal: "seal a forecast", settle: "collect a payment", claim: "claim vouchers", deposit: "fund a channel",
  register: "register a question", attest: "attest an outcome", anchor: "anchor records", validate: "validate a verdict",
}));

/** A transaction's steps, less their hashes. @param {string[]} steps */
function deeds(steps) {
  const verbs = steps.map((step) => step.replace(/( (on|of|from|to|into))? (0x|bafk|\d).*/, "")).map((verb) => spelt.get(verb) ?? verb);
  return [...new Set(verbs)].map((verb) => { const n = verbs.filter((v) => v === verb).length; return n > 1 ? `${verb} ×${n}` : verb; }).join(", ");
}

/** @param {Row} r */
const what = (r) => capital(r.side === "chain" ? deeds(r.steps ?? []) || "a transaction" : `${r.side} ${r.side === "sent" ? "USDC" : r.service ?? ""}`);

/** @param {Row} r */
function amount(r) {
  const gained = r.side === "sold" || r.side === "refunded";
  return h(r.state === "unpaid" ? "s" : "span", gained ? "gained" : "", gained ? "+" : "−", usdc(r.amount));
}

/** @param {Row} r */
function state(r) {
  if (r.side === "chain" && !r.transaction) return badge("plain", "No receipt");
  if (r.side === "chain") return r.reverted ? badge("bad", "Reverted") : badge("good", "Confirmed");
  return { paid: badge("good", "Paid"), unknown: badge("warn", "Pending"), unpaid: badge("plain", "Unpaid") }[r.state];
}

/** @param {Row} r @param {CID} id */
function record(r, id) {
  if (r.side === "sold" && r.service === "evidence") return null; // an informant keeps unsealed evidence only in its journal
  const own = r.service === "verdict" || r.service === "report" || r.service === "job";
  return own ? link(`${r.service}/${id}`, "Open") : link("verify", "Verify", { record: id });
}
