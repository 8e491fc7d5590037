// Lays unseen elements over the canvas, one for each thing on show, for screen readers and for Tab.

/** @typedef {import("#game").Item} Item */

export const mirror = Object.assign(document.createElement("div"), { id: "mirror" });

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
/** In the game's pixels, as places are. */
let windowSize = [1, 1];

/**
 * Gives a parent these children. One whose key it had before stays where it is, and so keeps the focus.
 * @param {Element} parent
 * @param {[key: string, tag: string, fill: (child: HTMLElement) => void][]} wanted
 */
function arrange(parent, wanted) {
  const wantedKeys = new Set(wanted.map(([key]) => key));
  const kept = new Map();
  for (const child of [...parent.children]) {
    const key = keys.get(child) ?? "";
    if (wantedKeys.has(key)) kept.set(key, child);
    else child.remove();
  }
  wanted.forEach(([key, tag, fill], index) => {
    const child = kept.get(key) ?? document.createElement(tag);
    keys.set(child, key);
    fill(child);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * A reader may speak again at any write, so only what differs is written.
 * @param {HTMLElement} element
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {string} [text]
 */
function write(element, attributes, text) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  if (text !== undefined && element.textContent !== text) element.textContent = text;
}

/** @param {Item} item */
function styleOf({ place }) {
  const [left, top, width, height] = place.map((length, index) => ((100 * length) / windowSize[index % 2]).toFixed(2));
  return `left:${left}%;top:${top}%;width:${width}%;height:${height}%`;
}

/**
 * @param {Item} item
 * @param {boolean} [isStop] Whether Tab comes to it, where that isn't simply whether it can act.
 * @returns {Parameters<typeof arrange>[1][number]}
 */
function part(item, isStop) {
  const { id, name, kind } = item;
  const [key, style] = [`${kind.is} ${id}`, styleOf(item)];
  if (kind.is === "text") return [key, "p", (text) => write(text, { style }, name)];
  if (kind.is === "board") return [key, "div", (grid) => fillBoard(grid, item, kind)];
  const attributes = {
    style,
    "data-item": id,
    tabindex: (isStop ?? kind.enabled) ? 0 : -1,
    // The `disabled` attribute would throw the focus out of a button that has just been used up.
    "aria-disabled": kind.enabled ? null : true,
    "aria-pressed": kind.chosen,
  };
  return [key, "button", (button) => write(button, attributes, name)];
}

/**
 * The board is one stop for Tab, at the cell where the focus last was.
 * @param {HTMLElement} grid
 * @param {Item} board
 * @param {import("#game").Board} kind
 */
function fillBoard(grid, board, { rows, entry }) {
  // A reader hands the arrow keys over to a grid, and keeps them in a table.
  const [role, cellRole] = entry ? ["grid", "gridcell"] : ["table", "cell"];
  /** @type {(holder: HTMLElement, cell: Item) => void} */
  const fillCell = (holder, cell) => {
    write(holder, { role: cellRole, style: styleOf(cell) });
    arrange(holder, [part(cell, cell.id === entry)]);
  };
  /** @type {(row: HTMLElement, cells: Item[]) => void} */
  const fillRow = (row, cells) => {
    write(row, { role: "row" });
    arrange(
      row,
      cells.map((cell) => [cell.id, "div", (holder) => fillCell(holder, cell)]),
    );
  };
  write(grid, { role, "aria-label": board.name, style: styleOf(board) });
  arrange(
    grid,
    rows.map((cells, index) => [String(index), "div", (row) => fillRow(row, cells)]),
  );
}

/**
 * Each screen is a new region, so that a reader says its name as the focus comes in.
 * @param {import("#game").Reading} reading
 */
export function reflect({ screen, title, language, size, items }) {
  windowSize = size;
  /** @param {HTMLElement} section */
  const fill = (section) => {
    write(section, { "aria-label": title, lang: language });
    arrange(section, [
      ["title", "h1", (heading) => write(heading, { tabindex: -1 }, title)],
      ...items.map((item) => part(item)),
    ]);
  };
  arrange(mirror, [[screen, "section", fill]]);
}

/** @param {EventTarget | null} target */
export function idOf(target) {
  return target instanceof HTMLElement ? target.dataset.item : undefined;
}

/** @param {string} id */
export function buttonOf(id) {
  return [...mirror.querySelectorAll("button")].find((button) => idOf(button) === id);
}
