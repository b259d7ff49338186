// Charts. Each says in words what it draws.

import { h, svg } from "./dom.js";
import { about, brier, count, percent, relative, signed, usdc } from "./format.js";

/** @param {number} part @param {number} whole */
const share = (part, whole) => `${(100 * Math.min(Math.max(part / (whole || 1), 0), 1)).toFixed(2)}%`;

/** @param {number} part @param {number} whole */
export const meter = (part, whole) => h("span", { class: "meter", "aria-hidden": "true" }, h("i", { style: `width: ${share(part, whole)}` }));

/** @param {string[]} outcomes @param {BasisPoints[]} probabilities @param {number} [happened] from 1 */
export const chances = (outcomes, probabilities, happened) => h("ul", "chances", probabilities.map((p, i) =>
  h("li", i + 1 === happened ? "happened" : "", h("span", {}, h("bdi", {}, outcomes[i] ?? i + 1), i + 1 === happened && " ✓"), meter(p, 10_000), h("b", {}, percent(p)))));

/** An estimate with its error, about zero. @param {number} value @param {number} error @param {number} reach of either end */
export function interval(value, error, reach) {
  const at = (/** @type {number} */ x) => share(x + reach, 2 * reach);
  return h("span", `interval ${value < 0 ? "below" : ""}`,
    h("span", { class: "track", "aria-hidden": "true" }, h("i", { style: `left: ${at(value - error)}; right: calc(100% - ${at(value + error)})` }), h("u", { style: `left: ${at(value)}` })),
    h("span", {}, h("b", {}, signed(value)), h("small", {}, ` ±${brier(error)}`)));
}

/** @param {Bin[]} bins */
export function calibration(bins) {
  const [left, top, side] = [48, 12, 260], most = Math.max(...bins.map((b) => b.count));
  const x = (/** @type {number} */ p) => left + (side * p) / 10_000, y = (/** @type {number} */ p) => top + side - (side * p) / 10_000;
  const words = (/** @type {Bin} */ b) => `said ${percent(b.said)}, happened ${percent(b.happened)}, of ${b.count}`;
  return svg("svg", { class: "chart square", viewBox: "0 0 328 316", role: "img", "aria-label": `Calibration: ${bins.map(words).join("; ")}` },
    [0, 2500, 5000, 7500, 10_000].map((p) => [
      svg("path", { class: "grid", d: `M${left} ${y(p)}h${side}M${x(p)} ${top}v${side}` }),
      svg("text", { x: left - 6, y: y(p) + 4, "text-anchor": "end" }, percent(p)), svg("text", { x: x(p), y: top + side + 18, "text-anchor": "middle" }, percent(p)),
    ]),
    svg("text", { x: x(5000), y: 311, "text-anchor": "middle" }, "It said"),
    svg("text", { transform: `translate(10 ${y(5000)}) rotate(-90)`, "text-anchor": "middle" }, "It happened"),
    svg("path", { class: "ideal", d: `M${x(0)} ${y(0)}L${x(10_000)} ${y(10_000)}` }),
    svg("polyline", { class: "line", points: bins.map((b) => `${x(b.said)},${y(b.happened)}`).join(" ") }),
    bins.map((b) => svg("circle", { class: "dot", cx: x(b.said), cy: y(b.happened), r: 3 + 6 * Math.sqrt(b.count / most) }, svg("title", {}, words(b)))));
}

/** A plot that stretches to any width, with its labels outside it. @param {string} words @param {string[]} ys top first @param {string[]} xs @param {Content[]} marks on 100 by 100 */
const plot = (words, ys, xs, ...marks) => h("div", { class: "plot", role: "img", "aria-label": words },
  h("div", "ys", ys.map((label) => h("span", {}, label))),
  svg("svg", { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }), marks),
  h("div", "xs", xs.map((label) => h("span", {}, label))));

/** @param {{value: number, title: string}[]} bars @param {{words: string, top: number, label: (value: number) => string, xs: string[], level?: number, least: number}} frame least is how many places there are */
export function columns(bars, { words, top, label, xs, level, least }) {
  const places = Math.max(bars.length, least), width = 100 / places, y = (/** @type {number} */ value) => 100 - (100 * value) / top;
  return plot(words, [top, top / 2, 0].map(label), xs,
    bars.map((b, i) => svg("rect", {
      class: level !== undefined && b.value > level ? "bar over" : "bar", x: (places - bars.length + i + 0.14) * width, width: 0.72 * width, y: y(b.value), height: 100 - y(b.value),
    }, svg("title", {}, b.title))),
    level !== undefined && svg("path", { class: "ideal", d: `M0 ${y(level)}H100` }));
}

/** A round number that is at least so high. @param {number} value */
export function ceiling(value) {
  const power = 10 ** Math.floor(Math.log10(value || 1));
  return power * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((step) => step * power >= value) ?? 10);
}

/** @param {Total[]} totals by day @param {"bought" | "sold"} side @param {Time} now @param {number} days */
function daily(totals, side, now, days) {
  const dates = Array.from({ length: days }, (_, i) => new Date(Date.parse(now) - (days - 1 - i) * 86_400_000).toISOString().slice(0, 10));
  const bars = dates.map((day) => Number(totals.find((t) => t.day === day)?.[side] ?? 0)).map((value, i) => ({ value, title: `${dates[i]}: ${usdc(value)}` }));
  const words = `USDC ${side} each day: ${bars.filter((b) => b.value).map((b) => b.title).join("; ")}`;
  return columns(bars, { words, top: ceiling(Math.max(...bars.map((b) => b.value))), label: about, xs: [dates[0], "today"], least: days });
}

