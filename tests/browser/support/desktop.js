// The native build's word on a match, from bloom-cli.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { given } from "./programs.js";

function cli(...flags) {
  return execFileSync(given("BLOOM_CLI"), flags, { encoding: "utf8" });
}

/** The moves of a whole match between two tiers. Takes a link's board, amber, azure and seed. */
export function desktopMoves(match) {
  const folder = mkdtempSync(join(tmpdir(), "bloom-"));
  try {
    const record = join(folder, "match.record");
    const flags = Object.entries(match).flatMap(([name, value]) => [`--${name}`, value]);
    cli("play", ...flags, "--pause", "0", "--record", record);
    return JSON.parse(cli("replay", record, "--json")).moves;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The zip of a pack. Takes each file's text by its path. */
export function packOf(name, files) {
  const folder = mkdtempSync(join(tmpdir(), "bloom-"));
  try {
    const [data, zip] = [join(folder, "data"), join(folder, "pack.zip")];
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(data, path)), { recursive: true });
      writeFileSync(join(data, path), text);
    }
    cli("pack", data, "--out", zip, "--name", name);
    return readFileSync(zip);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every puzzle that comes with the game, each set in its order. */
export function shippedPuzzles() {
  return JSON.parse(cli("puzzles", "list", "--json"));
}
