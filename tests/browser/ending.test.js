import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { atEnd } from "./support/ending.js";

test("what a test starts ends in reverse order, one at a time, and all of it after a failure", async () => {
  const [hooks, ended] = [[], []];
  const watched = { after: (hook) => hooks.push(hook) };
  atEnd(watched, () => ended.push("display"));
  atEnd(watched, () => ended.push("server"));
  atEnd(watched, async () => {
    await nextTurn();
    ended.push("page");
    throw new Error("the page logged an error");
  });
  assert.equal(hooks.length, 1);
  await assert.rejects(hooks[0], /the page logged an error/);
  assert.deepEqual(ended, ["page", "server", "display"]);
});
