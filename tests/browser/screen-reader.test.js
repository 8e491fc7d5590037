// The game as a screen reader gets it: by roles and names, with no coordinates and no observer.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { shippedPuzzles } from "./support/cli.js";
import { Player, until } from "./support/player.js";

class ScreenReaderUser extends Player {
  button(name, options) {
    return this.page.getByRole("button", { name, exact: true, ...options });
  }

  /** Presses buttons by name. A screen reader clicks the element itself, wherever it lies. */
  async press(...names) {
    for (const name of names) await this.button(name, { disabled: false }).dispatchEvent("click");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  untilFocused(name) {
    return this.button(name).and(this.page.locator(":focus")).waitFor();
  }

  untilAnnounced(text) {
    return this.page.getByRole("log").getByText(text).last().waitFor();
  }

  /** Waits for a screen, in which axe-core must find nothing. */
  async audit(name) {
    await this.page.getByRole("region", { name, exact: true }).waitFor();
    await this.page.getByRole("progressbar").waitFor({ state: "hidden" });
    if (!(await this.evaluate("'axe' in window"))) await this.evaluate(axe.source);
    const { violations, passes } = await this.evaluate("axe.run()");
    const faults = violations.map(({ id, nodes }) => `${name}: ${id} in ${nodes[0].html}`);
    assert.deepEqual(faults, []);
    assert.ok(passes.some(({ id }) => id === "button-name"));
  }
}

async function chooseTheSmallBoard(player) {
  await player.audit("Bloom");
  await player.keys("Tab");
  await player.untilFocused(/^The night garden/);
  await player.press("Free play");
  await player.audit("New match");
  const next = player.button(/^Next board, /);
  await next.focus();
  for (let name; (name = await next.textContent()) !== "Next board, now Small";) {
    await player.keys("Enter");
    await player.button(name).waitFor({ state: "detached" });
  }
  await player.press("Play");
}

async function moveByKeys(player) {
  const { page } = player;
  await player.untilFocused("c3, empty, flips nothing");
  await player.audit("Match");
  assert.equal(await page.getByRole("grid", { name: "Board of 19 cells" }).getByRole("gridcell").count(), 19);
  await player.keys("ArrowLeft");
  await player.untilFocused(/^b3, /);
  await player.keys("Tab");
  await player.untilFocused("Menu");
  await player.keys("Shift+Tab");
  await player.untilFocused(/^b3, /);
  // Control is how a screen reader is told to be quiet, and must not stick.
  await player.keys("Control", "Enter");
  await player.untilAnnounced("Amber plays b3.");
  await player.untilAnnounced(/^Azure plays .* Your turn\.$/);
  await player.untilFocused(/^b3, /);
}

async function finishTheMatch(player) {
  const { page } = player;
  const greedy = page.getByRole("button", { name: /, empty, flips \d/, disabled: false });
  const open = page.getByRole("button", { name: /, empty, flips /, disabled: false });
  const result = page.getByRole("region", { name: "Result" });
  let captures = 0;
  for (await open.first().waitFor(); !(await result.count()); await open.or(result).first().waitFor()) {
    const name = await ((await greedy.count()) ? greedy : open).first().textContent();
    const [cell, taken = ""] = [name.split(",")[0], name.split(": ")[1]];
    await player.press(name);
    await player.untilAnnounced(`Amber plays ${cell}.`);
    captures += taken.split(" ").filter(Boolean).length;
  }
  assert.ok(captures > 0);
  await player.untilAnnounced(/ wins\.$/);
  await player.audit("Result");
  assert.equal(await result.getByRole("cell", { name: /, (amber|azure)/ }).count(), 19);
}

async function visitTheOtherScreens(player) {
  await player.press("Review");
  await player.audit("Review");
  await player.press("Set up");
  await player.audit("Set up a position");
  await player.press("Back");
  await player.audit("Review");
  await player.press("Back", "Menu", "Map", "2, Safety in numbers, locked");
  await player.audit("Campaign map");
  await player.press("Back", "Matches");
  await player.audit("Matches");
  await player.press("Back", "Help");
  await player.audit("How to play");
  await player.press("Got it", "Settings");
  await player.audit("Settings");
  await player.press("Full screen");
  await player.button("Full screen", { pressed: true }).waitFor();
  await until(() => player.evaluate("Boolean(document.fullscreenElement?.contains(document.activeElement))"));
  await player.press("Done");
}

async function missAndSolveAPuzzle(player) {
  const { page } = player;
  const [{ line }] = shippedPuzzles().filter(({ set }) => set === "path-block");
  const cell = (name) => new RegExp(`^${name}, empty`);
  await player.press(/^Puzzles, /);
  await player.audit("Puzzles");
  await player.press(/^Start/);
  await player.audit("Puzzle");
  await player.press(cell(line[1]));
  await player.untilFocused("Try again");
  await player.keys("Space");
  await player.press(cell(line[0]));
  await player.untilFocused(/^Next/);
  await page.getByRole("main").getByText("Solved", { exact: true }).waitFor();
  await player.audit("Puzzle");
}

async function exploreByTouch(player) {
  const { page } = player;
  const { x, y } = await player.find("NextPuzzle");
  const under = () => player.evaluate(`document.elementFromPoint(${x}, ${y}).tagName`);
  assert.equal(await under(), "BUTTON");
  await page.mouse.move(x, y);
  assert.equal(await under(), "CANVAS");
  await player.until((seen) => seen.isResting);
}

test("a whole match and a puzzle are played by roles and names, and axe-core finds nothing", async (t) => {
  const player = await ScreenReaderUser.start(t, "seed=3", { viewport: { width: 320, height: 568 } });
  await chooseTheSmallBoard(player);
  await moveByKeys(player);
  await finishTheMatch(player);
  await visitTheOtherScreens(player);
  await missAndSolveAPuzzle(player);
  await exploreByTouch(player);
});