/** What some payments add up to over time. @param {Row[]} rows newest first @param {Time} now */
function running(rows, now) {
  const paid = rows.filter((r) => r.state !== "unpaid").reverse(), total = paid.reduce((sum, r) => sum + Number(r.amount), 0), top = ceiling(total);
  const first = paid[0]?.time ?? now, start = Date.parse(first), span = Math.max(Date.parse(now) - start, 1);
  let sum = 0;
  const line = `M0 100${paid.map((r) => `H${Math.min((100 * (Date.parse(r.time) - start)) / span, 100)}V${100 - (100 * (sum += Number(r.amount))) / top}`).join("")}H100`;
  return plot(`${count(paid.length, "payment")} add up to ${usdc(total)}`, [top, top / 2, 0].map(about), [relative(first), "now"],
    svg("path", { class: "area", d: `${line}V100Z` }), svg("path", { class: "line", d: line }));
}

/** One side's money, payment by payment and day by day. @param {"bought" | "sold"} side @param {Row[]} rows @param {Total[]} totals @param {Time} now @param {number} days */
export const overTime = (side, rows, totals, now, days) => h("div", "beside",
  h("figure", {}, h("figcaption", {}, `Its latest ${count(rows.length, side === "sold" ? "sale" : "purchase")}, added up, in USDC`), running(rows, now)),
  h("figure", {}, h("figcaption", {}, "By day, in USDC"), daily(totals, side, now, days)));

/** @typedef {{from: Address, to: Address, amount: number}} Flow */

/** Payers on the left and payees on the right, joined by bands as wide as the money. @param {Flow[]} flows @param {(agent: Address) => string} nameOf */
export const sankey = (flows, nameOf) => h("div", { role: "img", "aria-label": "Who paid whom; the table below has the largest" },
  bandsAt({ name: "roomy", width: 820, margin: 190, letters: 14 }, flows, nameOf), bandsAt({ name: "cramped", width: 330, margin: 104, letters: 8 }, flows, nameOf));

/** @param {{name: string, width: number, margin: number, letters: number}} size @param {Flow[]} flows @param {(agent: Address) => string} nameOf */
function bandsAt({ name, width, margin, letters }, flows, nameOf) {
  const [gap, least, depth] = [8, 12, 260], total = flows.reduce((sum, f) => sum + f.amount, 0), thick = (/** @type {number} */ amount) => (depth * amount) / total;
  const side = (/** @type {"from" | "to"} */ end) => {
    /** @type {Map<Address, number>} */
    const sums = new Map();
    for (const f of flows) sums.set(f[end], (sums.get(f[end]) ?? 0) + f.amount);
    let y = gap;
    const posts = [...sums].sort((a, b) => b[1] - a[1]).map(([agent, amount]) => {
      const room = Math.max(thick(amount), least), post = { agent, amount, y: y + (room - thick(amount)) / 2, used: 0 };
      y += room + gap;
      return post;
    });
    return { posts, height: y, place: (/** @type {Flow} */ f) => posts.findIndex((p) => p.agent === f[end]) };
  };
  const [payers, payees] = [side("from"), side("to")], height = Math.max(payers.height, payees.height);
  for (const s of [payers, payees]) s.posts.forEach((p, i) => { p.y += ((height - s.height) * (i + 0.5)) / s.posts.length; });
  const bands = flows.toSorted((a, b) => payers.place(a) - payers.place(b) || payees.place(a) - payees.place(b)).map((f) => {
    const [a, b] = [payers, payees].map((s) => { const p = s.posts[s.place(f)]; return p.y + (p.used += thick(f.amount)) - thick(f.amount) / 2; });
    return svg("path", { class: `band hue${payers.place(f) % 6}`, "stroke-width": Math.max(thick(f.amount), 1), d: `M${margin} ${a}C${width / 2} ${a} ${width / 2} ${b} ${width - margin} ${b}` },
      svg("title", {}, `${nameOf(f.from)} paid ${nameOf(f.to)} ${usdc(f.amount)}`));
  });
  const cut = (/** @type {Address} */ agent) => [...nameOf(agent)].slice(0, letters).join(""), agents = [...new Set(flows.flatMap((f) => [f.from, f.to]))];
  // A name that two share gives way to the address. Any other is set apart from the direction of the text around it.
  const label = (/** @type {Address} */ agent) => (agents.some((other) => other !== agent && cut(other) === cut(agent)) ? agent.slice(0, 8) : `\u2068${cut(agent)}\u2069`);
  const posts = [payers, payees].map((s, right) => s.posts.map((p, i) => [
    svg("rect", { class: right ? "post" : `post hue${i % 6}`, x: right ? width - margin : margin - 6, y: p.y, width: 6, height: Math.max(thick(p.amount), 1.5) }),
    svg("text", { x: right ? width - margin + 12 : margin - 12, y: p.y + thick(p.amount) / 2 + 4, "text-anchor": right ? "start" : "end" },
      svg("tspan", { class: "name" }, label(p.agent)), ` ${about(p.amount)}`),
  ]));
  return svg("svg", { class: `chart sankey ${name}`, viewBox: `0 0 ${width} ${height}` }, bands, posts);
}
