from dataclasses import replace

import pytest

from tests.player import Player, in_battle, win, with_record
from voice_battleship.dialogue import Enter
from voice_battleship.dialogue.core.events import Request, SettingsChanged
from voice_battleship.people.records import Record
from voice_battleship.rules import Level, Mode, Side


def left(player):
    return Request.QUIT in player.events


def test_a_spoken_quit_is_confirmed_and_a_typed_one_is_not():
    player = in_battle()
    assert player.say("quit") == "Do you want to quit?"
    assert [(player.say(words), left(player))[1] for words in ("no", "yes", "goodbye", "yes")] == [0, 0, 0, 1]
    player.type("quit")
    assert left(player)


def test_a_shot_drops_the_open_question():
    player = in_battle()
    for words in ("quit", "D4", "yes"):
        player.say(words)
    assert (left(player), player.shots()) == (False, "D4")


def test_a_new_game_in_mid_play_asks_nothing_and_can_be_undone():
    player = in_battle()
    player.say("D4")
    assert player.say("new game") == (
        'Your game is put aside. "Previous game" goes back to it. Classic game. Shall I place your ships?'
    )
    assert player.say("undo").startswith("Taken back. Classic game. You have five ships afloat")
    assert player.shots() == "D4"


def test_giving_up_reveals_the_survivors():
    player = in_battle()
    player.type("G7", "G8", "I give up", "yes")
    assert player.lines[:2] == ["I win.", "You had two hits in two shots: 100 percent."]
    assert "My carrier was at J2 to J6." in player.reply
    assert "destroyer" not in player.reply


@pytest.mark.parametrize(
    ("best", "told"),
    [({}, "That is your personal best."), ({"classic": 40}, "A new personal best, down from 40.")],
)
def test_a_win_gives_shots_accuracy_and_the_personal_best(best, told):
    player = in_battle(household=with_record(Record(played=2, fewest_shots=best)))
    win(player)
    assert player.lines[1:] == [
        "You win in 17 shots.", "Accuracy 100 percent.", told,
        "You earn two medals: Victor and Sharpshooter.", "Shall we play again?",
    ]  # fmt: skip
    assert (player.to_save, player.record.fewest_shots) == (None, {"classic": 17})
    assert player.type("D4").startswith("The game is over.")
    assert player.type("again").endswith("Shall I place your ships?")


def test_repeat_replays_the_last_event_without_firing_again():
    player = in_battle()
    reply = player.type("D4")
    assert [player.type(*words) for words in (["what?"], ["slower", "say again"], ["blah", "repeat"])] == [
        reply
    ] * 3
    assert len(player.game.moves) == 2


def test_the_last_square_can_be_spelled_and_the_last_words_read_back():
    player = in_battle(Mode.of(two_players=True))
    player.say("b seven")
    assert player.say("what did you hear") == 'I heard "B7".'
    assert player.say("spell that") == "Row B for Bravo, and column 7."


def test_stop_only_hushes():
    player = in_battle()
    player.say("stop")
    assert player.events == [Request.SILENCE]


@pytest.mark.parametrize(
    "wake", [lambda player: player.say("Battleship, wake up"), lambda player: player.type("")]
)
def test_asleep_everything_is_ignored_until_the_wake_phrase_or_enter(wake):
    player = in_battle()
    player.say("D4")
    player.say("hold on")
    for words in ("D5", "yes", "quit", "hello", "tell the battleship story", "he sank my battleship"):
        assert (player.say(words), player.expects) == ("", "wake")
    assert "Your last shot, D4: hit, cruiser." in wake(player)
    assert (player.expects, player.shots()) == ("shot", "D4")


def test_the_wake_phrase_is_harmless_when_awake():
    player = in_battle()
    assert player.say("battleship wake up") == "Your shot."


def test_enter_reopens_the_microphone():
    player = in_battle()
    assert (player.say("mic off"), player.table.equipment.mic_open) == (
        "The microphone is off. Press Enter to open it.",
        False,
    )
    assert (player.type(""), player.table.equipment.mic_open) == ("Listening.", True)


def test_push_to_talk_is_a_toggle_on_enter():
    player = in_battle()
    assert [
        (player.type(line), player.table.equipment.mic_open)[1] for line in ("push to talk", "", "", "")
    ] == [
        0,
        1,
        0,
        1,
    ]
    player.do(Enter(interrupted=True))
    assert player.table.equipment.mic_open


@pytest.mark.parametrize("words", ["mic off", "push to talk"])
def test_without_a_keyboard_the_microphone_is_never_left_closed(words):
    player = in_battle()
    player.say(words)
    player.do(replace(player.table.equipment, keyboard=False))
    assert player.table.equipment.mic_open
    assert player.say(words).startswith("There is no keyboard")
    assert player.table.equipment.mic_open


@pytest.mark.parametrize(
    ("words", "change"),
    [
        ("faster", {"rate": 225}), ("450 words a minute", {"rate": 450}), ("softer", {"volume": 60}),
        ("next voice", {"voice": "English"}), ("talk less", {"detail": "brief"}),
        ("use letters", {"nato": False}),
        ("mono", {"earcons": "mono"}), ("harder", {"level": "hard"}), ("headphones", {"headphones": True}),
    ],
)  # fmt: skip
def test_a_setting_is_changed_by_voice_and_remembered(words, change):
    player = in_battle()
    assert player.say(words)
    assert SettingsChanged(change) in player.events


def test_a_setting_stays_within_its_range():
    player = in_battle()
    assert player.type("speed 500") == "The rate can be from 100 to 450."
    assert player.type("easier", "easier") == "The level is easy. That is as far as it goes."


def test_the_hard_level_says_that_it_learns_and_forgets_when_told():
    player = Player(level=Level.HARD).open()
    player.type("A1 across", "do the rest", "ready")
    win(player)
    assert "I will remember where you put your ships." in player.reply
    assert "I have studied one layout of yours." in player.type("yes", "yes")
    player.type("forget my habits")
    assert player.record.habits == {}


def test_a_random_fleet_is_no_habit():
    player = Player().open(quick=True)
    win(player)
    assert (player.game.winner, player.record.habits) == (Side.PLAYER, {})


@pytest.mark.parametrize("topic", ["rules", "tips"])
def test_the_rules_and_tips_come_in_short_pieces(topic):
    player = in_battle()
    pieces = [player.type(topic)]
    while player.prompt.unread:
        pieces.append(player.type("more"))
    assert len(set(pieces)) > 3
    assert max(len(piece.split()) for piece in pieces) < 45


def test_a_question_about_what_was_heard_is_repeated_only_while_it_is_open():
    player = in_battle()
    result = player.type("D4")
    asked = player.say("B5", sure=False)
    assert player.type("repeat") == asked
    player.say("again", sure=False)
    assert player.type("yes") == result
