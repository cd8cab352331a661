// The size of the text, and the arrangement that the window has room for at that size.

import { announce } from "./announcer.js";
import { recall, remember } from "./remember.js";
import { fit, keepAsLarge } from "./reply.js";

const SCALES = [100, 125, 150, 200, 250, 300, 400]; // per cent
const root = document.documentElement;
const enlarge = document.querySelector("#enlarge");
const rem = () => parseFloat(getComputedStyle(root).fontSize);

export class Layout {
  #step;
  #oneGrid;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    for (const button of document.querySelectorAll("[data-resize]")) {
      button.addEventListener("click", () => this.resize(Number(button.dataset.resize)));
    }
    enlarge.addEventListener("click", () => {
      keepAsLarge(!this.#oneGrid);
      this.#oneGrid = !this.#oneGrid;
      remember("view", this.#oneGrid ? "one" : "both");
      this.#arrange();
    });
    addEventListener("resize", () => {
      keepAsLarge(false);
      this.#arrange();
    });
    this.recall();
  }

  /** Takes up the choices of whoever is playing. */
  recall() {
    this.#step = Math.max(0, SCALES.indexOf(Number(recall("text"))));
    this.#oneGrid = recall("view") === "one";
    this.#arrange();
  }

  /** A step larger (1) or smaller (-1). Steps beyond what the window can hold all look the same, and are passed over. */
  resize(way) {
    const [from, before] = [this.#step, rem()];
    keepAsLarge(way > 0);
    while (rem() === before && SCALES[this.#step + way]) {
      this.#step += way;
      root.style.setProperty("--scale", SCALES[this.#step] / 100);
    }
    if (rem() === before) this.#step = from;
    remember("text", SCALES[this.#step]);
    this.#arrange();
    announce(rem() === before ? "That is as far as it goes." : `Text at ${SCALES[this.#step]} per cent.`);
  }

  #arrange() {
    const step = this.#step;
    root.style.setProperty("--scale", SCALES[step] / 100);
    document.body.dataset.layout = this.#layoutFor(innerWidth / rem(), innerHeight / rem());
    document.body.classList.toggle("enlarged", step > 0);
    enlarge.setAttribute("aria-pressed", this.#oneGrid);
    const canGrow = rem() < Math.min(innerWidth / 20, innerHeight / 12.5) - 0.1 && step < SCALES.length - 1;
    for (const button of document.querySelectorAll("[data-resize]")) {
      button.classList.toggle("spent", button.dataset.resize === "1" ? !canGrow : step === 0);
    }
    root.style.setProperty("--tools", `${document.querySelector(".tools").offsetWidth}px`);
    fit();
    this.#onChange();
    document.activeElement?.closest(".panel") && document.activeElement.scrollIntoView({ block: "nearest" });
  }

  #layoutFor(width, height) {
    if (width >= 66 && height >= 38 && !this.#oneGrid) return "both";
    if (width >= 38 && height >= 21 && width > height) return "beside";
    return height >= 25 ? "tall" : "small";
  }
}
