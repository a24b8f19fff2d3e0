import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

let server;
let browser;

before(async () => {
  server = await startServer();
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(() => Promise.all([browser?.close(), server?.stop()]));

/**
 * Tests the page in a new tab. The test also fails if a script throws, the Content-Security-Policy
 * is broken, or anything but the local server is asked for.
 */
export function pageTest(name, body, options = {}) {
  test(name, { timeout: 120_000 }, async (t) => {
    const page = await browser.newPage({
      baseURL: server.url,
      reducedMotion: "reduce",
      ...options,
    });
    t.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (r) => new URL(r.url()).hostname === "127.0.0.1" || faults.push(r.url()));
    await body(page, t).finally(() => assert.deepEqual(faults, []));
  });
}

/** Waits until the element shows the text. */
export async function sees(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).waitFor();
  } catch {
    assert.fail(
      `${selector} shows “${await page.locator(selector).allInnerTexts()}”, not “${text}”`,
    );
  }
}

/** Waits until the numbers under the jugs are these. */
export function seesLevels(page, ...levels) {
  const readings = levels.map((level) => `${level.toLocaleString("en-US")} of`);
  return sees(page, ".bench", new RegExp(readings.map((text) => ` ${text}`).join(".*")));
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page, name) => page.getByRole("link", { name }).click();

export async function enter(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Keeps the next call of an RPC from ever being answered. */
export const holdBack = (page, method) => page.route(`**/${method}`, () => {}, { times: 1 });
