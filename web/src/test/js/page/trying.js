import { follow, pageTest, press, sees, seesLevels } from "../browser.js";

pageTest("a puzzle is solved by clicking, with undo and a hint", async (page) => {
  await page.goto("?view=try");
  await press(page, "Empty A");
  await sees(page, "#prompt", "A is empty");
  await press(page, "Fill A");
  await seesLevels(page, 3, 0);
  await press(page, "Undo");
  await press(page, "Hint");
  await sees(page, "#view-notice", "Hint: Fill B. The goal is 6 steps away.");

  const pour = ["Pick up B", "Pour B into A"];
  for (const name of ["Fill B", ...pour, "Empty A"]) await press(page, name);
  await follow(page, "Watch");
  await follow(page, "Try it yourself");
  await seesLevels(page, 0, 2);
  for (const name of [...pour, "Fill B", ...pour]) await press(page, name);
  await sees(page, "#view-notice", "Solved in 6 steps. That is the best there is.");
  await press(page, "Start over");
  await seesLevels(page, 0, 0);
});

pageTest("a longer way, by keyboard, is graded against the best", async (page) => {
  await page.goto("?view=try");
  await page.keyboard.type("2fu" + "1f12" + "1f12" + "2e12" + "1f12");
  await seesLevels(page, 0, 4);
  await sees(page, "#view-notice", "Solved in 8 steps. It can be done in 6 steps.");
});

pageTest("a dead end brings a warning, which undo takes back", async (page) => {
  await page.goto("?jugs=3,5&start=0,5&tap=no&target=2&view=try");
  await press(page, "Empty B");
  await sees(page, "#view-notice", "Dead end.");
  await press(page, "Undo");
  await page.locator("#view-notice .notice").waitFor({ state: "detached" });
  await seesLevels(page, 0, 5);
});
