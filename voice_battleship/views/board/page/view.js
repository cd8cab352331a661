// Which grid is in front, where there is room for only one. It follows the play, and so does the keyboard.

const LOOK_AT_THE_PEG = 3000; // milliseconds

export class View {
  #inPlay = null;
  #inFront = 0;
  #lingering = false; // on a new peg, though play has moved to the other grid
  #timer;
  #seas;

  constructor(seas) {
    this.#seas = seas;
    document.querySelector("#other-grid").addEventListener("click", () => this.flip());
  }

  get inFront() {
    return this.#seas[this.#inFront];
  }

  follow({ grids }, wasPressed) {
    const inPlay = grids.findIndex((grid) => grid.active);
    const pointedAt = this.#seas.findIndex((sea) => sea.isPointedAt || sea.grid.aiming);
    const hasMoved = inPlay !== this.#inPlay;
    const left = this.#seas[this.#inPlay];
    this.#inPlay = inPlay;
    const wasFiredAt = left?.hasNewPeg && left.grid.action !== "amend"; // an answer's peg is no news
    if (hasMoved && wasFiredAt && document.body.dataset.layout !== "both") this.#linger(left, wasPressed);
    else if (pointedAt >= 0) this.#bring(pointedAt);
    else if (hasMoved || this.#seas[inPlay].hasNewPeg) this.#bring(inPlay);
  }

  /** Ends any lingering, and tells whether there was any. */
  moveOn() {
    const wasLingering = this.#lingering;
    if (wasLingering) this.#bring(this.#inPlay);
    return wasLingering;
  }

  flip() {
    const focused = this.#seas.findIndex((sea) => sea.hasFocus());
    this.#bring(1 - (focused >= 0 ? focused : this.#inFront), focused >= 0);
  }

  // Two players at the page turn the grid over themselves, so that it never changes under their hands.
  #linger(sea, wasPressed) {
    this.#bring(this.#seas.indexOf(sea));
    this.#lingering = true;
    if (wasPressed && this.#seas[this.#inPlay].grid.action === "fire") sea.note("Press for next player");
    else this.#timer = setTimeout(() => this.moveOn(), LOOK_AT_THE_PEG);
  }

  #bring(number, withKeyboard = this.#seas.some((sea) => sea.hasFocus())) {
    clearTimeout(this.#timer);
    this.#lingering = false;
    this.#inFront = number;
    this.#seas.forEach((sea) => sea.element.classList.toggle("behind", sea !== this.inFront));
    this.inFront.reveal();
    if (withKeyboard) this.inFront.focus();
  }
}
