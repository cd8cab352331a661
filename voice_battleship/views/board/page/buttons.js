// The likely replies to what the game is asking.

import { html } from "./elements.js";

export class Buttons {
  #dock = document.querySelector("#dock");
  #element = document.querySelector("#buttons");
  #press;
  #shown;

  constructor(press) {
    this.#press = press;
  }

  /** A new question gets new buttons, so that a press meant for the last one cannot land on them. */
  show({ buttons, question }) {
    const wanted = JSON.stringify([buttons, question]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#element.replaceChildren(...buttons.map((reply) => this.#button(reply)));
  }

  /** In the smallest window the buttons stand beside the grid, and take no more of its width than they must. */
  fit() {
    const overflows = (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth;
    const tooNarrow = () => document.body.dataset.layout === "small" && [this.#dock, ...this.#element.children].some(overflows);
    for (const button of this.#element.children) button.hidden = false;
    let width = 7;
    do this.#dock.style.setProperty("--dock", `${width}rem`);
    while (tooNarrow() && (width += 0.5) < 16);
    // If they still do not fit, the longest of those that the menu has too are left to it.
    const spare = [...this.#element.querySelectorAll(".spare")].sort((a, b) => a.textContent.length - b.textContent.length);
    while (spare.length && overflows(this.#dock)) spare.pop().hidden = true;
    // The grid is told only now, or it would lose its place as the widths are tried.
    document.body.style.setProperty("--dock", this.#dock.style.getPropertyValue("--dock"));
  }

  focus() {
    this.#element.querySelector(":not([hidden])")?.focus();
  }

  #button({ label, command, spare }) {
    const button = html("button", { type: "button", class: spare ? "spare" : "" }, label);
    button.addEventListener("click", () => this.#press(command));
    return button;
  }
}
