// Parts of a page that follow the chain.

import { news } from "./client.js";
import { h, nodesOf, patch } from "./dom.js";
import { failure } from "./parts.js";

const loading = () => h("p", "loading", "Loading…");

/** Calls work now and as blocks come, never twice at once. @param {AbortSignal} signal @param {() => Promise<void>} work @param {number} seconds */
export function repeat(signal, work, seconds) {
  let due = 0;
  const run = async () => {
    if (performance.now() < due) return;
    due = Infinity;
    await work();
    due = performance.now() + seconds * 1000;
  };
  news.addEventListener("beat", run, { signal });
  news.addEventListener("spent", () => { due = due === Infinity ? due : 0; run(); }, { signal });
  run();
}

/** @param {AbortSignal} signal ends with the visit @returns {Pick<Page, "live" | "once">} */
export function partsFor(signal) {
  return {
    live(load, draw, seconds = 1) {
      const trouble = h("div"), body = h("div", "stack", loading());
      repeat(signal, async () => {
        try {
          patch(body, draw(await load()));
          patch(trouble, null);
        } catch (error) {
          body.querySelector(":scope > .loading")?.remove();
          patch(trouble, failure(error));
        }
      }, seconds);
      return h("div", "stack", trouble, body);
    },
    once(load, draw) {
      const body = h("div", "stack", loading());
      load().then(draw).catch(failure).then((content) => body.replaceChildren(...nodesOf(content)));
      return body;
    },
  };
}
