// The address follows the match, and the history has an entry for each open screen, so that Back closes one.

import { publicAddress } from "#page/frame";

/**
 * @typedef {object} Entry
 * @property {number} trail Shared by the entries that lead back to one another by closing screens.
 * @property {number} depth How many screens are open over the menu.
 * @property {number} floor The depth of the trail's first entry, behind which lies another page or link.
 */

/** A step back that hasn't arrived in this many milliseconds had no entry to go to. */
const PATIENCE = 3000;

/** @returns {Entry | undefined} */
function currentEntry() {
  const { trail, depth, floor } = history.state ?? {};
  return trail === undefined ? undefined : { trail, depth, floor };
}

let entry = currentEntry();
/** @type {{ fragment: string | undefined, depth: number } | undefined} */
let wanted;
/** The timer of the step back that the page itself is taking. */
let stepping = 0;

export function isOwn() {
  return entry !== undefined;
}

/**
 * @param {string | undefined} fragment
 * @param {number} depth
 */
export function show(fragment, depth) {
  wanted = { fragment, depth };
  align();
}

/** @param {Pick<import("#game").Mailbox, "back" | "followLink" | "followAddress">} game */
export function watch(game) {
  addEventListener("popstate", () => {
    const [left, wasStepping] = [entry, stepping !== 0];
    stopStepping();
    entry = currentEntry();
    const steps = entry && entry.trail === left?.trail ? entry.depth - left.depth : 0;
    // Forward can't open a closed screen again, and its entry's link may be of a line since undone.
    if (entry && (wasStepping || (steps > 0 && wanted?.fragment))) return align();
    wanted = undefined;
    if (!entry) game.followLink(location.hash);
    else if (steps < 0) game.back(-steps);
    else game.followAddress(location.hash);
  });
}

/**
 * A link to pass on. It leaves out this address's query, which may track whoever came by it.
 * @param {string} url The game's own, which is only a fragment unless its data gives the site.
 */
export function forOthers(url) {
  const fragment = url.slice(url.indexOf("#"));
  // An online match's link names its server, which needn't be this site's.
  if (url !== fragment && new URLSearchParams(fragment.slice(1)).has("online")) return url;
  const address = publicAddress();
  if (address) return address + fragment;
  return url === fragment ? location.href.split(/[?#]/)[0] + fragment : url;
}

function stopStepping() {
  clearTimeout(stepping);
  stepping = 0;
}

function align() {
  if (!wanted || stepping) return;
  const { fragment, depth } = wanted;
  entry ??= { trail: Math.random(), depth, floor: depth };
  const surplus = entry.depth - Math.max(depth, entry.floor);
  if (surplus > 0) return stepBack(surplus);
  if (depth < entry.floor) entry = { ...entry, depth, floor: depth };
  const url = location.href.split("#")[0] + (fragment ? `#${fragment}` : "");
  try {
    while (entry.depth < depth) {
      history.pushState({ ...entry, depth: entry.depth + 1 }, "", url);
      entry.depth += 1;
    }
    history.replaceState(entry, "", url);
  } catch {
    // Safari refuses after too many changes in a row, and the next change makes up for this one.
  }
}

/** @param {number} entries */
function stepBack(entries) {
  stepping = setTimeout(() => {
    stopStepping();
    entry = undefined;
    align();
  }, PATIENCE);
  history.go(-entries);
}
