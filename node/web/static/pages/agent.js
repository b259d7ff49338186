import { calibration, ceiling, chances, columns, overTime } from "../charts.js";
import { call, days, session } from "../client.js";
import { h } from "../dom.js";
import { about, brief, brier, capital, count, relative, usdc } from "../format.js";
import { beside, card, empty, explored, heading, link, notice, table, tag, tiles, unit, when } from "../parts.js";

const listed = 40;

/** @param {Page} page */
export function agentPage(page) {
  const own = session.views.private ? session.views.nodes.find((node) => node.address === page.id.toLowerCase()) : undefined;
  return [
    page.live(() => Promise.all([call("history", { agent: page.id, limit: listed }), call("market", {})]), ([record, sellers]) => {
      const offer = sellers.find((s) => s.agent === record.agent), prices = Object.entries(offer?.prices ?? {}).map(([service, price]) => `${service} for ${usdc(price)}`);
      return [
        heading([h("bdi", {}, record.name.trim() || own?.name || brief(record.agent)), " ", tag(offer?.role)], [
          explored("address", record.agent), prices.length > 0 && ` · sells ${prices.join(", ")}`,
          own && own !== session.self && [" · ", link("trust", "Look through its eyes", { as: own.address })],
        ], link("league", "← League")),
        record.seals ? scores(record) : empty("It has sealed no forecast.", "So it has no public record, and buyers go by what they have seen of it themselves."),
      ];
    }, 5),
    own ? earnings(page, own.address) : session.views.private && dealings(page),
  ];
}

/** @param {PublicRecord} record */
function scores(record) {
  const scored = record.forecasts.flatMap((f) => (f.brier === undefined || !f.followed ? [] : [{ value: f.brier, sealed: f.sealed, title: `${f.text ?? f.question}: ${brier(f.brier)}` }])).reverse();
  const bins = record.calibration?.filter((b) => b.count) ?? [], early = () => empty("Nothing is scored yet.", "This is drawn once one of its questions is decided.");
  return [
    record.unfollowed > 0 && notice("plain", `The figures and charts leave out ${count(record.unfollowed, "seal")} on questions of publishers that this node does not follow.`),
    tiles(
      ["Brier score", record.scored ? brier(record.brier) : "–", record.scored > 0 && `an even guess scores ${brier(record.even)}`],
      ["Scored", record.scored, `of ${count(record.seals, "seal")}${record.unopened ? `; ${record.unopened} unopened` : ""}`],
      ["Forfeited", unit(about(record.forfeited)), "from its stakes"],
      ["Refunded to buyers", unit(about(record.refunded)), "out of those forfeits"]),
    beside(
      card("Calibration", "On the dashed line, what it gives 70% happens 70% of the time. A larger dot rests on more.", bins.length ? calibration(bins) : early()),
      card("Latest scores", "Lower is better. A bar past the dashed line is worse than an even guess.", scored.length ? columns(scored, {
        words: `Its last ${count(scored.length, "score")}, as in the table below`, top: ceiling(Math.max(record.even, ...scored.map((s) => s.value))), label: (v) => v.toFixed(2),
        xs: ["older", `sealed ${relative(scored[scored.length - 1].sealed)}`], level: record.even, least: 12,
      }) : early())),
    card("Forecasts", record.seals > listed && `The latest ${listed}.`, h("div", { class: "scroll tall", tabindex: 0, role: "group", "aria-label": "Its forecasts" }, table([
      { name: "Question", kind: "lead", cell: (f) => [h("bdi", {}, f.text ?? brief(f.question)), h("small", "under", "sealed ", when(f.sealed), !f.followed && [" ", tag("not followed")])] },
      { name: "It said", kind: "wide", cell: (f) => (f.probabilities ? chances(f.outcomes ?? [], f.probabilities, f.outcome) : tag(capital(f.stage))) },
      { name: "Brier", kind: "number", cell: (f) => (f.brier === undefined ? "–" : brier(f.brier)) },
      { name: "Stake", kind: "number", cell: (f) => [usdc(f.stake), Number(f.forfeited) > 0 && h("small", "under", `lost ${about(f.forfeited)}, refunded ${about(f.refunded)}`)] },
      { name: "Proof", kind: "number", cell: (f) => (f.record ? link("verify", "Verify", { record: f.record }) : "–") },
    ], record.forecasts))),
  ];
}

/** Only its own node knows them. @param {Page} page @param {Address} as */
const earnings = (page, as) => page.live(() => Promise.all([call("totals", { by: "day", days }, as), call("feed", { side: "sold", limit: 200 }, as)]), ([{ totals, all }, { rows }]) =>
  (all.payments > 0 || rows.length > 0) && card("Earnings", `In the last ${days} days it sold for ${usdc(all.sold)}, bought for ${usdc(all.bought)}, and was refunded ${usdc(all.refunded)}.`,
    rows.length > 0 && overTime("sold", rows, totals, session.beat.time, days)), 5);

/** @param {Page} page */
const dealings = (page) => page.live(() => call("totals", { by: "peer", days }), ({ totals }) => {
  const ours = totals.find((t) => t.peer === page.id.toLowerCase());
  return card("Earnings", "Only its own node knows them all.", h("p", {}, ours
    ? `In the last ${days} days you paid it ${usdc(ours.bought)}, it paid you ${usdc(ours.sold)}, and its stakes refunded you ${usdc(ours.refunded)}.`
    : `You have had no dealings with it in the last ${days} days.`));
}, 5);
