import { chances, meter } from "../charts.js";
import { call } from "../client.js";
import { h, patch } from "../dom.js";
import { capital, count, percent, usdc } from "../format.js";
import { agent, badge, beside, card, cited, empty, field, heading, link, mark, pager, prose, table, tag, when } from "../parts.js";
import { purchase } from "../purchase.js";

/** @param {Ruling} ruling */
const gateOf = ({ gate }) => /** @type {const} */ ({
  BLOCK: ["bad", "Blocked", "The gate is shut: no money may follow this."],
  REVIEW: ["warn", "Needs review", "The gate is shut until its open issues are dealt with."],
  ALLOW_PAPER: ["good", "Allowed on paper", "The gate is open for a paper trade."],
  ENDORSE: ["good", "Endorsed", "The gate is open."],
})[gate];

/** @param {Ruling} ruling */
const gate = (ruling) => badge(gateOf(ruling)[0], gateOf(ruling)[1]);

/** @param {Page} page */
export const verdictsPage = (page) => [
  heading("Verdicts", "A sentinel's paid second opinion, between reasoning and money."),
  page.once(() => call("questions", {}), submitting),
  page.live(() => call("feed", { service: "verdict", limit: 20, before: page.query.get("before") ?? undefined }), ({ rows, older }) =>
    card("Bought and sold", null, rows.length ? table([
      { name: "Question", kind: "lead", cell: (r) => (r.record ? link(`verdict/${r.record}`, h("bdi", {}, r.about || "A verdict")) : h("bdi", {}, r.about)) },
      { name: "Gate", cell: (r) => (r.ruling ? gate(r.ruling) : "not delivered") },
      { name: "Score", kind: "number", cell: (r) => r.ruling?.score ?? "–" },
      { name: "With", cell: (r) => agent(r.name, r.peer) },
      { name: "When", kind: "number", cell: (r) => when(r.time) },
    ], rows) : empty(older ? "None among these payments." : "None yet.", "Submit a trade above. No trade is made: you pay only for the verdict."), pager(page, "verdicts", older)), 3),
];

/** @param {Question[]} questions */
function submitting(questions) {
  const market = h("select", { name: "question" }, questions.map((q) => h("option", { value: q.id }, q.text)), h("option", { value: "" }, "A market on Polymarket…"));
  const url = h("input", { name: "url", type: "url", required: true, placeholder: "https://polymarket.com/event/…" }), address = field("The market's URL", url);
  const sides = h("datalist", { id: "sides" }), side = h("input", { name: "side", list: "sides", required: true, autocomplete: "off" });
  const fraction = (/** @type {string} */ name, /** @type {boolean} */ required) => h("input", { name, required, type: "number", min: 0.0001, max: 0.9999, step: 0.0001 });
  const amount = (/** @type {string} */ name, value = "") => h("input", { name, value, type: "number", required: true, min: 0.01, max: 1e9, step: 0.01 });
  const picked = () => {
    const outcomes = questions.find((q) => q.id === market.value)?.outcomes ?? ["yes", "no"];
    address.hidden = url.disabled = market.value !== "";
    side.placeholder = outcomes.join(", ");
    patch(sides, outcomes.map((value) => h("option", { value })));
  };
  market.addEventListener("change", picked);
  picked();
  const form = h("form", "stack", field("Question", market), address,
    h("div", "fields", field("Side", side), sides, field("Price of a share", fraction("price", true), "Between 0 and 1"),
      field("Size in USDC", amount("size")), field("Your probability", fraction("chance", false), "Optional; between 0 and 1"),
      field("Bankroll in USDC", amount("bankroll", "100"), "All that you trade with")),
    field("Why", h("textarea", { name: "why", required: true, rows: 3 })), h("p", {}, h("button", "primary", "Get a quote")));
  return beside(card("Submit a trade for review", null, form), card("The purchase", null, purchase(form, (data) => {
    const text = (/** @type {string} */ name) => String(data.get(name) ?? ""), scaled = (/** @type {string} */ name, /** @type {number} */ by) => Math.round(Number(text(name)) * by);
    return {
      buy: (terms, as) => call("review", {
        market: text("question") || text("url"), side: text("side"), why: text("why"), price: scaled("price", 1e4), chance: scaled("chance", 1e4),
        size: `${scaled("size", 1e6)}`, bankroll: `${scaled("bankroll", 1e6)}`, ...terms,
      }, as),
      show: (deal) => h("p", {}, gate(/** @type {Deal & Ruling} */ (deal)), " ", link(`verdict/${deal.record}`, "Read the verdict")),
    };
  })));
}

