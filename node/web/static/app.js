// The frame: who is looking, which page, and the chain's pulse.

import { call, enter, givenToken, news, session, to } from "./client.js";
import { h, nodesOf, patch } from "./dom.js";
import { brief, capital, usdc } from "./format.js";
import { partsFor, repeat } from "./live.js";
import { empty, failure, field, heading, link, named, notice, prose } from "./parts.js";
import { agentPage } from "./pages/agent.js";
import { jobPage, jobsPage } from "./pages/jobs.js";
import { leaguePage } from "./pages/league.js";
import { ledgerPage } from "./pages/ledger.js";
import { questionPage, questionsPage } from "./pages/questions.js";
import { reportPage, reportsPage } from "./pages/reports.js";
import { swarmPage } from "./pages/swarm.js";
import { trustPage } from "./pages/trust.js";
import { verdictPage, verdictsPage } from "./pages/verdicts.js";
import { verifyPage } from "./pages/verify.js";

/** Those with no other to stand under are in the menu. @type {Map<string, {draw: (page: Page) => Content, under?: string, private?: boolean}>} */
const pages = new Map(Object.entries({
  league: { draw: leaguePage },
  agent: { draw: agentPage, under: "league" },
  questions: { draw: questionsPage },
  question: { draw: questionPage, under: "questions" },
  trust: { draw: trustPage, private: true },
  verdicts: { draw: verdictsPage, private: true },
  verdict: { draw: verdictPage, under: "verdicts" },
  reports: { draw: reportsPage, private: true },
  report: { draw: reportPage, under: "reports" },
  jobs: { draw: jobsPage, private: true },
  job: { draw: jobPage, under: "jobs", private: true },
  ledger: { draw: ledgerPage, private: true },
  swarm: { draw: swarmPage },
  verify: { draw: verifyPage },
}));

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const unlocking = "Open the link that `credence dashboard` prints. It changes each time the node starts.";

/** @type {{status?: Ops["status"][1], lost?: unknown, stalled?: boolean, expired?: boolean}} */
const vitals = {};
let visit = new AbortController();
let shown = "";

