// What several pages show alike.

import { session, to } from "./client.js";
import { h } from "./dom.js";
import { brief, capital, relative } from "./format.js";

/** @param {Content} title @param {Content} lead @param {Content} [above] */
export const heading = (title, lead, above) =>
  h("div", "heading", above && h("p", "above", above), h("h1", { tabindex: -1 }, title), lead && h("p", "lead", lead));

/** @param {string} path @param {Content} text @param {Record<string, string | undefined>} [query] */
export const link = (path, text, query) => h("a", { href: to(path, query) }, text);

/** @param {string} title @param {Content} hint @param {Content[]} content */
export const card = (title, hint, ...content) => h("section", "card", h("h2", {}, title), hint && h("p", "hint", hint), content);

/** @param {Content[]} content */
export const beside = (...content) => h("div", "beside", content);

/** Our own words, with `commands` set as such. @param {string} text */
export const prose = (text) => text.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part));

/** @param {string} title @param {Content[]} advice */
export const empty = (title, ...advice) => h("div", "empty", h("strong", {}, title), h("p", {}, advice));

/** @type {Record<Tone, string>} */
const marks = { good: "✓", bad: "✕", warn: "!", plain: "–" };

/** @param {Tone} tone */
export const mark = (tone) => h("span", { class: `mark ${tone}`, "aria-hidden": "true" }, marks[tone]);

/** A state in words, with a sign beside its colour. @param {Tone} tone @param {string} text */
export const badge = (tone, text) => h("span", `badge ${tone}`, mark(tone), text);

/** @param {string | undefined} text */
export const tag = (text) => text && h("span", "tag", text);

/** @param {Tone} tone @param {Content[]} content */
export const notice = (tone, ...content) => h("div", `notice ${tone}`, mark(tone), h("div", {}, content));

/** It may quote a peer, so it is not prose. @param {unknown} error */
export const failure = (error) => h("div", { role: "alert" }, notice("bad", capital(error instanceof Error ? error.message : String(error))));

/** @param {([string, Content, Content?] | false)[]} figures each a label, a value and a remark */
export const tiles = (...figures) =>
  h("dl", "tiles", figures.map((f) => f && h("div", {}, h("dt", {}, f[0]), h("dd", "figure", f[1]), f[2] && h("dd", "hint", f[2]))));

/** @param {string} figure @param {string} name */
export const unit = (figure, name = "USDC") => [figure, " ", h("small", {}, name)];

/** Anyone can take any name, so the address goes with it. @param {string | undefined} name @param {Address} address */
export const named = (name, address) => h("span", "named", name?.trim() && [h("bdi", {}, name), " "], h("span", { class: "hash", title: address }, brief(address)));

/** @param {string | undefined} name @param {Address} address */
export const agent = (name, address) => h("a", { class: "agent", href: to(`agent/${address}`) }, named(name, address));

/** @param {Time} time */
export const when = (time) => h("time", { datetime: time, title: new Date(time).toLocaleString() }, relative(time));

/** @param {"tx" | "address"} kind @param {string} hash */
export function explored(kind, hash) {
  const { explorer } = session.self;
  return explorer
    ? h("a", { class: "hash", href: `${explorer}/${kind}/${hash}`, target: "_blank", rel: "noreferrer", title: hash }, brief(hash), " ↗")
    : h("span", { class: "hash", title: hash }, brief(hash));
}

/** On a phone each row becomes a block, with its lead on top. @template T @param {Column<T>[]} columns @param {T[]} rows */
export const table = (columns, rows) => h("table", "rows",
  h("thead", {}, h("tr", {}, columns.map((c) => h("th", { scope: "col", class: c.kind, title: c.hint }, c.name)))),
  h("tbody", {}, rows.map((row, i) => h("tr", {}, columns.map((c) => h("td", { class: c.kind, "data-name": c.name }, c.cell(row, i)))))));

/** Links that set one parameter. @param {Page} page @param {string} path @param {string} name @param {[string, string][]} choices values and labels */
export const chips = (page, path, name, choices) => h("nav", { class: "chips", "aria-label": capital(name) }, choices.map(([value, label]) =>
  h("a", { href: to(path, { [name]: value }), "aria-current": (page.query.get(name) ?? "") === value && "true" }, label)));

/** @param {Page} page @param {string} path @param {string[]} domains */
export const domainChips = (page, path, domains) =>
  domains.length > 0 && chips(page, path, "domain", [["", "All domains"], ...domains.map((d) => /** @type {[string, string]} */ ([d, d]))]);

/** @param {Page} page @param {string} path @param {string | undefined} older */
export function pager(page, path, older) {
  const kept = Object.fromEntries(page.query);
  return (older || kept.before) && h("nav", { class: "pager", "aria-label": "Older and newer" },
    kept.before && link(path, "← Newest", { ...kept, before: undefined }), older && link(path, "Older →", { ...kept, before: older }));
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export const field = (label, control, hint) => h("label", "field", h("span", {}, label), control, hint && h("small", {}, hint));

/** @param {Claim[] | undefined} claims */
export const cited = (claims) => claims && h("ol", "claims", claims.map((c) =>
  h("li", {}, c.claim, " ", c.cites?.map((n) => h("span", { class: "cite", title: `Evidence ${n}` }, `E${n}`)))));

/** @type {Record<Check["result"], [Tone, string, string]>} */
const results = {
  pass: ["good", "Pass", "The record is genuine."],
  fail: ["bad", "Fail", "The record does not verify."],
  unknown: ["warn", "Unknown", "Cannot tell. Something that a check needs could not be had."],
  skipped: ["plain", "Skipped", ""],
};

/** @param {Proof} proof */
export const checks = (proof) => h("div", { class: "stack proof", "data-result": proof.result },
  notice(results[proof.result][0], h("strong", {}, results[proof.result][2])),
  h("ul", "checks", proof.checks.map((c) => h("li", {}, badge(results[c.result][0], results[c.result][1]), h("strong", {}, c.name), h("span", {}, c.detail)))));
