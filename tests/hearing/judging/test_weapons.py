"""Sonars and torpedoes, from synthetic speech through the real recogniser."""

import pytest

from tests.ears import commands, obeyed, offered, tell, trimmed
from tests.player import Player
from tests.voices import quiet, speak
from voice_battleship.catalogue import BATTLE, State
from voice_battleship.hearing import Tuning
from voice_battleship.hearing.judging.expected import WEAPON_WORDS, sentences
from voice_battleship.hearing.judging.verdict import judge
from voice_battleship.people.voiceprint import Voiceprint
from voice_battleship.rules import Ruleset
from voice_battleship.understanding import Listening

ARMED = Ruleset(weapons=True)


def judged(fits):
    n_best = {tuple(text.split()): fit for text, fit in fits.items()}
    return judge(n_best, Listening(State.SHOT, rules=ARMED), Tuning()).heard


@pytest.mark.parametrize("weapons", [False, True])
@pytest.mark.parametrize(
    "call",
    [
        "sonar C5",
        "sonar I8",
        "ping G7",
        "sonar delta four",
        "torpedo row hotel",
        "torpedo column five",
        "torpedo row echo from the right",
        "C5",
        "okay C5",
        "fire at hotel two",
    ],
)
def test_a_weapon_and_a_shot_are_told_apart_whether_or_not_there_are_weapons(ears, call, weapons):
    player = Player(weapons=weapons).open(quick=True)
    assert tell(player.twin(), ears, speak(call)) == player.type(call)


def test_without_weapons_they_do_not_compete_with_the_squares():
    assert all(WEAPON_WORDS.isdisjoint(words) for state in BATTLE for words in sentences(state, Tuning()))


@pytest.mark.parametrize("pause", [0.4, 0.8, 1.3])
def test_a_pause_after_sonar_does_not_make_it_a_shot(ears, pause):
    player = Player(weapons=True).open(quick=True)
    said = tell(player.twin(), ears, trimmed(speak("sonar")), quiet(pause), trimmed(speak("hotel two")))
    assert said == player.type("sonar H2")


@pytest.mark.parametrize("call", ["sonar H2", "sonar C9", "torpedo row hotel", "torpedo column eight"])
def test_a_weapon_beyond_a_small_grid_is_never_rounded(ears, call):
    player = Player(size=6, weapons=True).open(quick=True)
    assert "Rows are A to F" in tell(player, ears, speak(call))
    assert not player.table.game.moves


@pytest.mark.parametrize("call", ["sonar K5", "sonar D12", "torpedo row kilo", "torpedo column twelve"])
def test_nor_is_one_beyond_the_largest(ears, call):
    player = Player(weapons=True).open(quick=True)
    assert "Rows are A to J" in tell(player, ears, speak(call))
    assert not player.table.game.moves


@pytest.mark.parametrize(
    ("best", "rival", "lead"),
    [
        ("sonar d four", "sonar b four", 2),
        ("torpedo row g", "torpedo row d", 5),
        ("torpedo column five", "torpedo column nine", 2),
        ("sonar d four", "so now d four", -1),
    ],
)
def test_a_close_call_offers_both(best, rival, lead):
    heard = judged({best: lead, rival: 0})
    assert (offered(heard), heard.sure) == (commands(best, rival), False)


@pytest.mark.parametrize(
    ("call", "hidden"), [("sonar b four", "sonar d four"), ("torpedo row b", "torpedo row d")]
)
def test_a_new_voices_letter_gets_the_care_of_a_shots(call, hidden):
    heard = judged({call: 7, hidden: 0})
    assert heard.sure
    assert offered(heard.in_this_voice(Voiceprint(), ARMED, lasting=True)) == commands(call, hidden)


@pytest.mark.parametrize("answer", ["contact", "clear", "no contact"])
def test_a_sonar_at_a_real_board_is_answered(ears, answer):
    heard = ears.hear(speak(answer), state=State.ANSWER, rules=ARMED)
    assert obeyed(heard) == commands(answer, state=State.ANSWER)
