"""Telling players their records, and finding out whose the games with no name were."""

from dataclasses import replace

from ...catalogue import Action, Command
from ...narration.english import in_pieces
from ...narration.people import medals, progress
from ...narration.people import records as records_lines
from ...narration.setup import daily
from ...people.records import Trend, kind_of
from ...people.voiceprint import Voiceprint
from ..battle import ending
from ..core.handlers import handles
from ..core.prompts import ask, prompt, read_out, remind
from ..core.table import Table

SENTENCES_AT_A_TIME = 4

_ANSWERS = {Action.YES: Command(Action.CLAIM_RECORD, kind="mine"), Action.NO: Command(Action.CLAIM_RECORD)}


@handles(Action.RECORD)
def _record(table: Table, command: Command) -> None:
    game, player = table.game, table.player
    if game.mode.two_players:
        table.say(records_lines.standing(ending.score(table)))
        return
    if table.match.distant and command.kind != "levels":
        table.say(ending.against_a_distant_friend(table))
        return
    friends = table.household.with_friends(player)
    if game.mode.friend and command.kind != "levels":
        table.say(records_lines.against_friends(friends))
        return
    if command.kind == "levels":
        table.say(*records_lines.statistics(player))
    else:
        table.say(records_lines.record(player, game))
        for pair in [each for each in table.household.rivalries_of(player) if any(each.wins)][:1]:
            table.say(records_lines.rivalry(table.household.find(pair.players[1], ""), pair))
        table.say(records_lines.against_friends(friends) * any(friends.wins))
        table.say(daily.first_try(attempt) if (attempt := table.todays_try) else "")
    offer_nameless_games(table)


@handles(Action.MEDALS)
def _medals(table: Table, _: Command) -> None:
    read_out(table, in_pieces(medals.held(table.player.record), SENTENCES_AT_A_TIME))
    offer_nameless_games(table)


@handles(Action.PROGRESS)
def _progress(table: Table, _: Command) -> None:
    table.say(
        *progress.answer(Trend.of(table.player.record.history, (kind_of(table.game), table.settings.level)))
    )
    offer_nameless_games(table)


def offer_nameless_games(table: Table) -> None:
    """Only the player knows whether a new name is the old player's or a guest's."""
    guest, under = table.household.guest_to_claim(table.player), table.talk.question
    if guest and not (under and under.answers == _ANSWERS):
        table.unsay(prompt(table).line)  # it is asked again after the answer
        ask(
            table,
            records_lines.are_they_yours(table.player.name, guest.record.games),
            _ANSWERS,
            beneath=under,
        )


@handles(Action.CLAIM_RECORD)
def _claim(table: Table, command: Command) -> None:
    player, guest = table.player, table.household.known("")
    if command.kind == "mine" and guest:
        voice = table.voiceprint(guest).merged(Voiceprint(), table.voiceprint(player))
        table.change_voiceprint(player, voice)
        table.change_voiceprint(guest, Voiceprint())
        table.record(lambda household: household.claimed(player))
        table.name_the_seats()
        table.talk.changes = ()
        remind(table, records_lines.record(table.player, table.game))
    else:
        table.change(player, lambda one: replace(one, not_the_guest=True))
        remind(table, records_lines.KEPT_APART)
