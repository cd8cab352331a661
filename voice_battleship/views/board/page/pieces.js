// Everything drawn on a grid. Each mark has its own shape, so none depends on colour.

import { svg } from "./elements.js";
import { drawShip } from "./ships.js";
import { locate, step } from "./squares.js";

const BURST = Array.from({ length: 16 }, (_, n) => {
  const [reach, angle] = [n % 2 ? 24 : 41, (n * Math.PI) / 8];
  return `${(reach * Math.sin(angle)).toFixed(1)},${(reach * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

// A line with a wider one beneath it, which sets it apart from water, hull and peg alike.
const edged = (tag, shape) => [svg(tag, { ...shape, class: "edge" }), svg(tag, { ...shape, class: "line" })];

const MARKS = {
  miss: () => [svg("circle", { r: 27 })],
  hit: () => [svg("polygon", { points: BURST })],
  sunk: () => [svg("path", { d: "M-14 -14L14 14M14 -14L-14 14" })],
  latest: () => edged("circle", { r: 48 }),
  queued: () => edged("path", { d: "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0M0 -40v26M0 40v-26M-40 0h26M40 0h-26" }),
  questioned: () => edged("path", { d: "M-17 -16a17 16 0 1 1 26 14q-9 5-9 13M0 31v1" }),
  hinted: () => edged("path", { d: "M0 -34L34 0L0 34L-34 0Z" }),
  disputed: () => edged("path", { d: "M-43 -17v-26h26M17 -43h26v26M43 17v26h-26M-17 43h-26v-26" }),
  clear: () => edged("path", { d: "M-27 0q13.5 -22 27 0t27 0" }),
  contact: () => edged("path", { d: "M-15 -22a29 29 0 0 0 0 44M15 -22a29 29 0 0 1 0 44M0 0v.1" }),
  wake: () => edged("path", { d: "M-48 -26L-37 0L-48 26" }),
  blocked: () => edged("path", { d: "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0M-18 18L18 -18" }),
};

const TURNS = { across: 0, down: 90, left: 180, up: 270 }; // degrees

export function drawMark(kind, x, y, fresh = false) {
  const mark = svg("g", { class: `mark ${kind}${fresh ? " fresh" : ""}` }, ...MARKS[kind]());
  return svg("g", { transform: `translate(${x} ${y})` }, mark);
}

/** The fresh squares are those that have only just been fired at. */
export function drawPieces(grid, fresh) {
  const { ships, pegs, latest, queued, questioned, hinted, disputed, areas, clear, contact, run } = grid;
  // Two marks in the middle of one square would hide each other.
  const isFree = (square) => ![...queued, ...questioned, ...hinted].includes(square);
  return [
    ...ships.map(({ ship, squares, sunk, lifted }) =>
      lay(drawShip(ship, sunk ? "wreck" : lifted ? "ghost" : "afloat"), squares[0], squares[0][0] !== squares[1][0]),
    ),
    ...areas.map(frame),
    ...clear.filter(isFree).map((square) => mark("clear", square)),
    ...contact.filter(isFree).map((square) => mark("contact", square)),
    ...Object.entries(run).map(([square, way]) =>
      svg("g", { transform: `rotate(${TURNS[way]} ${centre(square)})` }, mark("wake", square)),
    ),
    ...Object.entries(pegs).map(([square, peg]) => mark(peg, square)),
    ...latest.map((square) => mark("latest", square, fresh.includes(square))),
    ...queued.map((square) => mark("queued", square)),
    ...questioned.map((square) => mark("questioned", square)),
    ...hinted.map((square) => mark("hinted", square)),
    ...disputed.map((square) => mark("disputed", square)),
  ];
}

export function drawPreview({ ship, start, down, fits, squares }) {
  const ghost = lay(drawShip(ship, "ghost"), start, down);
  return fits ? [ghost] : [ghost, ...squares.map((square) => mark("blocked", square))];
}

/** The squares that a sonar would search. */
export function drawReach(square, size) {
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => step(square, down, across, size)));
  return frame(around.filter(Boolean));
}

function mark(kind, square, fresh) {
  return drawMark(kind, ...centre(square), fresh);
}

/** Around a sonar's squares, which come row by row. */
function frame(squares) {
  const [[left, top], [right, bottom]] = [squares[0], squares.at(-1)].map(centre);
  const d = `M${left - 44} ${top - 44}H${right + 44}V${bottom + 44}H${left - 44}Z`;
  return svg("g", { class: "mark area" }, ...edged("path", { d }));
}

function lay(drawing, start, down) {
  return svg("g", { transform: `translate(${centre(start)}) rotate(${down ? 90 : 0}) translate(-50 0)` }, drawing);
}

function centre(square) {
  const { row, column } = locate(square);
  return [column * 100 + 50, row * 100 + 50];
}
