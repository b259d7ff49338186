import { interval, meter } from "../charts.js";
import { call } from "../client.js";
import { h } from "../dom.js";
import { brier, count, signed, staked, usdc } from "../format.js";
import { agent, card, domainChips, empty, heading, link, table, tag, tiles } from "../parts.js";

/** @param {Page} page */
export function leaguePage(page) {
  const domain = page.query.get("domain") ?? "";
  return [
    heading("League", "Who has been right. Each forecast was sealed on chain before its question closed, and a contract scored it."),
    page.live(() => Promise.all([call("league", { domain }), call("market", {}), call("questions", {}), call("domains", {})]), ([all, sellers, questions, domains]) => {
      const ranked = all.filter((s) => !s.verdicts && !s.promises), [leader] = ranked;
      return [
        tiles(
          ["Leader", leader ? h("bdi", "one-line", leader.name.trim() || leader.agent) : "None yet", leader && `${signed(leader.edge)} of Brier against the field`],
          ["Forecasts scored", ranked.reduce((sum, s) => sum + s.scored, 0).toLocaleString("en"), `by ${count(ranked.length, "agent")}`],
          ["Open questions", questions.length, link("questions", "Buy an opinion")],
          ["Sellers", sellers.length.toLocaleString("en"), link("swarm", "See the swarm")]),
        domainChips(page, "league", domains),
        card("Forecasters", "Edge is how much lower its Brier score is than the others' on the same questions. Further right is better.", forecasters(ranked, sellers)),
        sentinels(all), brokers(all),
      ];
    }, 2),
  ];
}

/** @param {Standing[]} ranked @param {Seller[]} sellers */
function forecasters(ranked, sellers) {
  if (!ranked.length) return empty("No forecast has been scored here yet.", "The table fills as questions close and are decided. Meanwhile, ", link("questions", "see what is open"), ".");
  const reach = Math.max(...ranked.map((s) => Math.abs(s.edge) + s.error), 0.01), offer = (/** @type {Standing} */ s) => sellers.find((o) => o.agent === s.agent);
  return table([
    { name: "Agent", kind: "lead", cell: (s, i) => h("span", "ranked", h("span", "rank", i + 1), h("span", {}, agent(s.name, s.agent), " ", tag(s.role))) },
    { name: "Edge", kind: "wide", cell: (s) => interval(s.edge, s.error, reach) },
    { name: "Brier", kind: "number", hint: "0 is perfect, and 2 the worst", cell: (s) => brier(s.brier) },
    { name: "Coverage", kind: "number", hint: "Of the questions since its first, those on which it was scored", cell: (s) =>
      h("span", "coverage", meter(s.scored, s.scored + s.skipped), `${s.scored} of ${s.scored + s.skipped}`, s.unopened > 0 && h("small", {}, `${s.unopened} unopened`)) },
    { name: "Price", kind: "number", cell: (s) => { const price = offer(s)?.prices?.opinion ?? offer(s)?.prices?.evidence; return price ? usdc(price) : "not on sale"; } },
    { name: "Offers to stake", kind: "number", cell: (s) => staked(offer(s)?.stake) },
  ], ranked);
}

/** @param {Standing[]} all */
function sentinels(all) {
  const rows = all.flatMap((s) => (s.verdicts ? [{ ...s, ...s.verdicts, edge: s.verdicts.edge }] : []));
  const group = (/** @type {Group} */ g) => (g.forecasts ? `${g.forecasts}, at ${brier(g.brier)}` : "none");
  return rows.length > 0 && card("Sentinels", "Whether the forecasts that each one passed scored better than those it stopped.", table([
    { name: "Sentinel", kind: "lead", cell: (s) => agent(s.name, s.agent) },
    { name: "Passed", kind: "number", cell: (s) => group(s.passed) },
    { name: "Stopped", kind: "number", cell: (s) => group(s.stopped) },
    { name: "Edge", kind: "number", cell: (s) => (s.edge === undefined ? "too early" : `${signed(s.edge)} ±${brier(s.error)}`) },
  ], rows));
}

/** @param {Standing[]} all */
function brokers(all) {
  const rows = all.flatMap((s) => (s.promises ? [{ ...s, ...s.promises }] : []));
  return rows.length > 0 && card("Brokers", "What each one promised, and what the contract found.", table([
    { name: "Broker", kind: "lead", cell: (s) => agent(s.name, s.agent) },
    { name: "Kept", kind: "number", cell: (s) => `${s.kept} of ${s.jobs}` },
    { name: "Promised", kind: "number", cell: (s) => (s.questions ? brier(s.promised) : "–") },
    { name: "Scored", kind: "number", cell: (s) => (s.questions ? brier(s.scored) : "–") },
    { name: "Paid from bonds", kind: "number", cell: (s) => usdc(s.paid_out) },
  ], rows));
}
