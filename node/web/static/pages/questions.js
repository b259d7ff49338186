import { chances } from "../charts.js";
import { call, session } from "../client.js";
import { h } from "../dom.js";
import { count, secondsTo, staked, usdc } from "../format.js";
import { agent, beside, card, domainChips, empty, field, heading, link, notice, prose, table, tag, when } from "../parts.js";
import { purchase } from "../purchase.js";

const listed = 200;

/** Those who sell on a question, pundits first, each with its price. @param {Seller[]} sellers @param {Question} q */
function sellingOn(sellers, q) {
  const covers = (/** @type {string} */ domain) => q.domain === domain || q.domain.startsWith(`${domain}/`);
  return sellers.flatMap((s) => {
    const price = s.prices?.opinion ?? s.prices?.evidence;
    return price && (!s.domains.length || s.domains.some(covers)) ? [{ ...s, price }] : [];
  }).sort((a, b) => b.role.localeCompare(a.role) || Number(a.price) - Number(b.price) || (a.agent < b.agent ? -1 : 1));
}

const load = () => Promise.all([call("questions", {}), call("market", {})]);

/** @param {Page} page */
export function questionsPage(page) {
  const domain = page.query.get("domain");
  return [
    heading("Questions", "What is open, and who sells on it."),
    page.live(load, ([all, sellers]) => {
      if (!all.length) return empty("No question is open.", prose("They come from the publishers that this node follows. `credence follow` lists those, and adds one."));
      const questions = all.filter((q) => !domain || q.domain === domain), domains = [...new Set(all.map((q) => q.domain))].sort();
      /** @type {Record<string, ReturnType<typeof sellingOn>>} */
      const byDomain = Object.create(null);
      const offered = (/** @type {Question} */ q, /** @type {Role} */ role) => {
        const some = (byDomain[q.domain] ??= sellingOn(sellers, q)).filter((s) => s.role === role);
        return some.length ? [count(some.length, role), h("small", "under", `from ${usdc(some[0].price)}`)] : "none";
      };
      return [
        (domains.length > 1 || domain) && domainChips(page, "questions", domains),
        card(count(questions.length, "open question"), questions.length > listed ? `The ${listed} that close last.` : "Pick one to see its sellers, and to buy.", table([
          { name: "Question", kind: "lead", cell: (q) => [link(`question/${q.id}`, h("bdi", {}, q.text)), h("small", "under", tag(q.domain), " ", h("bdi", {}, q.outcomes.join(" · ")))] },
          { name: "Opinions", cell: (q) => offered(q, "pundit") },
          { name: "Evidence", cell: (q) => offered(q, "informant") },
          { name: "Closes", kind: "number", cell: (q) => when(q.closes) },
        ], questions.slice(0, listed))),
      ];
    }),
  ];
}

/** @param {Page} page */
export const questionPage = (page) => page.once(load, ([questions, all]) => {
  const q = questions.find((other) => other.id === page.id), back = link("questions", "← Questions");
  if (!q) return [heading("This question is not open", null, back), empty("It has closed, or this node does not follow its publisher.", link("verify", "See how it stands on chain", { record: page.id }))];
  const sellers = sellingOn(all, q);
  return [
    heading(h("bdi", {}, q.text), [tag(q.domain), " ", h("bdi", {}, q.outcomes.join(" · "))], back),
    page.live(async () => q, () => h("p", "hint", secondsTo(q.closes) > 0 ? "Closes " : "Closed ", when(q.closes), " · published by ", agent(all.find((s) => s.agent === q.publisher)?.name, q.publisher))),
    beside(
      card("Ask", null, session.views.private ? asking(page, q, sellers) : empty("Only the node's operator can buy here.", prose("To buy from a node of your own, run `credence ask`."))),
      card("Who sells on it", ["A pundit sells an opinion that it has sealed. An informant sells what one source says.", sellers.length > listed && ` These are ${listed} of ${sellers.length}.`], sellers.length ? table([
        { name: "Seller", kind: "lead", cell: (s) => [agent(s.name, s.agent), " ", tag(s.role)] },
        { name: "Price", kind: "number", cell: (s) => usdc(s.price) },
        { name: "Offers to stake", kind: "number", cell: (s) => staked(s.stake) },
      ], sellers.slice(0, listed)) : empty("Nobody yet.", "A seller appears here once its offer covers this domain."))),
  ];
});

/** @param {Page} page @param {Question} q @param {ReturnType<typeof sellingOn>} sellers */
function asking(page, q, sellers) {
  const form = h("form", "inline",
    field("Buy from", h("select", { name: "from" }, h("option", { value: "" }, "The pundit of best value"),
      sellers.filter((s) => s.agent !== session.self.address).slice(0, listed).map((s) => h("option", { value: s.agent }, `${s.name} (${s.agent.slice(0, 6)}), ${s.role}`)))),
    h("button", "primary", "Get a quote"));
  const earlier = page.live(() => call("feed", { side: "bought", limit: 200 }), ({ rows }) => {
    form.hidden = secondsTo(q.closes) <= 0;
    return [form.hidden && notice("plain", "This question has closed, so nothing more is sold on it."), rows.filter((r) => r.question === q.id && r.record).slice(0, 5).map((r) =>
      h("p", "hint", `You bought ${r.service} from `, agent(r.name, r.peer), " ", when(r.time), " · ", link("verify", "Its proof", { record: r.record })))];
  });
  return [earlier, form, purchase(form, (data) => ({
    buy: async (terms, as) => {
      if (secondsTo(q.closes) <= 0) throw new Error("This question has closed, and nothing was paid.");
      return call("ask", { question: q.id, from: String(data.get("from")), ...terms }, as);
    },
    show: (/** @type {Answer} */ answer) => h("div", "answer",
      chances(q.outcomes, answer.probabilities), answer.reason && h("blockquote", {}, answer.reason),
      answer.stake && h("p", "hint", `${usdc(answer.stake)} is staked on it. If it scores worse than an even guess, that refunds its buyers.`)),
  }))];
}
