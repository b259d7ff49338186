// A purchase, step by step. Nothing is signed until its price has been seen, and then no more than that.

import { call, news, session } from "./client.js";
import { h, nodesOf } from "./dom.js";
import { usdc } from "./format.js";
import { agent, checks, failure, link } from "./parts.js";

/**
 * @template {Deal} D
 * @typedef {object} Wish
 * @property {(terms: Buying, as: Address) => Promise<D>} buy what the form held when it was sent
 * @property {(bought: D) => Content} show
 */

/**
 * Makes a form buy, and gives the list on which its steps appear.
 * @template {Deal} D
 * @param {HTMLFormElement} form @param {(data: FormData) => Wish<D>} read
 */
export function purchase(form, read) {
  const steps = h("ol", { class: "steps", "aria-live": "polite" }), as = session.self.address;
  const titles = ["Get a quote", "Pay, and take the answer", "Check the proof"];
  const reset = () => steps.replaceChildren(...titles.map((title) => h("li", { tabindex: -1 }, h("h3", {}, title), h("div", "stack"))));

  /** @template T @param {number} i @param {string} doing @param {() => Promise<T>} work @param {(result: T) => Content} show */
  async function step(i, doing, work, show) {
    const item = steps.children[i], put = (/** @type {string} */ state, /** @type {Content} */ content) => {
      item.className = state;
      item.lastElementChild?.replaceChildren(...nodesOf(content));
    };
    put("doing", h("p", "loading", doing));
    if (item instanceof HTMLElement) item.focus({ preventScroll: true });
    form.inert = true;
    try {
      const result = await work();
      put("done", show(result));
      return result;
    } catch (error) {
      put("failed", failure(error));
    } finally {
      form.inert = false;
    }
  }

  /** @param {Wish<D>} wish @param {D} quote */
  async function pay(wish, quote) {
    const bought = await step(1, "Signing the payment, and waiting for the seller…", () => wish.buy({ from: quote.seller, max_price: quote.price }, as), (deal) => [
      h("p", {}, deal.repeat ? "Nothing more was paid." : ["Paid ", h("strong", {}, usdc(deal.price)), "."], " ", deal.receipt && link("verify", "The seller's receipt", { record: deal.receipt })),
      wish.show(deal),
    ]);
    news.dispatchEvent(new Event("spent"));
    if (!bought) return;
    await step(2, "Checking signatures and the chain…", () => call("verify", { pasted: bought.record }, as), (proof) =>
      [checks(proof), h("p", {}, "Its record is ", link("verify", h("span", "hash", bought.record), { record: bought.record }))]);
  }

  form.addEventListener("input", reset);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    reset();
    const wish = read(new FormData(form));
    const quote = await step(0, "Asking for the price…", () => wish.buy({ dry_run: true }, as), (deal) => [
      h("p", {}, agent(deal.name, deal.seller), deal.repeat ? " was already paid " : " asks ", h("strong", {}, usdc(deal.price)), "."), deal.why && h("p", "hint", deal.why),
    ]);
    if (!quote) return;
    const button = h("button", { type: "button", class: "primary" }, quote.repeat ? "Fetch it again" : `Pay ${usdc(quote.price)}`);
    button.addEventListener("click", () => pay(wish, quote), { once: true });
    steps.children[1].lastElementChild?.append(h("p", {}, button), h("p", { class: "hint", hidden: !quote.repeat }, "That costs nothing more, unless the earlier purchase has lapsed."));
    button.focus();
  });
  reset();
  return steps;
}
