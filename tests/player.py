"""A player at the table, for tests that talk to the dialogue."""

from copy import copy
from dataclasses import replace

from voice_battleship.catalogue.settings import Settings
from voice_battleship.dialogue import Dialogue, Enter, Equipment, Key, Launch
from voice_battleship.dialogue.core.events import ShotSettled
from voice_battleship.narration import Line
from voice_battleship.people.home import Home
from voice_battleship.people.household import Household
from voice_battleship.people.saved_game import SavedGame, new_id
from voice_battleship.rules import Direction, Fleet, Game, Mode, Placement, Ship, Side, Square, answers
from voice_battleship.understanding import Source


def fleet(**ships):
    """For example, fleet(carrier="A1 across")."""
    places = ((Ship(name), *where.split()) for name, where in ships.items())
    return Fleet(tuple(Placement.at(ship, Square.parse(at), Direction(way)) for ship, at, way in places))


def squares(names):
    return tuple(map(Square.parse, names.split()))


def fleet_from(starts, direction=Direction.ACROSS):
    """The first ships, from the carrier down, starting at these squares."""
    pairs = zip(Ship, squares(starts), strict=False)
    return Fleet(tuple(Placement.at(ship, start, direction) for ship, start in pairs))


MINE = fleet(
    carrier="A1 across", battleship="G9 down", cruiser="C3 down", submarine="J1 across", destroyer="E6 across"
)
THEIRS = fleet(
    carrier="J2 across",
    battleship="A10 down",
    cruiser="D4 across",
    submarine="F1 down",
    destroyer="G7 across",
)


def with_record(record, name="", household=None):
    """A household in which this player has that record."""
    household = household or Household(welcomed=True)
    return household.changed(household.named(name), lambda person: replace(person, settled=record))


class Player:
    def __init__(
        self, seed=1, household=None, microphone=True, home=None, flags=None, today=None, **settings
    ):
        self.equipment = Equipment(microphone=microphone, voices=lambda: ["English", "Scots"])
        self.equipment = replace(self.equipment, today=lambda: today) if today else self.equipment
        home = home or Home(Settings(**settings), household or Household(welcomed=True))
        self.dialogue = Dialogue(home, seed, self.equipment, flags)
        self.events = []  # of the latest reply
        self.transcript = []

    def twin(self):
        """Another player at the very same point, to try something without changing this game."""
        twin = copy(self)
        twin.dialogue, twin.transcript = copy(self.dialogue), []
        twin.dialogue._table = replace(self.table, home=copy(self.home))
        return twin

    def next_launch(self, seed=2, today=None, **flags):
        """The same home, in a copy of the game that has yet to be opened."""
        return Player(seed, home=self.home, flags=flags, today=today, microphone=self.equipment.microphone)

    def open(self, mode=None, saved=None, **how):
        if saved:
            names = [own or usual for own, usual in zip(saved.names, self.table.own.names, strict=True)]
            second = self.household.named(names[1]).id if names[1] else "second"
            players = (self.household.named(names[0]).id, second)[: 1 + saved.mode.two_players]
            game, today = replace(saved, names=tuple(names)), self.equipment.today()
            self.home.keep(SavedGame(new_id(), game, players, self.table.own.level, played=today))
        self.do(Launch(mode or Mode(), **how))
        return self

    def type(self, *lines):
        """Returns the reply to the last line."""
        for line in lines:
            self.transcript.append(f"> {line}".strip())
            self.do(self.dialogue.read(line) if line else Enter())
        return self.reply

    def press(self, keys):
        """For example, press("down right space"). Returns the reply to the last key."""
        for name in keys.split():
            self.transcript.append(f"> ({name} key)")
            self.do(Key[name.upper()])
        return self.reply

    def say(self, words, sure=True, rival=None):
        heard = self.dialogue.read(words, Source.VOICE)
        rival = self.dialogue.read(rival).command if rival else None
        return self.hear(heard if sure else heard.doubted(rival))

    def hear(self, heard):
        self.transcript.append(f"> ({'spoken' if heard.sure else 'unclear'}) {heard.text}")
        self.do(heard)
        return self.reply

    @property
    def lines(self):
        return [event.text for event in self.events if isinstance(event, Line) and event.text]

    @property
    def reply(self):
        return " ".join(self.lines)

    @property
    def table(self):
        """For looking at what no reply shows, such as the hidden fleets."""
        return self.dialogue._table

    @property
    def home(self):
        return self.table.home

    @property
    def household(self):
        return self.home.household()

    @property
    def record(self):
        return self.table.player.record

    @property
    def prompt(self):
        return self.dialogue.latest.prompt

    @property
    def to_save(self):
        return self.dialogue.latest.to_save

    @property
    def game(self):
        return self.table.game

    @property
    def expects(self):
        kind, square = self.prompt.expects, self.prompt.square
        return f"{kind} {square}" if square else kind

    @property
    def shown_ships(self):
        return [placement.ship for placement in self.table.shown_fleet]

    def shots(self, side=Side.PLAYER):
        return " ".join(str(shot.square) for shot in self.game.chart(side).shots)

    @property
    def settled(self):
        return [event.shot for event in self.events if isinstance(event, ShotSettled)]

    def do(self, happened):
        self.events = list(self.dialogue.respond(happened).events)
        self.transcript += self.lines


def in_battle(mode=None, moves=(), **how):
    """A game under way, with the fleets MINE and THEIRS."""
    mode = mode or Mode()
    fleets = {
        seat.side: each for seat, each in zip(mode.seats, (MINE, THEIRS), strict=True) if seat.fleet_known
    }
    player = Player(**how)
    rules = player.table.settings.rules_for(mode)
    return player.open(saved=Game(mode, fleets, seed=1, moves=tuple(moves), rules=rules), resume=True)


def answered(game, found):
    """The game after these answers to the computer's calls: a ship, or None, for each square."""
    chart = game.chart(Side.COMPUTER)
    return answers.amend(game, Side.COMPUTER, {at: chart.strike(at, ship) for at, ship in found.items()})


def honest_answer(board, chart, square):
    shot = chart.answer(square, board)
    return f"{shot.result}, {shot.ship}" if shot.ship else str(shot.result)


def next_words(player, board=MINE):
    """What a player who already knows where the enemy is would say next."""
    game = player.game
    chart, target = game.chart(game.turn), game.fleets.get(game.other(game.turn), board)
    if game.awaits_answer:
        return honest_answer(board, chart, game.waiting[0])
    ships = [square for ship in target for square in ship.squares if game.rules.holds(square)]
    aims = [s for s in dict.fromkeys([*ships, *chart.untried]) if s not in chart.tried]
    if game.aimed:
        return "fire"
    return ", ".join(map(str, aims[: game.shots_due]))


def win(player):
    """Plays the game out without a miss, and gives the last reply."""
    while not player.game.winner:
        player.type(next_words(player))
    return player.reply
