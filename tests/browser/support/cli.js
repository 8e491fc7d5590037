// Matches, packs and puzzles from the native bloom-cli, and zips that it would refuse.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { requireEnv } from "./programs.js";

function cli(...flags) {
  return execFileSync(requireEnv("BLOOM_CLI"), flags, { encoding: "utf8" });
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

/** The text of a built-in data file. */
export function shipped(path) {
  return readFileSync(new URL(`../../../data/${path}`, import.meta.url), "utf8");
}

/** The zip of a pack. Takes each file's contents by its path. */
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
  const u16s = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
  const u32s = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, contents] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(contents)];
    const about = [u16s(20, 0, 0, 0, 33), u32s(crc32(bytes), bytes.length, bytes.length), u16s(name.length, 0)];
    const place = [u16s(0, 0, 0), u32s(0, entries.length)];
    directory = Buffer.concat([directory, u32s(0x02014b50), u16s(20), ...about, ...place, name]);
    entries = Buffer.concat([entries, u32s(0x04034b50), ...about, name, bytes]);
  }
  const count = Object.keys(files).length;
  const end = [u32s(0x06054b50), u16s(0, 0, count, count), u32s(directory.length, entries.length), u16s(0)];
  return Buffer.concat([entries, directory, ...end]);
}

/** Every puzzle that comes with the game, each set in its order. */
export function shippedPuzzles() {
  return JSON.parse(cli("puzzles", "list", "--json"));
}
