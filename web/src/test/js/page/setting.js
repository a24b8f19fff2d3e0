import assert from "node:assert/strict";
import { enter, pageTest, press, sees, seesLevels } from "../browser.js";

pageTest("it opens on 3, 5 and 4, already solved", async (page) => {
  const response = await page.goto("/");
  assert.match(response.headers()["content-security-policy"], /default-src 'none'/);
  await sees(page, "h1", "Measure 4 with jugs of 3 and 5");
  await sees(page, "#verdict", "6 steps");
  await seesLevels(page, 3, 4);
  assert.equal(await page.locator("#steps li").count(), 7);
});

pageTest("the form sets a puzzle, the address shares it, and Back works", async (page) => {
  await page.goto("/");
  await press(page, "+ Add a jug");
  for (const [jug, size] of Object.entries({ A: "10", B: "7", C: "3" })) {
    await page.getByLabel(`Jug ${jug}’s size`).fill(size);
  }
  await page.getByLabel("Jug A’s start").fill("10");
  await page.getByLabel("Tap").uncheck();
  await page.getByLabel("Drain").uncheck();
  await page.getByRole("combobox", { name: "Goal" }).selectOption("Each jug holds its goal");
  await page.getByLabel("Jug A’s goal").fill("5");
  await enter(page, "Jug B’s goal", "5");
  await sees(page, "#verdict", "9 steps");
  const address = "?jugs=10,7,3&start=10,0,0&tap=no&drain=no&levels=5,5,_";
  assert.equal(new URL(page.url()).search, address);

  await page.goBack();
  await seesLevels(page, 3, 4);
  assert.equal(await page.getByLabel("Jug A’s size").inputValue(), "3");
  await page.goto(address);
  await seesLevels(page, 5, 5, 0);
  await press(page, "Remove jug B");
  assert.equal(await page.getByLabel("Jug B’s size").inputValue(), "3");
});

pageTest("each kind of goal reaches the server as it was meant", async (page) => {
  const finishes = {
    "total=7": [2, 5],
    "levels=2,_": [2, 0],
    "levels=0,4": [0, 4],
    "volumes=5,1": [1, 5],
    "target=0": [0, 0],
  };
  for (const [goal, levels] of Object.entries(finishes)) {
    await page.goto(`?jugs=3,5&${goal}`);
    await sees(page, "#reached", "Goal reached");
    await seesLevels(page, ...levels);
  }
});

pageTest("the famous puzzles have their known answers", async (page) => {
  await page.goto("/");
  const answers = {
    Pólya: "8",
    wine: "7",
    oil: "9",
    thieves: "6",
    oceans: "395,022,416,126,391,068",
    "Die Hard": "6",
  };
  for (const [name, steps] of Object.entries(answers)) {
    await page.getByRole("button", { name }).click();
    await sees(page, "#verdict", `has ${steps} steps`);
  }
});

pageTest("a new puzzle is as hard as was asked", async (page) => {
  await page.addInitScript(() => (crypto.getRandomValues = (seeds) => seeds.fill(1)));
  await page.goto("?jugs=1&target=1");
  const lengths = { Easy: "[4-6]", Medium: "8|9|10", Hard: "1[1-5]", Fiendish: "1[6-9]|2\\d|30" };
  for (const [name, steps] of Object.entries(lengths)) {
    await press(page, name);
    await sees(page, "#verdict", new RegExp(`has (${steps}) steps`));
  }
});
