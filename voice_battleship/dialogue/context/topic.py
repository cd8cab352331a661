"""Notes what each reply was about, for the next line to refer to."""

from dataclasses import replace

from ...catalogue import Action, Naming, Trait
from ...prompt import Expects
from ...rules import Square
from ...understanding import grammar
from ..core.events import ShotSettled
from ..core.prompts import prompt
from ..core.table import Table


def note_the_topic(table: Table, words: str = "") -> None:
    """Called once the reply to these words is settled. "Repeat" and small talk leave the topic as it was."""
    done, topic = table.exchange.done, table.talk.topic
    if not table.lines or (done and done.action.has(Trait.UNREPEATED) and done.action is not Action.ADJUST):
        return
    topic = replace(topic, offer=None, square=_square(table), seat=seat_named(table, words) or topic.seat)
    if table.exchange.obeyed:  # or else it only asked, read the cursor's square, or did not understand
        shots = [each.shot for each in table.exchange.events if isinstance(each, ShotSettled)]
        given = vars(done) if done else {}
        if table.exchange.offer and Action.YES in table.talk.follow_ups:
            table.talk.follow_ups = {}  # a yes or a no is now about what was suggested
        topic = replace(
            topic,
            done=done,
            offer=None if Action.YES in prompt(table).answers else table.exchange.offer,
            ship=next((shot.ship for shot in shots if shot.ship), given.get("ship") or topic.ship),
            setting=given.get("setting") or ("" if shots else topic.setting),
        )
    table.talk.topic = topic


def _square(table: Table) -> Square | None:
    """The one square that "there" would mean, on the grid that the player fires at."""
    done, now, cursor = table.exchange.done, prompt(table), table.talk.cursor
    if suggested := next((line.hint for line in table.lines if line.hint), None):
        return suggested
    if now.expects is Expects.CONFIRM:
        return now.square
    if done and done.action in (Action.ASK_SQUARE, Action.AROUND, Action.SONAR) and done.squares:
        return done.square
    if done and (done.action.has(Trait.SHOT) or done.action is Action.CORRECT):
        return next(reversed([*(shot.square for shot in table.target.shots), *table.game.aimed]), None)
    if not done and cursor and not cursor.on_own_grid and table.lines[0].square == cursor.square:
        return cursor.square
    # Once other places have come up, it could be any of them.
    has_others = done and (done.row or done.column or done.action is Action.READ)
    return None if has_others or any(line.names_a_square for line in table.lines) else table.talk.topic.square


def seat_named(table: Table, words: str) -> int:
    """Whoever has just been given a name, or else is named last in the words. 0 for nobody."""
    done = table.exchange.done
    if not (words := done.value if isinstance(done, Naming) else words):
        return 0  # so a launch does not wait for the grammar to be read
    names = [grammar().words(name) for name in table.game.names]
    said = " ".join(grammar().words(words))
    places = {at: f" {said} ".rfind(f" {' '.join(name)} ") for at, name in enumerate(names, 1) if name}
    named = [at for at in places if places[at] >= 0]
    return max(named, key=places.__getitem__, default=0)
