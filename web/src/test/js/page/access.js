// Screen readers, phones, dark screens and paper.
import assert from "node:assert/strict";
import axe from "axe-core";
import { follow, pageTest, sees } from "../browser.js";

const SCREENS = {
  "a light desk": { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  "a dark phone": { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
};

/** Each address, and what shows that it is ready. */
const STATES = {
  "/": "#steps li",
  "?jugs=6,9&target=4&view=try": ".notice",
  "?view=explore": "#chart button",
  "?jugs=3,x&target=4": ".notice",
};

for (const [screen, options] of Object.entries(SCREENS)) {
  const body = async (page) => {
    await page.addInitScript(axe.source);
    for (const [address, ready] of Object.entries(STATES)) {
      await page.goto(address);
      await page.waitForSelector(ready);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
      assert.deepEqual(faults, [], address);
    }
  };
  pageTest(`axe finds no fault on ${screen}`, body, options);
}

pageTest(
  "the longest numbers and the most jugs stay within a phone",
  async (page) => {
    const most = `?jugs=${Array(26).fill(2)}&target=2`;
    for (const address of ["?jugs=999999999999999999,1e18&target=5e17", most]) {
      await page.goto(address);
      await page.waitForSelector("#steps li");
      const widths = await page.evaluate(() => [document.body.scrollWidth, innerWidth]);
      assert.deepEqual(widths, [360, 360], address);
    }
  },
  SCREENS["a dark phone"],
);

pageTest("it prints the steps as pictures, or blank ones to fill in", async (page) => {
  await page.goto("/");
  await page.emulateMedia({ media: "print" });
  await sees(page, "#worksheet", /Fill B.*Pour B into A.*Empty A/);
  assert.equal(await page.locator("#worksheet li svg:visible").count(), 6);
  assert.equal(await page.locator(":is(button, input, a):visible").count(), 0);

  await page.emulateMedia({ media: "screen" });
  await follow(page, "Try it yourself");
  await page.emulateMedia({ media: "print" });
  await sees(page, "#worksheet", "Shade the water");
  assert.equal(await page.locator("#worksheet li svg:visible").count(), 6);
  assert.equal(await page.locator("#worksheet li .water:visible").count(), 0);
});
