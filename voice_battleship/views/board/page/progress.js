// The chart of the player's aim, and its table. It is there only while the reply that it goes with is.

import { html, write } from "./elements.js";

export class Progress {
  #panel = document.querySelector("#progress");
  #onClose;

  constructor(onClose) {
    this.#onClose = onClose;
    this.#panel.querySelector("button").addEventListener("click", () => this.close());
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** Once it is closed, only a new reply opens it again. */
  show({ progress }, isReply) {
    if (!isReply) return;
    this.#panel.hidden = !progress;
    if (!progress) return;
    const { title, games, stretches } = progress;
    const top = Math.max(10, Math.ceil(Math.max(...games.map(({ percent }) => percent)) / 10) * 10);
    const rest = [...games];
    const plot = this.#panel.querySelector(".plot");
    write(this.#panel.querySelector("h2"), title);
    plot.setAttribute("aria-label", `A bar for each game. ${stretches.map(average).join(". ")}. The table follows.`);
    plot.replaceChildren(
      html("p", { class: "axis" }, html("span", {}, `${top}%`), html("span", {}, "0")),
      ...stretches.map((stretch) => draw(stretch, rest.splice(0, stretch.games), top)),
    );
    this.#panel.querySelector("tbody").replaceChildren(...games.map(row));
    this.#panel.scrollTop = 0;
  }

  close() {
    this.#panel.hidden = true;
    this.#onClose();
  }

  focus() {
    this.#panel.focus();
  }
}

function average({ name, percent }) {
  return `${name}: ${percent}%`;
}

function draw(stretch, games, top) {
  const at = (percent, kind) => {
    const element = html("span", { class: kind });
    element.style.setProperty("--height", `${(100 * percent) / top}%`);
    return element;
  };
  const bars = games.map(({ won, percent }) => at(percent, won ? "bar won" : "bar"));
  const element = html("p", { class: "stretch" },
    html("span", { class: "bars" }, ...bars, at(stretch.percent, "average")),
    html("span", {}, average(stretch)),
  );
  element.style.flexGrow = games.length;
  return element;
}

function row({ won, hits, shots, percent }, at) {
  const cells = [`${percent}%`, `${hits} of ${shots}`, won ? "Won" : "Lost"];
  return html("tr", {}, html("th", { scope: "row" }, `${at + 1}`), ...cells.map((cell) => html("td", {}, cell)));
}
