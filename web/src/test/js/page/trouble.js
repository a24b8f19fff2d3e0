import assert from "node:assert/strict";
import { enter, follow, holdBack, pageTest, press, sees, seesLevels } from "../browser.js";
import { startServer } from "../server.js";

const MARKUP = "<img src=x onerror=alert(1)>";

pageTest("no solution is explained", async (page) => {
  await page.goto("?jugs=6,9&target=4");
  await sees(page, "#notice", /No solution\..*multiple of 3/);
});

pageTest("a bad value is named at its field, and the puzzle stays", async (page) => {
  await page.goto("/");
  await enter(page, "Jug B’s size", "5.5");
  await sees(page, "#form-notice", "Jug B’s size must be a whole number");
  assert.equal(await page.locator("[aria-invalid]:focus").inputValue(), "5.5");
  await seesLevels(page, 3, 4);
});

pageTest("text from the address and the server stays text", async (page) => {
  await page.goto(`?jugs=3,${encodeURIComponent(MARKUP)}&target=4`);
  await sees(page, "#notice", MARKUP);
  const json = { code: "invalid_argument", message: MARKUP };
  await page.route("**/Solve", (route) => route.fulfill({ status: 400, json }));
  await enter(page, "Jug B’s size", "5");
  await sees(page, "#notice", `The server refused this puzzle. ${MARKUP}`);
  assert.equal(await page.locator("main img").count(), 0);
});

pageTest("over budget is not called unsolvable", async (page) => {
  await page.goto("?jugs=314159265359,271828182845,161803398874,141421356237&levels=1,2,3,0");
  await sees(page, "#notice", /^Too large to search, though it may have a solution.*32 MiB/);
});

pageTest("a slow search says so, and can be stopped and started again", async (page) => {
  await holdBack(page, "Solve");
  await page.goto("/");
  await sees(page, "#notice", "Searching…");
  await Promise.all([page.waitForEvent("requestfailed"), press(page, "Stop")]);
  await press(page, "Search again");
  await seesLevels(page, 3, 4);
});

/** What starts a call of each RPC, with the page open on a plan of 1,996 steps. */
const CALLERS = {
  Solve: (page) => press(page, "Solve"),
  StreamSteps: (page) => enter(page, "Step", "1000"),
  Verify: (page) => follow(page, "Try it yourself").then(() => press(page, "Hint")),
  Explore: (page) => follow(page, "Explore"),
  Generate: (page) => press(page, "Hard"),
};

for (const [method, startCall] of Object.entries(CALLERS)) {
  pageTest(`a newer puzzle cancels a ${method} that is late`, async (page) => {
    await page.goto("?jugs=999,1000&target=500&step=0");
    await sees(page, "#verdict", "1,996 steps");
    await holdBack(page, method);
    const [late] = await Promise.all([page.waitForRequest(`**/${method}`), startCall(page)]);
    await Promise.all([
      page.waitForEvent("requestfailed", (request) => request === late),
      page.getByRole("button", { name: "Pólya" }).click(),
    ]);
    await sees(page, "#verdict", "has 8 steps");
    await page.locator(".notice").waitFor({ state: "detached" });
  });
}

pageTest("a server that has gone is said to have gone", async (page, t) => {
  const server = await startServer();
  t.after(server.stop);
  await page.goto(server.url);
  await seesLevels(page, 3, 4);
  await server.stop();
  await enter(page, "Goal volume", "1");
  await sees(page, "#notice", "The server does not answer.");
});

pageTest("Try again recovers once the server is back", async (page) => {
  await page.route("**/Solve", (route) => route.abort(), { times: 1 });
  await page.goto("/");
  await press(page, "Try again");
  await seesLevels(page, 3, 4);
});
