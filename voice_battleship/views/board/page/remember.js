// Cookies, not localStorage: each game has a new port, and only cookies are shared between ports.
//
// Each player has their own choices. The ones in use are also kept under plain names, so that the page can
// open with them before it has heard who is playing.

const YEAR = 365 * 24 * 60 * 60;
const CHOICES = ["theme", "text", "view"];

export function remember(name, value) {
  store(name, value);
  if (recall("player")) store(`${name}-${recall("player")}`, value);
  renew();
}

export function recall(name) {
  return document.cookie.match(`(?:^|; )battleship-${name}=(\\w+)`)?.[1];
}

/** Brings this player's choices into use, and tells whether they replace someone else's. */
export function sitDown(player) {
  const last = recall("player");
  if (last === player) return false;
  for (const name of CHOICES) {
    // Choices that were made before anyone was known are the first player's.
    if (last) store(name, recall(`${name}-${player}`));
    else store(`${name}-${player}`, recall(name));
  }
  store("player", player);
  renew();
  return Boolean(last);
}

function store(name, value) {
  document.cookie = `battleship-${name}=${value}; path=/; max-age=${value ? YEAR : 0}; samesite=strict`;
}

// The game sets the cookies again, and Safari then keeps them for longer.
function renew() {
  fetch("remember").catch(() => {});
}
