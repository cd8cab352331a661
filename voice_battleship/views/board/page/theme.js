// The colours: the player's last choice, or else whatever their system prefers.

import { recall, remember } from "./remember.js";

const buttons = [...document.querySelectorAll("[data-colours]")];

export function recallTheme() {
  const isKnown = buttons.some((button) => button.dataset.colours === recall("theme"));
  wear(isKnown ? recall("theme") : matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
}

export function offerThemes() {
  recallTheme();
  for (const button of buttons) {
    button.addEventListener("click", () => {
      wear(button.dataset.colours);
      remember("theme", button.dataset.colours);
    });
  }
}

function wear(theme) {
  document.documentElement.dataset.theme = theme;
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.colours === theme);
}
