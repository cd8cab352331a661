// Joins the parts. The page keeps no rules: it draws each picture from the game, and sends back commands.

import { Buttons } from "./buttons.js";
import { connect } from "./connection.js";
import { isShown } from "./elements.js";
import { Layout } from "./layout.js";
import { Menu } from "./menu.js";
import { Placing } from "./placing.js";
import { Progress } from "./progress.js";
import { sitDown } from "./remember.js";
import { readOn, showReply } from "./reply.js";
import { Sea } from "./sea.js";
import { offerShortcuts } from "./shortcuts.js";
import { showConnection, showStatus } from "./status.js";
import { offerThemes, recallTheme } from "./theme.js";
import { Typing } from "./typing.js";
import { View } from "./view.js";

let picture; // the latest
let awaiting = true; // the page has just opened, or something on it was pressed

offerThemes();
const send = connect({ onPicture: show, onChange: showConnection });
const placing = new Placing(() => seas.forEach((sea) => sea.showCursor()));
const seas = [0, 1].map((number) => new Sea(number, { placing, onChoose: choose }));
const view = new View(seas);
const buttons = new Buttons(press);
const typing = new Typing({ send: sendLine, onLeave: () => focusOnPlay({ mayType: false }) });
const menu = new Menu({ press, onClose: focusOnPlay });
const progress = new Progress(focusOnPlay);
const layout = new Layout(settle);

offerShortcuts({
  typing,
  acts: {
    // The function keys are the terminal's.
    F1: () => pressIfOffered("help"),
    F2: () => pressIfOffered("repeat"),
    F8: turn,
    F9: () => pressIfOffered("launch", "ready"),
    ",": () => view.flip(),
    "/": () => menu.toggle(),
    // An empty line is the terminal's Enter key, which opens the microphone and stops the talking.
    ".": () => send(""),
    Escape: backOut,
  },
  looks: {
    "Shift+ArrowDown": () => readOn(1),
    "Shift+ArrowUp": () => readOn(-1),
    "+": () => layout.resize(1),
    "=": () => layout.resize(1),
    "-": () => layout.resize(-1),
  },
});

function show(latest) {
  const isReply = latest.exchange !== picture?.exchange;
  const isAnotherPlayer = latest.player !== picture?.player && sitDown(latest.player);
  picture = latest;
  if (isAnotherPlayer) {
    recallTheme();
    layout.recall();
  }
  showStatus(picture);
  showReply(picture);
  buttons.show(picture);
  placing.show(picture);
  typing.show(picture);
  menu.show(picture);
  progress.show(picture, isReply);
  seas.forEach((sea, number) => {
    sea.show(picture.grids[number], isReply);
    sea.showRules(picture.rules);
  });
  view.follow(picture, awaiting);

  // The keyboard goes to a question, a hint or the text box, if a press brought that on.
  const isAsked = picture.question || picture.mustType || view.inFront.isPointedAt;
  const isBusy = typing.hasFocus() || (menu.hasFocus() && !picture.mustType);
  if (awaiting && isReply && isAsked && !picture.over && !isBusy) focusOnPlay();
  if (isReply) awaiting = false;
  settle();
}

/** After the page has changed, the keyboard moves on from a control that has gone. */
function settle() {
  buttons.fit();
  const focused = document.activeElement;
  if (focused === document.body || !isShown(focused)) focusOnPlay();
}

function focusOnPlay({ mayType = true } = {}) {
  if (!picture) return;
  if (menu.isOpen) menu.focus();
  else if (mayType && picture.mustType) typing.focus();
  else if (progress.isOpen && !picture.question) progress.focus();
  else if (progress.isOpen) buttons.focus();
  else if (view.inFront.grid.aiming) view.inFront.focus();
  else if ((picture.question && !picture.placing) || !view.inFront.grid.action || picture.lobby) buttons.focus();
  else view.inFront.focus();
}

function press(command) {
  awaiting = send(JSON.stringify(command));
  if (awaiting) typing.clear(); // or the next line would be typed on the end of one that was given up
}

function pressIfOffered(...actions) {
  const inTheMenu = picture.menu.flatMap((section) => section.buttons).filter(({ enabled }) => enabled);
  const button = [...picture.buttons, ...inTheMenu].find(({ command }) => actions.includes(command.action));
  if (button) press(button.command);
}

function sendLine(line) {
  menu.close();
  return send(line);
}

function backOut() {
  if (picture?.activity === "talking") send("");
  else if (typing.hasText()) typing.clear();
  else if (menu.isOpen) menu.toggle();
  else if (progress.isOpen) progress.close();
  else if (typing.hasFocus()) focusOnPlay({ mayType: false });
}

// Enter, or a click, on a square.
function choose(sea, square) {
  const { action, queued, pegs } = sea.grid;
  if (view.moveOn()) return;
  if (action === "wake") press({ action });
  else if (action === "place" && placing.command(square)) press(placing.command(square));
  else if (action === "fire") press({ action: queued.includes(square) ? "remove" : "fire", squares: [square] });
  else if (action === "amend" && pegs[square]) press({ action, squares: [square] });
  else sea.note(whyNot());
}

function whyNot() {
  if (picture.over) return "The game is over";
  if (picture.waiting) return "Waiting for your friend";
  if (picture.question) return "Answer first";
  if (seas.some((sea) => sea.grid.action === "place")) return picture.placing ? "Use your own grid" : "Press Ready to start";
  return seas.some((sea) => sea.grid.action === "fire") ? "Fire at the other grid" : "No shot is due";
}

// The ship in hand or, once all are placed, the one under the cursor.
function turn() {
  const sea = seas.find((each) => each.grid?.action === "place");
  if (!sea) return;
  if (placing.inHand) placing.turn();
  else if (placing.shipAt(sea.cursor)) press({ action: "turn", ship: placing.shipAt(sea.cursor) });
  else sea.note("No ship here");
}
