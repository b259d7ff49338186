// Goes through a devnet's dashboard as a visitor would. With SCREENSHOTS set to a folder, it saves each page there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { chromium, type Page } from "playwright-core";

const [executablePath, link, question, hostile, program, visitorHome] = process.argv.slice(2);
const { origin } = new URL(link);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
const troubles: string[] = [];
const [wide, narrow] = [{ width: 1360, height: 900 }, { width: 375, height: 740 }];

async function open(url: string) {
  const page = await (await browser.newContext({ viewport: wide })).newPage();
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && troubles.push(`${page.url()}: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) => troubles.push(`a script ran: ${dialog.message()}`));
  page.on("request", (request) => new URL(request.url()).origin !== origin && troubles.push(`it loads ${request.url()}`));
  await page.goto(url);
  return page;
}

/** Holds a page to what all must meet, wide and light, and narrow and dark. */
async function inspect(page: Page, name: string) {
  await page.waitForFunction(() => !document.querySelector(".loading"));
  for (const [size, colorScheme] of [[narrow, "dark"], [wide, "light"]] as const) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png`, fullPage: true });
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) troubles.push(`${name} is wider than ${size.width}`);
    const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run({ resultTypes: ["violations"] })`);
    troubles.push(...violations.map((v) => `${name} at ${size.width}: ${v.help}: ${v.nodes[0].html.slice(0, 200)}`));
  }
  assert.equal(await page.locator("main img, [role=alert]").count(), 0, `${name} has an error, or a peer's markup`);
}

const page = await open(link);
const follow = (name: string | RegExp) => page.getByRole("link", { name, exact: true }).first().click();
const menu = async (name: string) => {
  await page.locator("#nav").getByRole("link", { name }).click();
  await page.getByRole("heading", { name, level: 1 }).waitFor();
};
const see = (text: string | RegExp) => page.locator("main").getByText(text).filter({ visible: true }).first().waitFor();
const proof = () => page.locator(".proof").getAttribute("data-result");
const become = (label: string) => page.getByLabel("Through the eyes of").selectOption({ label });

/** By the keyboard alone. */
async function buy() {
  await page.getByRole("button", { name: "Get a quote" }).press("Enter");
  await page.locator("button:focus", { hasText: /^Pay / }).waitFor();
  await page.keyboard.press("Enter");
  return proof();
}

await menu("Trust");
assert(!page.url().includes("token"));
await see("This node has bought no answer yet.");
await inspect(page, "empty");

await menu("Questions");
await inspect(page, "questions");
await page.locator(`a[href$="${question}"]`).click();
await see(hostile);
assert.equal(await buy(), "pass");
for (const check of ["signature", "seal", "payment"]) await page.locator(".checks li", { hasText: new RegExp(`Pass${check}`) }).waitFor();
await inspect(page, "ask");
const record = await page.getByRole("link", { name: /^bafkrei/ }).innerText();

const sellers = page.getByLabel("Buy from");
await sellers.selectOption({ label: await sellers.locator("option", { hasText: hostile }).filter({ hasText: "informant" }).innerText() });
assert.equal(await buy(), "pass");
await page.locator(".steps").getByText(hostile).waitFor();

async function verify(pasted: string) {
  await page.getByLabel("A CID, or a whole record").fill(pasted);
  await page.getByRole("button", { name: "Verify" }).click();
  return proof();
}
await menu("Verify");
assert.equal(await verify(` ${record}\n`), "pass");
await inspect(page, "verify");
const altered = JSON.parse(execFileSync(program, ["export", record, "--home", visitorHome], { encoding: "utf8" }));
altered.body.probabilities[0]++;
altered.body.probabilities[1]--;
assert.equal(await verify(JSON.stringify(altered, null, 2)), "fail");
await inspect(page, "verify-false");

await menu("Verdicts");
await page.getByLabel("Question").selectOption(question);
for (const [label, value] of Object.entries({ Side: "home", "Price of a share": "0.9", "Size in USDC": "60", Why: `They always win. ${hostile}` })) await page.getByLabel(label).fill(value);
assert.notEqual(await buy(), "fail");
await inspect(page, "verdicts");
await follow("Read the verdict");
await see("The gate is shut");
await see(`They always win. ${hostile}`);
await see("proved by rule");
await inspect(page, "verdict");

await menu("Reports");
await page.getByLabel("Topic").fill(`Who wins? ${hostile}`);
assert.notEqual(await buy(), "fail");
await inspect(page, "reports");
await follow("Read the report");
await see("Two defenders are out.");
await inspect(page, "report");

await menu("Ledger");
for (const text of ["Bought opinion", "Bought evidence", "Bought verdict", "Bought report", hostile]) await see(text);

await menu("League");
await page.locator(".interval").first().waitFor(); // it comes with no reload
await inspect(page, "league");
await follow(/^kestrel/);
await page.locator(".dot").first().waitFor();
await inspect(page, "agent");
await follow("Look through its eyes");
await page.locator("a.cell").first().click();
await see("Answers scored");
await inspect(page, "trust");
await menu("Verdicts");
await page.locator("td.lead a").first().click();
await see("Steps");
await inspect(page, "verdict-of-a-trace");
await menu("Ledger");
await see("Confirmed");
await inspect(page, "ledger");
await follow("Older →");
await see("← Newest");
await menu("Swarm");
await see(hostile);
await inspect(page, "swarm");

await become("patron");
await menu("Jobs");
await page.locator("tr", { hasText: /Delivered|Kept|Short/ }).last().locator("td.lead a").waitFor();
await inspect(page, "jobs");
await page.locator("tr", { hasText: /Delivered|Kept|Short/ }).last().locator("td.lead a").click();
await see("Answered");
await inspect(page, "job");

const stranger = await open(`${origin}/#/ledger`);
await stranger.getByText("This page is private.").waitFor();
await stranger.goto(`${origin}/#/league`);
await stranger.locator(".interval").first().waitFor();
await inspect(stranger, "public");

await browser.close();
assert.deepEqual(troubles, []);
