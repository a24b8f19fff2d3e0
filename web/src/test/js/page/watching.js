import assert from "node:assert/strict";
import { enter, pageTest, press, sees, seesLevels } from "../browser.js";

const SIZE = 5n * 10n ** 17n;
const GIANT = `?jugs=${SIZE - 1n},${SIZE}&target=${SIZE / 2n}`;

const heights = (page, selector) =>
  page.locator(selector).evaluateAll((shapes) => shapes.map((shape) => shape.getBBox().height));

/** Opens the page with a clock that only the test moves. */
async function openWithClock(page, address) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  await sees(page, "#verdict", "steps");
}

pageTest("jugs and water are drawn to one scale", async (page) => {
  await page.goto("/");
  await seesLevels(page, 3, 4);
  const drawn = await heights(page, ".bench :is(.glass, .water)");
  const litres = drawn.map((height) => ((3 * height) / drawn[0]).toFixed(2));
  assert.deepEqual(litres, ["3.00", "3.00", "5.00", "4.00"]);
});

pageTest("buttons, keys, the slider and the pictures choose a step", async (page) => {
  await page.goto("/");
  await press(page, "Step back");
  await seesLevels(page, 2, 5);
  await page.keyboard.press("ArrowLeft");
  await seesLevels(page, 2, 0);
  await page.getByRole("slider").fill("1");
  await seesLevels(page, 0, 5);
  await press(page, "Step forward");
  await sees(page, "#narration", "Step 2: Pour B into A. A holds 3 and B holds 2.");
  await page.getByRole("button", { name: "Step 3" }).click();
  await seesLevels(page, 0, 2);
  await page.waitForURL(/&step=3$/);
  await page.reload();
  await seesLevels(page, 0, 2);
  await enter(page, "Step", "7");
  await sees(page, "#view-notice", "from 0 to 6");
});

pageTest("Play starts over, Pause holds, and the end stops it", async (page) => {
  await openWithClock(page, "/");
  await press(page, "Play");
  await seesLevels(page, 0, 0);
  await page.clock.runFor(2000);
  await press(page, "Pause");
  await page.clock.runFor(5000);
  await seesLevels(page, 3, 2);
  await press(page, "Play");
  await page.clock.runFor(10_000);
  await seesLevels(page, 3, 4);
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  const moves = reducedMotion !== "reduce";
  const body = async (page) => {
    await openWithClock(page, "?step=1");
    await press(page, "Step forward");
    await page.clock.runFor(700);
    const [stream] = await heights(page, ".stream");
    assert.equal(stream > 0, moves);
    await seesLevels(page, ...(moves ? [1, 4] : [3, 2]));
    await page.clock.runFor(1000);
    await seesLevels(page, 3, 2);
  };
  pageTest(`water ${moves ? "pours" : "stays still with reduced motion"}`, body, { reducedMotion });
}

pageTest("any step of a vast plan is exact", async (page) => {
  await page.goto(GIANT);
  await sees(page, "#verdict", "999,999,999,999,999,996 steps");
  // The plan fills A and pours it into B. After step 4k, B is full and A is k + 1 short of B's size.
  const seesStep = (number) => seesLevels(page, SIZE - number / 4n - 1n, SIZE);
  await enter(page, "Step", "10^17");
  await seesStep(10n ** 17n);
  await page.getByRole("slider").fill("250");
  await sees(page, "#narration", "Step 249,999,999,999,999,999:");
  await press(page, "Step forward");
  await seesStep(25n * 10n ** 16n);

  // Steps are fetched 480 at a time.
  await enter(page, "Step", "479");
  await press(page, "Step forward");
  await seesStep(480n);
});

pageTest("the billiard path has the plan's points, where two levels tell all", async (page) => {
  await page.goto("/");
  await seesLevels(page, 3, 4);
  const path = await page.locator(".path.ahead").getAttribute("points");
  const points = path.split(" ").map((point) => point.split(",").map(Number));
  const unit = (points[1][0] - points[0][0]) / 5;
  const levels = points.map(([x, y]) => {
    const a = (points[0][1] - y) / Math.sin(Math.PI / 3);
    return [a, x - points[0][0] - a / 2].map((length) => Math.round(length / unit)).join();
  });
  assert.deepEqual(levels, ["0,0", "0,5", "3,2", "0,2", "2,0", "2,5", "3,4"]);

  for (const [rules, diagrams] of Object.entries({ "tap=no&drain=no": 1, "tap=yes": 0 })) {
    await page.goto(`?jugs=8,5,3&start=8,0,0&target=4&${rules}`);
    await sees(page, "#verdict", "steps");
    assert.equal(await page.locator(".billiard").count(), diagrams);
  }
});
