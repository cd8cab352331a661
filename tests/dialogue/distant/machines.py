"""Two players at two machines. Letters are carried by hand, so that a test chooses when each arrives."""

from tests.player import Player
from voice_battleship.catalogue import Action, Command, Joining
from voice_battleship.dialogue.core.events import Audited
from voice_battleship.dialogue.core.inputs import Letter
from voice_battleship.distant import messages
from voice_battleship.distant.news import Invited, Paired
from voice_battleship.rules import Side

FRIEND = "0123456789ab"
CODE = "123456751"


def log(player, number):
    saved = player.home.game(f"{FRIEND}-{number}")
    return saved and saved.distant


def carry(sender, reader, most=100):
    """Delivers the letters that the reader has not had, and gives what the reader's game says."""
    said = []
    for number in range(1, sender.household.friend(FRIEND).games + 1):
        sent = log(sender, number).sent if log(sender, number) else ()
        start = log(reader, number).received if log(reader, number) else 0
        for at in range(start, min(len(sent), start + most)):
            reader.do(Letter(FRIEND, number, at, sent[at]))
            said += reader.lines
            reader.audits += [each.fair for each in reader.events if isinstance(each, Audited)]
            if not log(reader, number) or log(reader, number).received == at:
                break  # it was not taken, so neither would the next be
    return " ".join(said)


def settle(one, other):
    for _ in range(3):
        carry(one, other)
        carry(other, one)


def forge(reader, message):
    """Gives the reader a letter that no honest game sent."""
    letters = reader.table.letters
    text = message if isinstance(message, str) else messages.write(message)
    reader.do(Letter(FRIEND, letters.number, letters.received, text))
    return reader.reply


def abandon(reader):
    """Tells the reader that the friend no longer has their first game."""
    reader.do(Letter(FRIEND, 1, log(reader, 1).received, None))
    return reader.reply


def just_paired(mode=None, quick=True, guest="Sam", **rules):
    ann, sam = Player(1, name="Ann"), Player(2, name=guest)
    ann.open(mode, quick=quick, rules=rules, pairing=Command(Action.INVITE, confirmed=True))
    ann.do(Invited(CODE))
    sam.open(quick=quick, pairing=Joining(Action.JOIN, digits=CODE, confirmed=True))
    for player in (ann, sam):
        player.audits = []
        player.do(Paired(FRIEND, is_host=player is ann))
    return ann, sam


def paired(mode=None, **how):
    """Ann has invited Sam, and it is her shot."""
    ann, sam = just_paired(mode, **how)
    settle(ann, sam)
    return ann, sam


def aims(player, other, well=True):
    """The untried squares, with those of the other's ships first, or last."""
    ships = {square for ship in other.game.fleets[Side.PLAYER] for square in ship.squares}
    return sorted(player.table.target.untried, key=lambda square: (square in ships) != well)


def fire(player, other, well=True):
    squares = aims(player, other, well)[: player.game.shots_due]
    player.type(" ".join(map(str, squares)), *["fire"] * player.game.mode.salvo)
    return squares[0]


def play_out(winner, loser):
    for _ in range(200):
        if winner.game.winner and loser.game.winner:
            break
        for player, other in ((winner, loser), (loser, winner)):
            if player.expects == "shot":
                fire(player, other, well=player is winner)
            settle(player, other)


def record(player, as_host):
    """Every move, with its side named as both machines would name it."""
    return [((move.by is Side.PLAYER) == as_host, move.shots) for move in player.game.moves]
