import { call, to } from "../client.js";
import { h } from "../dom.js";
import { card, checks, empty, field, heading, link, prose } from "../parts.js";

/** @param {Page} page */
export function verifyPage(page) {
  const given = page.query.get("record") ?? "", result = h("div", { "aria-live": "polite" });
  const input = h("textarea", { name: "record", rows: 3, required: true, spellcheck: "false", class: "hash", placeholder: "bafkrei…" }, given);
  const form = h("form", "stack", field("A CID, or a whole record", input), h("p", {}, h("button", "primary", "Verify")));
  const check = (/** @type {string} */ pasted) => result.replaceChildren(page.once(() => call("verify", { pasted }), (proof) =>
    card(proof.kind ? `The ${proof.kind}` : "The result", [
      proof.record && h("span", "hash", proof.record), (proof.kind === "verdict" || proof.kind === "report") && proof.result !== "fail" && [" · ", link(`${proof.kind}/${proof.record}`, "Read it")],
    ], checks(proof))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const pasted = input.value.trim();
    history.replaceState(null, "", to("verify", { record: pasted.startsWith("{") ? undefined : pasted })); // a record itself may be private
    check(pasted);
  });
  if (given) check(given);
  else result.append(empty("Any record will do.", prose("A forecast, evidence, a receipt, a verdict, a report or a job. `credence export CID` prints one: change a digit of it, and see which check fails.")));
  return [heading("Verify", "Check a record against its signatures and the chain. It takes nobody's word."), h("section", "card", form), result];
}
