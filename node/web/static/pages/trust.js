import { overTime } from "../charts.js";
import { call, days, session, to } from "../client.js";
import { h } from "../dom.js";
import { about, brier, signed, usdc } from "../format.js";
import { agent, badge, card, empty, heading, link, named, notice, prose, tag, tiles, unit } from "../parts.js";

const signs = { provisional: "?", archived: "⊘", established: "" };

/** @param {Page} page */
export function trustPage(page) {
  const seller = page.query.get("seller");
  return [
    heading("Trust", "What this node has learnt of each seller, from outcomes alone. It never leaves the node."),
    page.live(() => Promise.all([call("trust", {}), seller ? call("explain", seller) : undefined]), ([{ entries, awaiting, allowance }, explained]) => [
      tiles(
        ["Sellers tried", new Set(entries.map((e) => e.seller)).size],
        ["Awaiting outcomes", awaiting, "questions that it bought on"],
        ["Spent on answers", unit(about(entries.reduce((sum, e) => sum + Number(e.spent), 0)))],
        ["Left for trials", unit(about(allowance)), "what strangers can still cost"]),
      entries.length ? h("div", explained ? "beside map picked" : "beside map",
        card("Gain by seller and domain", "The Brier score that one answer saves over the base rate. Higher is better.", heatMap(entries, page.query), legend()),
        card("Why", null, explained ? reasons(explained, page.query.get("domain")) : empty("Pick a cell.", "This then says what the figure rests on, and whether the node would buy there now.")),
      ) : unlearnt(),
    ], 2),
    page.live(() => Promise.all([call("totals", { by: "day", days }), call("feed", { side: "bought", limit: 200 })]), ([{ totals }, { rows }]) =>
      rows.length > 0 && card("Spend over time", null, overTime("bought", rows, totals, session.beat.time, days)), 5),
  ];
}

function unlearnt() {
  const pundit = session.views.nodes.find((node) => node.role === "pundit" && node !== session.self);
  return empty("This node has bought no answer yet.", link("questions", "Buy an opinion"), ", and its seller appears here.",
    pundit && [" Or look ", link("trust", ["through the eyes of ", h("bdi", {}, pundit.name)], { as: pundit.address }), ", which buys all the time."]);
}

/** @param {TrustRow[]} entries @param {URLSearchParams} query */
function heatMap(entries, query) {
  const domains = [...new Set(entries.map((e) => e.domain))].sort(), reach = Math.max(...entries.map((e) => e.gain), 0.02);
  const cell = (/** @type {TrustRow | undefined} */ e) => (e ? h("a", {
    href: to("trust", { seller: e.seller, domain: e.domain }), class: `cell ${e.stage}`, style: `--heat: ${Math.round((100 * e.gain) / reach)}%`,
    "aria-label": `${signed(e.gain)}, ${e.stage}`, "aria-current": query.get("seller") === e.seller && query.get("domain") === e.domain && "true",
  }, signed(e.gain), h("sup", {}, signs[e.stage])) : h("span", { class: "cell untried", title: "Never bought" }, "–"));
  return h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Heat map" }, h("table", "heat",
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Seller"), domains.map((d) => h("th", { scope: "col" }, d.split("/").map((word, i) => [i > 0 && ["/", h("wbr")], word]))))),
    h("tbody", {}, [...new Map(entries.map((e) => [e.seller, e.name]))].map(([seller, name]) => h("tr", {},
      h("th", { scope: "row" }, named(name, seller)), domains.map((d) => h("td", {}, cell(entries.find((e) => e.seller === seller && e.domain === d)))))))));
}

const legend = () => h("ul", "legend",
  h("li", {}, h("span", { class: "cell", style: "--heat: 80%" }, "+"), "helps"),
  h("li", {}, h("span", { class: "cell", style: "--heat: 0%" }, "0"), "adds nothing, or misleads"),
  h("li", {}, h("span", "cell provisional", signs.provisional), "provisional: few outcomes so far"),
  h("li", {}, h("span", "cell archived", signs.archived), "archived: not bought for 30 days"));

/** @param {Ops["explain"][1]} explained @param {string | null} picked */
const reasons = ({ seller, name, held, domains }, picked) => [
  h("p", "spread", agent(name, seller), link("trust", "Close")),
  held && notice("warn", prose(held)),
  domains.filter((d) => !picked || d.domain === picked).map((d) => h("div", "stack",
    h("p", {}, tag(d.domain), " ", tag(d.stage), " ", d.bought ? badge("good", "Would buy") : badge("plain", "Would not buy")),
    h("p", {}, d.why),
    h("dl", "facts", [
      ["Gain", `${signed(d.gain)} ±${brier(d.error)}`], ["Answers scored", d.answers], ["Paid and missed", d.misses], ["Scores on chain", d.public_answers], ["Spent", usdc(d.spent)],
    ].map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)])))),
];
