// Chooses what a visit's first frame waits for. `xtask/pack/src/data.rs` says what each part holds.

import { build } from "#page/build";

const { core, puzzles, languages, rest } = build.data;
const language = languages[document.documentElement.lang];

/** The parts of the data that the first frame needs. */
export const first = [core, ...(language ? [language] : []), ...(location.hash ? [puzzles] : [])];

/** The other parts. `rest` is last, since its files replace stand-ins. */
export const later = [...Object.values(languages), puzzles, rest].filter((part) => !first.includes(part));
