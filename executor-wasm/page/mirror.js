// The mirror: invisible elements over the canvas, one for each item of a reading, for screen readers and for Tab.

/** @typedef {import("#game").Item} Item */

export const mirror = Object.assign(document.createElement("div"), { id: "mirror" });

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
/** In physical pixels, like each item's `place`. */
let windowSize = [1, 1];

/**
 * Sets a parent's children. A child with the same key as before is reused, and so keeps the focus.
 * @param {Element} parent
 * @param {[key: string, tag: string, fill: (child: HTMLElement) => void][]} wanted
 */
function setChildren(parent, wanted) {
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
 * Sets only the attributes and text that differ, since a screen reader may speak again at any write.
 * @param {HTMLElement} element
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {string} [text]
 */
function update(element, attributes, text) {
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
 * @param {boolean} [isTabStop] Whether Tab stops at the item. By default it stops at an enabled button.
 * @returns {Parameters<typeof setChildren>[1][number]}
 */
function childFor(item, isTabStop) {
  const { id, name, kind } = item;
  const [key, style] = [`${kind.is} ${id}`, styleOf(item)];
  if (kind.is === "text") return [key, "p", (text) => update(text, { style }, name)];
  if (kind.is === "board") return [key, "div", (grid) => fillBoard(grid, item, kind)];
  const attributes = {
    style,
    "data-item": id,
    tabindex: (isTabStop ?? kind.enabled) ? 0 : -1,
    // The `disabled` attribute would take the focus from a button that its own press has disabled.
    "aria-disabled": kind.enabled ? null : true,
    "aria-pressed": kind.chosen,
  };
  return [key, "button", (button) => update(button, attributes, name)];
}

/**
 * The board is one stop for Tab, at the cell where the focus last was.
 * @param {HTMLElement} grid
 * @param {Item} board
 * @param {import("#game").Board} kind
 */
function fillBoard(grid, board, { rows, entry }) {
  // A screen reader passes the arrow keys on in a grid, but handles them itself in a table.
  const [role, cellRole] = entry ? ["grid", "gridcell"] : ["table", "cell"];
  /** @type {(holder: HTMLElement, cell: Item) => void} */
  const fillCell = (holder, cell) => {
    update(holder, { role: cellRole, style: styleOf(cell) });
    setChildren(holder, [childFor(cell, cell.id === entry)]);
  };
  /** @type {(row: HTMLElement, cells: Item[]) => void} */
  const fillRow = (row, cells) => {
    update(row, { role: "row" });
    setChildren(
      row,
      cells.map((cell) => [cell.id, "div", (holder) => fillCell(holder, cell)]),
    );
  };
  update(grid, { role, "aria-label": board.name, style: styleOf(board) });
  setChildren(
    grid,
    rows.map((cells, index) => [String(index), "div", (row) => fillRow(row, cells)]),
  );
}

/**
 * Makes the mirror match a reading. Each screen is a new region, so that its name is spoken as the focus enters.
 * @param {import("#game").Reading} reading
 */
export function updateMirror({ screen, title, language, size, items }) {
  windowSize = size;
  /** @param {HTMLElement} section */
  const fill = (section) => {
    update(section, { "aria-label": title, lang: language });
    setChildren(section, [
      ["title", "h1", (heading) => update(heading, { tabindex: -1 }, title)],
      ...items.map((item) => childFor(item)),
    ]);
  };
  setChildren(mirror, [[screen, "section", fill]]);
}

/** @param {EventTarget | null} target */
export function idOf(target) {
  return target instanceof HTMLElement ? target.dataset.item : undefined;
}

/** @param {string} id */
export function buttonOf(id) {
  return [...mirror.querySelectorAll("button")].find((button) => idOf(button) === id);
}
