// The native build's word on a match, from bloom-cli.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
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

/** A zip of files as they are, which `bloom-cli pack` might refuse. Nothing in it is compressed. */
export function zipOf(files) {
  const words = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
  const longs = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, contents] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(contents)];
    const about = [words(20, 0, 0, 0, 33), longs(crc32(bytes), bytes.length, bytes.length), words(name.length, 0)];
    const place = [words(0, 0, 0), longs(0, entries.length)];
    directory = Buffer.concat([directory, longs(0x02014b50), words(20), ...about, ...place, name]);
    entries = Buffer.concat([entries, longs(0x04034b50), ...about, name, bytes]);
  }
  const count = Object.keys(files).length;
  const end = [longs(0x06054b50), words(0, 0, count, count), longs(directory.length, entries.length), words(0)];
  return Buffer.concat([entries, directory, ...end]);
}

/** Every puzzle that comes with the game, each set in its order. */
export function shippedPuzzles() {
  return JSON.parse(cli("puzzles", "list", "--json"));
}
