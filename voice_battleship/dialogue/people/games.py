"""Listing a player's games, and choosing one by its number or in words, to open it or delete it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...catalogue import Action, Choosing, Stake
from ...narration import choices
from ...narration.distant import playing
from ...narration.people import games as games_lines
from ...narration.talk import reports
from ...people.saved_game import SavedGame
from ...understanding import Listening, grammar
from ..core.events import GameDeleted
from ..core.handlers import handles, perform
from ..core.prompts import ask, make_sure, only_tell, remind, state
from ..core.table import Table
from ..setup import resuming, starting

IN_A_PIECE = 4

Numbered = tuple[int, SavedGame]


def _matching(table: Table, words: tuple[str, ...], start: int = 1) -> Iterator[Numbered]:
    """A game keeps its number however the list is narrowed."""
    for number, game in islice(enumerate(table.home.all_games(table.player), 1), start - 1, None):
        if (saved := table.home.game(game)) and _fits(table, saved, words):
            yield number, saved


def _fits(table: Table, saved: SavedGame, words: tuple[str, ...]) -> bool:
    known = (
        grammar().words(f"{resuming.describe(table, saved)} {games_lines.also_known_as(saved)}")
        if words
        else ()
    )
    return all(word in known or word.removesuffix("s") in known for word in words)


@handles(Action.MY_GAMES)
def _list(table: Table, command: Choosing) -> None:
    """`choice` is the number to start from."""
    table.exchange.stake = Stake.TELLS
    found = list(islice(_matching(table, command.words, command.choice or 1), IN_A_PIECE + 1))
    piece, deleting = found[:IN_A_PIECE], command.kind == "to_delete"
    if not found:
        remind(table, games_lines.NONE)
        return
    if not (command.choice or command.words):
        table.say(
            games_lines.how_many(*(len(table.home.games(table.player, over)) for over in (False, True)))
        )
    for number, saved in piece:
        in_hand, is_free = saved.id == table.own_match.id, table.home.take(saved.id)
        table.say(games_lines.entry(number, resuming.describe(table, saved), in_hand, is_free))
    if table.home.all_games(table.player) == [table.own_match.id] and not deleting:
        remind(table)
        return
    answers = {Action.PICK: Choosing(Action.DELETE_GAME if deleting else Action.OPEN_GAME)}
    if not found[1:]:
        answers[Action.YES] = replace(answers[Action.PICK], choice=found[0][0])
    shown = choices.numbered("Game", (number for number, _ in piece))
    if has_more := len(found) > IN_A_PIECE:
        more = Choosing(Action.MY_GAMES, kind=command.kind, choice=found[-1][0], words=command.words)
        answers, shown = answers | {Action.MORE: more}, shown | choices.JUST_MORE
    ask(
        table,
        games_lines.which(deleting, has_more),
        answers,
        help=games_lines.HELP,
        listening=Listening(state(table), asking=True, choosing=True),
        choices=shown | choices.CANCEL,
    )


def _chosen(table: Table, command: Choosing) -> SavedGame | None:
    """The one game that is meant. If there is none, or several, the player is asked or told."""
    listing = Choosing(Action.MY_GAMES, kind="to_delete" if command.action is Action.DELETE_GAME else "")
    if command.game or command.kind == "this":
        found = [saved] if (saved := table.home.game(command.game or table.own_match.id)) else []
    elif command.choice:
        games = table.home.all_games(table.player)
        games = games[-1:] if command.choice < 0 else games[command.choice - 1 : command.choice]
        found = [*filter(None, map(table.home.game, games))]
    elif command.words:
        found = [saved for _, saved in islice(_matching(table, command.words), 2)]
        found = [saved for saved in found if not saved.game.winner] or found
    else:
        _list(table, listing)
        return None
    if len(found) == 1:
        return found[0]
    if not found and command.line and (otherwise := grammar().parse(command.line, state(table))):
        table.exchange.stake = Stake.TELLS
        perform(table, otherwise)
        return None
    has_games = bool(table.home.all_games(table.player))
    table.say(games_lines.SEVERAL if found else games_lines.NO_SUCH * has_games)
    _list(table, replace(listing, words=command.words if found else ()))
    return None


@handles(Action.OPEN_GAME)
def _open(table: Table, command: Choosing) -> None:
    saved = _chosen(table, command)
    if saved and saved.id == table.match.id:
        only_tell(table, games_lines.THIS_ONE, *reports.recap(table.game, table.me))
    elif saved:
        resuming.resume(table, saved)


@handles(Action.DELETE_GAME)
def _delete(table: Table, command: Choosing) -> None:
    if not (saved := _chosen(table, command)):
        return
    named = Choosing(Action.DELETE_GAME, game=saved.id, confirmed=bool(command.confirmed and command.game))
    if not table.home.take(saved.id):
        only_tell(table, games_lines.OPEN_ELSEWHERE)
    elif saved.distant and saved.distant.their_seal and saved.game.started and not saved.game.winner:
        only_tell(table, playing.GIVE_UP_FIRST)
    elif make_sure(table, games_lines.really_delete(resuming.describe(table, saved)), named):
        table.report(GameDeleted(saved.id))
        table.say(games_lines.DELETED)
        table.talk.changes = ()
        if saved.id == table.own_match.id:
            starting.lay_table(table, starting.usual_mode(saved.game))
            table.say(*starting.name_game(table))
        elif table.match.offer and table.match.offer.id == saved.id:
            table.match.offer = None
        remind(table)
