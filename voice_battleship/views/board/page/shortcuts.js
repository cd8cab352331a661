// Keys that work anywhere on the page. None is a letter or a digit, since those are always typing.

import { isShown } from "./elements.js";
import { ignoreSecondPresses } from "./presses.js";

/** `acts` and `looks` map keys to what they do. Only those that look may be repeated at once, or held. */
export function offerShortcuts({ acts, looks, typing }) {
  function nameOf(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return null;
    if (event.key.length === 1) return typing.hasText() ? null : event.key;
    return event.shiftKey && event.key !== "Enter" ? `Shift+${event.key}` : event.key;
  }

  ignoreSecondPresses((event) => {
    const name = nameOf(event);
    return name === "Enter" || name === " " ? "choose" : name in acts ? name : null;
  });
  document.addEventListener("keydown", (event) => {
    const shortcut = acts[nameOf(event)] ?? looks[nameOf(event)];
    if (!shortcut) return typing.catchKey(event);
    event.preventDefault();
    event.stopPropagation();
    shortcut();
  }, { capture: true });
  for (const group of document.querySelectorAll("#dock, #menu, #lobby")) group.addEventListener("keydown", moveByArrow);
}

function moveByArrow(event) {
  const way = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!way) return;
  const stops = [...event.currentTarget.querySelectorAll("summary, button:enabled")].filter(isShown);
  const next = stops[stops.indexOf(event.target) + way];
  if (!next) return; // the arrow may still scroll to what lies beyond
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
  event.preventDefault();
}
