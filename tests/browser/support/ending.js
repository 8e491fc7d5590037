// What a test starts ends in reverse order, so that a page closes before its server and a game before its display.
// Node's own `test.after` runs in the order of its calls, and a page that outlives its server logs errors.

const endingsOfTests = new WeakMap();

/** Runs `end` after the test, and before each ending that was given earlier. */
export function atEnd(test, end) {
  if (!endingsOfTests.has(test)) {
    endingsOfTests.set(test, []);
    // eslint-disable-next-line no-restricted-syntax -- the hook that all endings share
    test.after(() => runEndings(endingsOfTests.get(test)));
  }
  endingsOfTests.get(test).push(end);
}

/** Runs every ending, even after one has failed, so that no program is left behind. */
async function runEndings(endings) {
  if (endings.length === 0) return;
  try {
    await endings.pop()();
  } finally {
    await runEndings(endings);
  }
}