/** @param {Page} page */
export const verdictPage = (page) => page.once(() => Promise.all([call("read-verdict", page.id), call("market", {})]), ([v, sellers]) => {
  const [tone, name, meaning] = gateOf(v);
  return [
    heading(h("bdi", {}, v.case?.question ?? "A verdict"), ["By ", agent(v.name, v.author), ", ", when(v.issued), " · ", link("verify", "Verify", { record: v.record })], link("verdicts", "← Verdicts")),
    h("section", { class: `gate ${tone}`, "aria-label": "The gate" },
      mark(tone), h("div", {}, h("h2", {}, name), h("p", {}, meaning)), h("div", "score", h("p", {}, h("span", "figure", v.score), ` of 100 · ${v.label}`), meter(v.score, 100))),
    beside(
      card("The reasoning", null, v.case ? reasoning(v.case, sellers) : empty("It is private.", "Only the verdict's buyer and its sentinel have it.")),
      card("The challenges", v.ledger && `Round ${v.ledger.round}, by rules${v.ledger.model ? ` and by ${v.ledger.model}` : " alone"}.`, v.ledger ? challenges(v.ledger, v.case)
        : empty("They are private.", prose("The verdict's buyer can show them to anyone, with `credence publish`.")))),
  ];
});

/** @param {Case} c @param {Seller[]} sellers */
const reasoning = (c, sellers) => [
  c.trade && h("p", "trade", "Buy ", h("strong", {}, h("bdi", {}, c.outcomes[c.trade.outcome - 1])), ` at up to ${percent(c.trade.price)}, for ${usdc(c.trade.size)} of a bankroll of ${usdc(c.trade.bankroll)}.`),
  c.probabilities && chances(c.outcomes, c.probabilities), c.why && h("blockquote", {}, c.why),
  c.steps && [h("h3", {}, "Steps"), cited(c.steps)],
  h("h3", {}, "Evidence"), c.evidence ? h("ul", "exhibits", c.evidence.map((e, i) => h("li", {}, h("span", "cite", `E${i + 1}`), h("div", {},
    e.supplier && agent(sellers.find((s) => s.agent === e.supplier)?.name, e.supplier), !e.genuine && badge("bad", "False"), e.text && h("p", {}, e.text),
    e.probabilities && h("p", "hint", h("bdi", {}, e.probabilities.map((p, k) => `${c.outcomes[k]} ${percent(p)}`).join(" · "))))))) : h("p", "hint", "It brought none."),
];

/** @param {NonNullable<Verdict["ledger"]>} ledger @param {Case | undefined} c */
function challenges({ issues, independent, model }, c) {
  const tones = /** @type {const} */ ({ blocking: "bad", material: "warn", minor: "plain" });
  return [
    independent && [h("h3", {}, "What the sentinel's own evidence says"), chances(c?.outcomes ?? [], independent)],
    h("h3", {}, `Issue ledger: ${count(issues?.length ?? 0, "issue")}`),
    issues?.length ? h("ol", "issues", issues.map((issue) => h("li", {},
      h("p", {}, issue.status === "resolved" ? badge("good", `${capital(issue.severity)}, resolved`) : badge(tones[issue.severity], `${capital(issue.severity)}, ${issue.status}`), " ",
        tag(issue.type.replace("_", " ")), " ", h("small", {}, issue.rule ? "proved by rule" : "raised by the model")),
      h("p", {}, issue.text), issue.reply && h("blockquote", {}, h("strong", {}, "Reply: "), issue.reply),
      issue.receipt && h("blockquote", {}, issue.receipt.excerpt, h("small", "under", `${issue.receipt.tool} · ${issue.receipt.url} · ${issue.receipt.content}`)))))
      : h("p", "hint", "It found nothing to raise.", !model && " Rules alone give at most 75; more takes a model's attack."),
  ];
}
