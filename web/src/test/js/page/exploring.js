import assert from "node:assert/strict";
import { pageTest, press, sees, seesLevels } from "../browser.js";

const bars = (page) =>
  page.locator("#chart button").evaluateAll((all) => all.map((bar) => bar.ariaLabel));

pageTest("the chart gives each volume's steps, and a bar shows its plan", async (page) => {
  await page.goto("?view=explore");
  await sees(page, "#hardest", "Hardest: 4, in 6 steps");
  assert.deepEqual(await bars(page), [
    "Volume 0: 0 steps",
    "Volume 1: 4 steps",
    "Volume 2: 2 steps",
    "Volume 3: 1 step",
    "Volume 4: 6 steps, the hardest",
    "Volume 5: 1 step",
  ]);
  await press(page, "Volume 2: 2 steps");
  await sees(page, "#verdict", "2 steps");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await sees(page, "h1", "Measure 1 with");
  await page.getByRole("button", { name: "Step 4" }).click();
  await seesLevels(page, 1, 5);
});

pageTest("volumes past one reply are a page further on", async (page) => {
  await page.goto("?jugs=2,100001&target=1&view=explore");
  await press(page, "Larger volumes");
  await sees(page, "#chart-caption", "from 100,000 to 100,001");
  await press(page, "Smallest volumes");
  await sees(page, "#chart-caption", "from 0 to 99,999");
});

pageTest("thousands of volumes share bars, and the hardest keeps its own", async (page) => {
  await page.goto("?jugs=4999,5000&target=1&view=explore");
  await sees(page, "#volume-count", "5,001 volumes");
  const names = await bars(page);
  assert.ok(names.length < 200);
  assert.ok(names.includes("Volume 2,500: 9,996 steps, the hardest"), `${names}`);
});
