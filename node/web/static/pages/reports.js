import { meter } from "../charts.js";
import { call } from "../client.js";
import { h } from "../dom.js";
import { brief, capital, usdc } from "../format.js";
import { agent, badge, beside, card, cited, empty, field, heading, link, pager, prose, table, tag, tiles, unit, when } from "../parts.js";
import { purchase } from "../purchase.js";

/** @param {Page} page */
export const reportsPage = (page) => [
  heading("Reports", "A pundit's research, in which every reason cites evidence that anyone can check."),
  page.once(() => call("market", {}), (sellers) => (sellers.some((s) => s.prices?.report) ? ordering()
    : empty("Nobody is selling reports.", prose("Only a pundit with a language model does. To run one, add `[llm]` to its config.")))),
  page.live(() => call("feed", { service: "report", limit: 20, before: page.query.get("before") ?? undefined }), ({ rows, older }) =>
    (rows.length > 0 || older || page.query.has("before")) && card("Bought and sold", null, rows.length ? table([
      { name: "Topic", kind: "lead", cell: (r) => (r.record ? link(`report/${r.record}`, h("bdi", {}, r.about)) : [h("bdi", {}, r.about), " ", tag("not delivered")]) },
      { name: "With", cell: (r) => agent(r.name, r.peer) },
      { name: "Price", kind: "number", cell: (r) => usdc(r.amount) },
      { name: "When", kind: "number", cell: (r) => when(r.time) },
    ], rows) : h("p", "hint", "None among these payments."), pager(page, "reports", older)), 5),
];

function ordering() {
  const form = h("form", "stack", field("Topic", h("input", { name: "topic", required: true })),
    field("Looking for", h("select", { name: "mode" }, [["risk", "Risk"], ["alpha", "Alpha"], ["dao", "A DAO's view"]].map(([value, label]) => h("option", { value }, label)))),
    h("p", {}, h("button", "primary", "Get a quote")));
  return beside(card("Order a report", null, form), card("The purchase", null, purchase(form, (data) => ({
    buy: (terms, as) => call("report", { topic: String(data.get("topic")), mode: String(data.get("mode")), ...terms }, as),
    show: (deal) => h("p", {}, link(`report/${deal.record}`, "Read the report")),
  }))));
}

/** @param {Page} page */
export const reportPage = (page) => page.once(() => call("read-report", page.id), (r) => [
  heading(h("bdi", {}, r.topic), ["By ", agent(r.name, r.author), " with ", h("bdi", {}, r.model), ", ", when(r.issued), " · ", link("verify", "Verify", { record: r.record })], link("reports", "← Reports")),
  tiles(["Verdict", capital(r.verdict.toLowerCase()), `in ${r.mode} mode`], ["Risk", unit(`${r.risk}`, "of 100"), meter(r.risk, 100)], ["Alpha", unit(`${r.alpha}`, "of 100"), meter(r.alpha, 100)]),
  beside(
    card("Reasons", null, cited(r.reasons)),
    card("Evidence", "Each call that the pundit made, as it recorded it.", h("ul", "exhibits", r.calls.map((c, i) => h("li", {}, h("span", "cite", `E${i + 1}`), h("div", {},
      h("p", {}, h("strong", {}, h("bdi", {}, c.source)), " ", tag(c.kind), " ", badge(/** @type {const} */ ({ ok: "good", empty: "plain", failed: "bad" })[c.status], capital(c.status)), " ", h("small", {}, `${c.milliseconds} ms`)),
      h("details", {}, h("summary", {}, "What it was asked"), h("pre", {}, c.input)),
      h("details", { open: c.output.length < 400 }, h("summary", {}, "What it said ", h("span", "hash", brief(c.output_hash))), h("pre", {}, c.output)))))))),
]);
