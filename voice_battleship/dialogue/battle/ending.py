"""The end of a game, and what is remembered of it."""

from ...campaign import mission_of
from ...catalogue.settings import Detail
from ...distant import fair_play
from ...narration.battle import ending as ending_lines
from ...narration.campaign import missions, series
from ...narration.distant import playing
from ...narration.people import medals
from ...narration.people.records import NO_SCORE, against_friends, rivalry, running, standing
from ...people.person import Person
from ...people.records import Outcome, Record, Score, Try
from ...rules import Level, Side
from ..core.events import Audited, GameEnded
from ..core.prompts import remind
from ..core.table import Table

_GAMES_AS_A_NEWCOMER = 2


def finish(table: Table, winner: Side) -> None:
    table.match.layouts = ()
    game, before, saved = table.game, table.seated[0].record, table.match.saved(table.settings.level)
    table.record(lambda household: household.after(saved))
    remember_layout(table)
    table.report(GameEnded(winner))
    table.say(*ending_lines.result(saved, winner), series.named(game))
    table.say(_score_of_all_time(table) if game.series is None else "")  # two scores would be confused
    if game.mode.two_players or game.mode.friend:
        table.say(ending_lines.way_back(game))
    elif table.match.distant:
        table.send(fair_play.our_reveal(game, table.letters))
        table.talk.question = None
        say_if_unchecked(table, only_if_away=True)
        if table.talk.unchecked != table.match.id:
            return  # their ships are on the way, and "shall we play again" comes after the check
    elif mission := mission_of(game):
        table.say(ending_lines.my_ships(game))
        table.say(
            missions.won(mission, game, before.missions) if winner is Side.PLAYER else missions.tip(mission)
        )
        table.say(medals.earned(before, table.seated[0].record))
    else:
        now = table.seated[0].record
        table.say(
            *ending_lines.for_the_record(game, Outcome.of(saved), before, now), ending_lines.my_ships(game)
        )
        if table.settings.level is Level.HARD and now.habits and not before.habits:
            table.say(ending_lines.WILL_REMEMBER)
        table.say(medals.earned(before, now) or _last_word(table, before, now))
    remind(table)


def _score_of_all_time(table: Table) -> str:
    if table.game.mode.friend:
        return against_friends(table.household.with_friends(table.seated[0]))
    if table.match.distant:
        return against_a_distant_friend(table)
    return standing(score(table)) if table.game.mode.two_players else ""


def score(table: Table) -> Score:
    """Between the two who are playing."""
    return Score(
        tuple(seat.name for seat in table.game.seats), table.household.pair(table.match.players).wins
    )


def against_a_distant_friend(table: Table) -> str:
    friend = Person(table.letters.friend, table.opponent.name)
    pair = table.household.pair((table.seated[0].id, friend.id))
    return rivalry(friend, pair) if any(pair.wins) else NO_SCORE


def say_if_unchecked(table: Table, only_if_away: bool = False) -> None:
    """Ships that never came prove nothing, so nobody is accused. If they come later, they are checked."""
    letters, talk = table.match.distant, table.talk
    is_due = letters and table.game.winner and not letters.revealed and talk.unchecked != table.match.id
    if letters and is_due and (letters.friend in talk.away or not only_if_away):
        talk.unchecked = table.match.id
        table.report(Audited(fair=None))
        table.say(playing.audit(table.opponent, fair=None))


def _last_word(table: Table, before: Record, now: Record) -> str:
    """An offer, a tip or a streak, but only one of them, so that the end stays short."""
    game, settings = table.game, table.settings
    if now.played == before.played:
        return ""
    if len(now.stay.offered) > len(before.stay.offered) and settings.level is now.stay.level:
        return ending_lines.offer(now)
    if settings.detail is Detail.BRIEF:
        return ""
    if now.played <= _GAMES_AS_A_NEWCOMER and game.is_final and game.last_move(Side.PLAYER):
        return ending_lines.TRY_A_REVIEW
    return running(now.streak) if now.streak > max(before.streak, 1) else ""


def reopen(table: Table) -> None:
    """An amended answer or call has shown that the game did not end like that after all."""
    saved = table.match.saved(table.settings.level)
    table.record(lambda household: household.without(saved))
    table.say("" if table.game.winner else ending_lines.GAME_GOES_ON)


def take_back(table: Table, side: Side) -> None:
    """Removes the side's last move. A friend's may have been the one that ended the game."""
    was_over, table.match.game = table.game.winner, table.game.take_back(side)
    if was_over:
        reopen(table)


def remember_layout(table: Table) -> None:
    rules, fleet, person = table.game.rules, table.shown_fleet, table.seated[0]
    is_theirs = table.game.hand_placed or not table.game.mission  # a mission's must not replace their usual
    if is_theirs and not rules.missing(fleet) and fleet != person.record.last_layouts.get(rules.size):
        table.change(person, lambda one: one.with_layout(rules.size, fleet))


def remember_try(table: Table) -> None:
    """A shot at a daily challenge uses up the try that counts, or starting again would be a way to peek."""
    game, day = table.game, table.game.daily
    if day and game.last_move(Side.PLAYER) and day not in table.seated[0].record.tries:
        table.change(table.seated[0], lambda one: one.with_try(day, Try(game.seed)))