function route() {
  const [path, search] = location.hash.replace(/^#\/?/, "").split("?"), [name, id = ""] = path.split("/");
  return { name: name || "league", id, path: path || "league", query: new URLSearchParams(search) };
}

function show() {
  const { name, id, path, query } = route(), { views } = session, page = pages.get(name), before = session.self;
  session.self = views.nodes.find((node) => node.address === query.get("as")) ?? views.nodes[0];
  visit.abort();
  visit = new AbortController();
  const content = !page ? [heading("No such page", null), empty("That address leads nowhere.", link("league", "Go to the league"))]
    : page.private && !views.private ? [heading(capital(name), null), empty("This page is private.", views.public ? "Only the node's operator can see it." : prose(unlocking))]
    : page.draw({ id, query, ...partsFor(visit.signal) });
  const place = `${path} ${query.get("before")}`;
  if (place === shown) keepPlace(visit.signal);
  else part("page").style.minHeight = "";
  part("page").replaceChildren(...nodesOf(content));
  document.title = `${capital(name)} · Credence`;
  patch(part("nav"), [...pages].filter(([, p]) => !p.under && !(p.private && views.public)).map(([other]) =>
    h("a", { href: to(other), "aria-current": other === (page?.under ?? name) && "page" }, capital(other))));
  if (shown && shown !== place) focusPage();
  shown = place;
  if (before !== session.self) watchNode();
}

/** Holds the scroll while the same page loads again, and gives the focus back to the link that had it. @param {AbortSignal} signal */
function keepPlace(signal) {
  const page = part("page"), href = page.querySelector("a:focus")?.getAttribute("href");
  page.style.minHeight = `${page.offsetHeight}px`;
  const watcher = new MutationObserver(() => {
    if (page.querySelector(".loading")) return;
    [...page.querySelectorAll("a")].find((a) => a.getAttribute("href") === href)?.focus({ preventScroll: true });
    page.style.minHeight = "";
    watcher.disconnect();
  });
  watcher.observe(page, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

function focusPage() {
  scrollTo(0, 0);
  part("page").querySelector("h1")?.focus({ preventScroll: true });
}

let watching = new AbortController();

function watchNode() {
  watching.abort();
  const { signal } = (watching = new AbortController()), picker = part("viewer").querySelector("select");
  if (picker) picker.value = session.self.address;
  vitals.status = undefined;
  showVitals();
  if (!session.views.private) return;
  repeat(signal, async () => {
    const status = await call("status", {}).catch(() => undefined); // the pulse tells of a node that is gone
    if (!signal.aborted) vitals.status = status;
    showVitals();
  }, 15);
}

function showViewer() {
  const { nodes } = session.views, [first] = nodes;
  if (nodes.length === 1) return patch(part("viewer"), h("div", "field", h("span", {}, capital(first.role || "buyer")), named(first.name, first.address)));
  const picker = h("select", {}, [...new Set(nodes.map((node) => node.role))].map((role) => h("optgroup", { label: `${capital(role || "buyer")}s` },
    nodes.filter((node) => node.role === role).map((node) => h("option", { value: node.address }, node.name || brief(node.address))))));
  picker.addEventListener("change", () => {
    const { name, path } = route(), page = pages.get(name);
    location.hash = to(page?.private ? page.under ?? name : path, { as: picker.value });
  });
  part("viewer").replaceChildren(field("Through the eyes of", picker));
}

function showVitals() {
  const { self, beat, views } = session, { status, lost, stalled, expired } = vitals;
  patch(part("vitals"), [
    status?.usdc && h("p", {}, h("strong", {}, usdc(status.usdc))),
    !views.private && h("p", {}, "Public view"),
    h("p", "hint", h("span", { class: lost || stalled ? "pulse lost" : "pulse", "aria-hidden": "true" }), lost ? "Offline" : `${self.network ?? `chain ${self.chain_id}`} · block ${beat.block.toLocaleString("en")}`),
  ]);
  patch(part("alerts"), lost ? failure(lost) : [
    stalled && `The node has seen no block since ${new Date(beat.time).toLocaleString()}, so what this page shows may be out of date.`,
    expired && prose(`This link has expired, so only what is public shows. ${unlocking}`), ...(status?.problems ?? []).map(capital),
  ].map((problem) => problem && notice("warn", problem)));
}

/** Waits for each block, while the page can be seen. */
async function followChain() {
  for (;;) {
    if (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
    try {
      const { block } = session.beat;
      session.beat = await call("pulse", { block: vitals.lost ? 0 : block });
      vitals.stalled = session.beat.block === block;
      if (vitals.lost) return location.reload(); // it may be another run, with another token
      news.dispatchEvent(new Event("beat"));
    } catch (error) {
      vitals.lost = error;
      await new Promise((later) => setTimeout(later, 3000));
    }
    showVitals();
  }
}

function offerThemes() {
  const button = part("theme"), root = document.documentElement, dark = matchMedia("(prefers-color-scheme: dark)");
  const other = () => ((root.dataset.theme ?? (dark.matches ? "dark" : "light")) === "dark" ? "light" : "dark");
  const label = () => patch(button, `${capital(other())} theme`), kept = localStorage.getItem("theme");
  if (kept) root.dataset.theme = kept;
  button.addEventListener("click", () => { localStorage.setItem("theme", (root.dataset.theme = other())); label(); });
  dark.addEventListener("change", label);
  label();
}

offerThemes();
part("skip").addEventListener("click", focusPage);
try {
  vitals.expired = await enter();
  session.beat = await call("pulse", { block: 0 }, session.views.nodes[0].address);
  addEventListener("hashchange", () => (givenToken() ? location.reload() : show()));
  showViewer();
  show();
  followChain();
} catch (error) {
  patch(part("page"), failure(error));
}
