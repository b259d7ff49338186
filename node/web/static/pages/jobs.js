import { chances, meter } from "../charts.js";
import { call, session } from "../client.js";
import { h } from "../dom.js";
import { about, brier, capital, count, usdc } from "../format.js";
import { agent, badge, beside, card, empty, heading, link, notice, prose, table, tag, tiles, unit, when } from "../parts.js";

/** Each phase's tone, and its meaning. @type {Record<Phase, [Tone, string]>} */
const phases = {
  opening: ["plain", "The fee is not in the escrow yet."],
  funded: ["plain", "The fee is in escrow, and awaits the broker's bond."],
  working: ["plain", "The bond is in, the route is sealed, and the broker is buying."],
  delivered: ["plain", "The answers are delivered. The bond stays until their questions are decided."],
  kept: ["good", "The promise was kept, and the bond goes back to the broker."],
  short: ["warn", "The answers scored worse than promised, so the bond pays the client the shortfall."],
  void: ["plain", "Every question was void, so the bond goes back to the broker."],
  forfeited: ["bad", "The broker was silent, so the client gets the whole bond."],
  cancelled: ["bad", "It was never bonded, so the fee goes back to the client."],
};

/** @param {Job} j */
const phase = (j) => badge(phases[j.phase][0], capital(j.phase));

/** @param {Page} page */
export const jobsPage = (page) => [
  heading("Jobs", "A broker bonds a promise on its answers' score, and a contract decides whether it was kept."),
  page.live(() => call("jobs", { limit: 50 }), ({ jobs }) => {
    const broker = session.views.nodes.find((node) => node.role === "broker" && node !== session.self);
    return jobs.length ? card("The latest", null, table([
      { name: "Job", kind: "lead", cell: (j) => [link(`job/${j.job}`, h("bdi", {}, j.answers[0]?.text)), h("small", "under", count(j.answers.length, "question"), " · ", when(j.started))] },
      { name: "Phase", cell: phase },
      { name: "With", cell: (j) => agent(j.name, j.peer) },
      { name: "Promised", kind: "number", cell: (j) => brier(j.promise.brier) },
      { name: "Scored", kind: "number", cell: (j) => (j.score === undefined ? "–" : brier(j.score)) },
      { name: "Fee", kind: "number", cell: (j) => usdc(j.promise.fee) },
    ], jobs)) : empty("This node has had no job.", prose("`credence hire --domain DOMAIN` gets brokers' quotes, and takes the best."),
      broker && [" Or look ", link("jobs", ["through the eyes of ", h("bdi", {}, broker.name)], { as: broker.address }), ", a broker."]);
  }, 2),
];

/** @param {Page} page */
export const jobPage = (page) => page.live(() => call("jobs", { job: page.id, limit: 1 }), ({ jobs: [j] }) => [
  heading(`A job of ${count(j.answers.length, "question")}`, [
    j.side === "sold" ? "For " : "By ", agent(j.name, j.peer), ", begun ", when(j.started), " · ", link("verify", "Verify", { record: j.job }),
  ], link("jobs", "← Jobs")),
  j.problem && notice("warn", j.problem),
  card("Progress", null, progress(j), h("p", {}, phases[j.phase][1])),
  tiles(
    ["Promised Brier", brier(j.promise.brier), "at most, on average"],
    ["Scored", j.score === undefined ? "–" : brier(j.score), j.score === undefined ? "once the outcomes are in" : "by the contract"],
    ["Fee", unit(about(j.promise.fee)), j.side === "sold" ? `its answers cost ${usdc(j.spent)}` : Number(j.fee) ? "released to the broker" : "not released"],
    ["Bond", unit(about(j.promise.bond)), [meter(Number(j.shortfall), Number(j.promise.bond)), `${usdc(j.shortfall)} of it is the client's`]]),
  beside(
    card("The stream", "Each call to a provider, in order.", j.calls.length ? h("ul", "exhibits", j.calls.map((c, i) => {
      const answer = j.answers[c.question], answered = c.result === "answered";
      return h("li", {}, h("span", "cite", i + 1), h("div", {},
        h("p", {}, agent(j.names[c.provider], c.provider), " ", badge(answered ? "good" : "bad", capital(c.result)), " ", h("small", {}, `${c.milliseconds} ms`)),
        h("p", {}, h("bdi", {}, answer.text)), answered && answer.signed && answer.probabilities && chances(answer.outcomes, answer.probabilities)));
    })) : empty("No call yet.", "Answers appear here as they come.")),
    card("The route", "Whom the broker would ask, and in what order.", j.route ? j.route.map((leg) =>
      [h("p", {}, tag(leg.domain)), h("ol", "claims", leg.providers.map((p) => h("li", {}, agent(j.names[p], p))))]) : empty("Not opened.", "It is sealed with the bond, and the contract opens it after the outcomes."))),
  unsigned(j),
]);

/** The answers on chain that no provider is known to have given. @param {Job} j */
function unsigned(j) {
  const items = j.answers.flatMap((a) => (a.probabilities && !a.signed ? [h("li", {}, h("span", "cite", "!"), h("div", {}, h("p", {}, h("bdi", {}, a.text)), chances(a.outcomes, a.probabilities)))] : []));
  return items.length > 0 && card("Only the broker's word", "These are what the contract scores. This node has seen no provider's signature for them.", h("ul", "exhibits", items));
}

/** @param {Job} j */
function progress(j) {
  /** @type {Phase[]} */
  const usual = ["opening", "funded", "working", "delivered"];
  const reached = usual.includes(j.phase) ? usual.indexOf(j.phase) : { cancelled: 1, forfeited: 3 }[String(j.phase)] ?? 4;
  const names = usual.includes(j.phase) ? [...usual, "scored"] : [...usual.slice(0, reached), j.phase];
  return h("ol", "progress", names.map((name, i) => h("li", { class: i <= reached && "reached", "aria-current": i === reached && "step" }, capital(name))));
}
