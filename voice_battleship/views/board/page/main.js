// Joins the parts. The page keeps no rules: it draws each picture from the game, and sends back commands.

import { Buttons } from "./buttons.js";
import { connect } from "./connection.js";
import { offerLayouts } from "./layout.js";
import { Menu } from "./menu.js";
import { Placing } from "./placing.js";
import { readOn, showReply } from "./reply.js";
import { Sea } from "./sea.js";
import { offerShortcuts } from "./shortcuts.js";
import { showConnection, showStatus } from "./status.js";
import { offerThemes } from "./theme.js";
import { Typing } from "./typing.js";
import { View } from "./view.js";

let picture; // the latest
let awaiting = true; // the page has just opened, or something on it was pressed

offerThemes();
const resize = offerLayouts();
const send = connect({ onPicture: show, onChange: showConnection });
const press = (command) => (awaiting = send(JSON.stringify(command)));

const placing = new Placing(() => seas.forEach((sea) => sea.showCursor()));
const seas = [0, 1].map((number) => new Sea(number, { placing, onChoose: choose, onTurn: turn }));
const view = new View(seas);
const buttons = new Buttons(press);
const typing = new Typing(send);
const menu = new Menu({ press, onClose: focusOnPlay });

offerShortcuts({
  n: () => readOn(1),
  b: () => readOn(-1),
  g: () => view.flip(),
  m: () => menu.toggle(),
  "+": () => resize(1),
  "=": () => resize(1),
  "-": () => resize(-1),
  // An empty line is the terminal's Enter key, which opens the microphone and stops the talking.
  l: () => send(""),
  escape: () => (picture?.activity === "talking" ? send("") : menu.isOpen ? menu.toggle() : typing.leave(focusOnPlay)),
});

function show(latest) {
  const isReply = latest.exchange !== picture?.exchange;
  const hadFocus = document.activeElement;
  picture = latest;
  showStatus(picture);
  showReply(picture);
  buttons.show(picture);
  placing.show(picture);
  typing.show(picture);
  menu.show(picture);
  seas.forEach((sea, number) => sea.show(picture.grids[number], isReply));
  view.follow(picture, awaiting);

  // The keyboard goes to a question or a hint that a press brought on, or on from a control that has gone.
  const brought = awaiting && isReply && (picture.question || view.inFront.isPointedAt) && !picture.over;
  const isBusy = typing.hasFocus() || menu.hasFocus();
  if ((brought && !isBusy) || hadFocus === document.body || !hadFocus.checkVisibility()) focusOnPlay();
  if (isReply) awaiting = false;
}

function focusOnPlay() {
  if (picture.secret && picture.placing) typing.focus();
  else if ((picture.question && !picture.placing) || !view.inFront.grid.action || picture.lobby) buttons.focus();
  else view.inFront.focus();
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
  if (picture.question) return "Answer first";
  if (seas.some((sea) => sea.grid.action === "place")) return picture.placing ? "Use your own grid" : "Press Ready to start";
  return seas.some((sea) => sea.grid.action === "fire") ? "Fire at the other grid" : "No shot is due";
}

// R, on a square.
function turn(sea, square) {
  if (sea.grid.action !== "place") return;
  const ship = placing.shipAt(square);
  if (ship) press({ action: "turn", ship });
  else placing.turn();
}
