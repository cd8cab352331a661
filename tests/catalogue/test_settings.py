"""Whatever is declared in the catalogue of settings reaches every part of the game."""

from dataclasses import fields, replace

import pytest

from voice_battleship.catalogue import Action, Adjusting, State
from voice_battleship.catalogue.settings import ABOUT, HOUSE_RULES, Handicap, Settings
from voice_battleship.cli.flags import make_parser, settings_in
from voice_battleship.narration.menu import MENU
from voice_battleship.people.records import kind_of
from voice_battleship.rules import CLASSIC, Game, Mode, Ruleset
from voice_battleship.understanding import grammar
from voice_battleship.understanding.sentences.intents import intents


def test_every_setting_has_a_read_out():
    assert [name for name, about in ABOUT.items() if not about.sentence(about.default)] == []


def test_every_button_is_on_the_menu():
    shown = {(section.title, label): its for section in MENU for label, its in section.choices.items()}
    for name, about in ABOUT.items():
        for title, buttons in about.menu.items():
            assert [shown[title, label].setting for label in buttons] == [name] * len(buttons), title


def test_every_phrase_and_button_sets_a_declared_setting_to_a_value_that_it_allows():
    commands = [entry.base for entry in (*grammar().phrases, *intents().values())]
    commands += [command for section in MENU for command in section.choices.values()]
    commands = [command for command in commands if isinstance(command, Adjusting)]
    assert {command.setting for command in commands} - {""} <= set(ABOUT)
    for command in commands:
        if command.action is Action.SET and command.value is not None and not command.refers:
            about = ABOUT[command.setting]
            assert type(about.default)(command.value) == command.value, command
            assert not about.allowed or command.value in about.allowed, command


def test_the_house_rules_are_the_fields_of_a_ruleset_and_are_off_until_chosen():
    assert set(HOUSE_RULES) == {field.name for field in fields(Ruleset)} - {"ships"}
    assert Settings().rules_for(Mode()) == CLASSIC


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_the_phrases_suggested_for_a_house_rule_change_it(name):
    assert {grammar().parse(phrase, State.SETUP).setting for phrase in ABOUT[name].suggested} == {name}


def test_flags_give_values_of_the_settings_own_types():
    given = settings_in(make_parser().parse_args(["--handicap", "player2", "--no-touch", "--rate", "300"]))
    assert given == {"handicap": "player2", "touch": False, "rate": 300}
    assert given["handicap"] is Handicap.PLAYER2


def test_the_keys_of_personal_bests_never_change():
    settings = Settings(size=7, touch=False, again_on_hit=True, name_hits=False, handicap=Handicap.PLAYER)
    classic = Game(Mode(), {}, rules=settings.rules_for(Mode()))
    salvo = replace(classic, mode=Mode(salvo=True), rules=settings.rules_for(Mode(salvo=True)))
    assert kind_of(Game(Mode(), {})) == "classic"
    assert kind_of(classic) == "classic, size 7, no-touch, again-on-hit, unnamed-hits, handicap"
    assert kind_of(salvo) == "salvo, size 7, no-touch, unnamed-hits, handicap"
