"""The next step, and the reason for it."""

from ...rules import Placement, Ship, Sonar, Square, Weapon
from ..english import span
from ..line import Line

LET_ME_PLACE = "Say yes and I will hide your ships, which is the quickest way to start."
SALVO_IS_FULL = "Every shot of this turn is called, so all that is left is to send them."
LOOK_BACK = 'Ask "how did I do" to hear what would save you shots next time.'
OFFER_A_LESSON = "Then a lesson is the best start. It takes about two minutes. Would you like it?"
NO_LESSON = 'All right. You can ask "what should I do now" at any time.'


def fire_at(square: Square, follows_a_hit: bool, wounded: Ship | None, certain: bool, contact: bool) -> Line:
    why = "your sonar's contact most likely is" if contact else "the ships left have the most ways to lie"
    if follows_a_hit:
        why = f"the wounded {wounded or 'ship'} {'must be' if certain else 'most likely is'}"
    return Line(f"I suggest {square}, where {why}.", hint=square)


def use(weapon: Weapon, plain: Square) -> Line:
    why = "one answer will narrow the search most" if isinstance(weapon, Sonar) else "it is likeliest to hit"
    return Line(f"I suggest {weapon}, where {why}. The best plain shot is {plain}.", hint=plain)


def place_at(place: Placement, is_apart: bool) -> str:
    why = "it touches no other ship, so a hit on one will not lead to the next" if is_apart else "it fits"
    return f"I suggest {span(place)} for your {place.ship}, where {why}."


def start(holds_the_fleet: bool) -> str:
    if holds_the_fleet:
        return "Your ships are all placed, so the battle can start."
    return "Keep your ships apart, so that a hit on one does not lead to the next."


def ask_about(square: Square) -> str:
    return f"Call out {square}, and tell me whether your friend says miss, hit or sunk."


def look_at(square: Square) -> str:
    return f"Find {square} on your board. If a ship is there, tell me which. If not, it is a miss."
