// One side's part of the page: its grid, the pieces on it, and its list of ships.

import { announce } from "./announcer.js";
import { html, write } from "./elements.js";
import { showFleet } from "./fleet.js";
import { Grid } from "./grid.js";
import { drawPieces, drawPreview, drawReach } from "./pieces.js";

export class Sea {
  element = document.querySelector("#sea").content.firstElementChild.cloneNode(true);
  grid; // the game's latest picture of it
  hasNewPeg = false; // in that picture, or a new sonar
  isPointedAt = false; // that picture has a new question or a hint on it
  #squares;
  #placing;

  constructor(number, { placing, onChoose }) {
    this.#placing = placing;
    this.#part("h2").id = `title-${number}`;
    this.#part("[role=grid]").setAttribute("aria-labelledby", `title-${number}`);
    this.#squares = new Grid(this.#part(".porthole"), {
      onMove: () => this.showCursor(),
      onChoose: (square) => onChoose(this, square),
    });
    this.element.hidden = true;
    document.querySelector("#seas").append(this.element);
  }

  show(grid, isReply) {
    const before = this.grid;
    const isNew = (square) => grid.sonars > before.sonars || (!before.pegs[square] && grid.pegs[square]);
    const fresh = before ? grid.latest.filter(isNew) : [];
    this.hasNewPeg = fresh.length > 0;
    this.isPointedAt = Boolean(grid.asked) && (grid.asked !== before?.asked || (isReply && grid.hinted.length > 0));
    if (!isReply && JSON.stringify(grid) === JSON.stringify(before)) return;
    this.grid = grid;
    this.element.hidden = false;
    if (grid.size !== before?.size) this.#resize(grid.size);
    this.element.classList.toggle("active", grid.active);
    this.element.dataset.action = grid.action ?? "";
    write(this.#part("h2"), grid.title);
    write(this.#part(".badge"), grid.badge);
    this.#squares.label((square) => this.#describe(square));
    this.#part(".pieces").replaceChildren(...drawPieces(grid, fresh));
    showFleet(this.#part(".fleet"), grid.fleet);

    // The cursor goes to what the game is talking about, and to a ship that has just been placed.
    const placed = grid.action === "place" && before && newlyPlaced(grid.ships, before.ships);
    const square = this.isPointedAt ? grid.asked : (before ? fresh : grid.latest).at(-1) ?? placed;
    if (square) this.#squares.moveTo(square);
    // The next ship's outline waits for the cursor to move, or it would hide the ship just placed.
    this.showCursor(false);
  }

  showRules(rules) {
    const list = this.#part(".rules ul");
    if (list.textContent !== rules.join("")) list.replaceChildren(...rules.map((rule) => html("li", {}, rule)));
  }

  get cursor() {
    return this.#squares.cursor;
  }

  showCursor(steered = true) {
    const square = this.#squares.cursor;
    const preview = steered && this.grid.action === "place" && this.#placing.preview(square);
    this.#part(".preview").replaceChildren(...(preview ? drawPreview(preview) : []));
    if (this.grid.aiming === "sonar") this.#part(".preview").append(drawReach(square, this.grid.size));
    const blocked = preview && !preview.fits;
    this.#readOut(square, blocked ? "no room" : this.#describe(square));
    this.element.dataset.readout = steered ? "steered" : "";
  }

  /** Something that the page has to say for itself. It leaves the game's reply where it is. */
  note(words) {
    this.#readOut(words, "");
    this.element.dataset.readout = "note";
    announce(words);
  }

  hasFocus() {
    return this.#squares.hasFocus();
  }

  focus() {
    this.#squares.focus();
  }

  reveal() {
    this.#squares.reveal();
  }

  #readOut(first, rest) {
    write(this.#part(".readout b"), first);
    write(this.#part(".readout span"), rest);
  }

  #resize(size) {
    this.element.style.setProperty("--size", size);
    for (const layer of this.element.querySelectorAll(".chart > svg")) {
      layer.setAttribute("viewBox", `0 0 ${size * 100} ${size * 100}`);
    }
    this.#squares.resize(size);
  }

  #describe(square) {
    return this.grid.words[square] ?? this.grid.blank;
  }

  #part(selector) {
    return this.element.querySelector(selector);
  }
}

/** Where a ship now starts, if just one has come or moved. */
function newlyPlaced(ships, before) {
  const place = ({ ship, squares }) => `${ship} ${squares}`;
  const changed = ships.filter((ship) => !before.map(place).includes(place(ship)));
  return changed.length === 1 && changed[0].squares[0];
}
