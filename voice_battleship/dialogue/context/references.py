"""Works out what "there", "again" or a bare "yes" stands for, from the topic.

That happens before anything is decided, so the stake of the real command says whether the game acts or asks.
"""

from dataclasses import replace

from ...catalogue import Action, Adjusting, Answering, Asking, Command, Firing, Naming, Placing, State, Trait
from ...catalogue.settings import ABOUT, Earcons, Handicap
from ...narration.battle import battle, own_board
from ...rules import Result, Side, Square
from ...understanding import Guess, Heard, grammar
from ...understanding.heard import is_weapon
from ...understanding.sentences.intents import question_for
from ...understanding.sentences.mentions import COLUMN, ROW, SHIP, SQUARE, tokens
from ..core.prompts import prompt, state
from ..core.table import Table
from .topic import seat_named

UNCLEAR = Command(Action.CHAT, kind="unclear")

_EASIER = Adjusting(Action.ADJUST, setting="level", step=-1)
_STEPS = (Action.ADJUST, Action.AIM, Action.KEEP_GOING)  # that can go "a bit further"
_WORTH_DOING_TWICE = (*_STEPS, Action.SHUFFLE, Action.TURN, Action.RANDOM_SHOT)
_ON_THE_OTHER_GRID = {Action.READ: Action.READ_MINE, Action.ASK_SQUARE: Action.ASK_MY_SQUARE}
_ON_THE_OTHER_GRID |= {mine: theirs for theirs, mine in _ON_THE_OTHER_GRID.items()}
_SWITCHES = {"earcons": (Earcons.OFF, Earcons.STEREO), "handicap": (Handicap.NONE, Handicap.PLAYER)}


def in_context(table: Table, heard: Heard) -> Heard:
    if meant := _likewise(table, heard.text) or _why(table, heard.text):
        return replace(heard, guesses=(Guess(1, meant),), exact=True)
    return replace(heard, guesses=tuple(_guess(table, each, heard) for each in heard.guesses))


def _likewise(table: Table, text: str) -> Command | None:
    """After "have I tried D4", "what about E5" asks the same, and fires nothing."""
    done, words = table.talk.topic.done, grammar().words(text)
    start = max((end for end, _ in grammar().named("<likewise>").match(words, 0)), default=0)
    if not (start and done and done.action.is_harmless) or table.talk.question:
        return None
    match [token for token in tokens(words[start:]) if token.word not in ("the", "my", "your", "at")]:
        case [token] if token.word == SQUARE and done.squares:
            return done.with_details(squares=(token.value,))
        case [token] if token.word == SHIP and isinstance(done, Asking) and done.ship:
            return done.with_details(ship=token.value)
        case [token] if token.word in (ROW, COLUMN) and (done.row or done.column):
            return done.with_details(**{"row": None, "column": None, token.word[1:]: token.value})
    return None


def _why(table: Table, text: str) -> Command | None:
    """A hint holds its reason, and saying it again leaves its offer open."""
    is_asked = table.talk.topic.offer and not table.talk.question and grammar().is_all("<asking_why>", text)
    return Command(Action.REPEAT) if is_asked else None


def _guess(table: Table, guess: Guess, heard: Heard) -> Guess:
    said, is_theirs = guess.command, table.opponent.side is table.game.correctable
    if said == Command(Action.UNDO, kind="move") and is_theirs and not heard.exact:
        # "My turn" may be that of either player, and the last shot is not this one's.
        return replace(guess, hedged=True, question=battle.shall_i_take_back(table.opponent))
    if isinstance(said, Naming) and _puts_a_name_right(table, said, heard.text):
        seat = said.choice or table.talk.topic.seat
        return replace(guess, command=replace(said, purpose="change", choice=seat))
    if said and said.action is Action.AIM and grammar().mentions("<correcting>", heard.text):
        return replace(guess, command=said.with_details(corrects=True), question=battle.CHANGE_IT)
    if said and said.action is Action.CORRECT and _is_asking_something_else(table):
        # In "no, B1" the no may be the answer to that, and B1 a new shot.
        return replace(guess, hedged=True, question=question_for(said, prompt(table).listening))
    if said and said.action is Action.CORRECT and _may_answer_the_call(table, heard.text):
        return _miss_and_shot(table, guess, said)
    if said and said.action is Action.FIRE and (hinted := _hinted_too(table, heard.text)):
        said = replace(said, squares=tuple(dict.fromkeys((*hinted, *said.squares))))
        return replace(guess, command=said, question=battle.fire_at(said.squares))
    if said == _EASIER and table.opponent.person and (seat := seat_named(table, heard.text)):
        # The level does nothing between two people, so "easier for Emma" can only be a handicap.
        whose = (Handicap.PLAYER, Handicap.PLAYER2)[seat - 1]
        return replace(guess, command=Adjusting(Action.SET, setting="handicap", value=whose), hedged=True)
    if said is None or (meant := _meant(table, said)) == said:
        return guess
    # "Again" may only mean "repeat", and "the other one" any square.
    is_a_leap = said.action in (Action.PICK, Action.REPEAT) and meant.action.has(Trait.SHOT)
    question = question_for(meant, prompt(table).listening) or guess.question
    return replace(guess, command=meant, question=question, hedged=guess.hedged or is_a_leap)


def _is_asking_something_else(table: Table) -> bool:
    question = table.talk.question
    yes = question.answers.get(Action.YES) if question and question.guess else None
    return yes is not None and not isinstance(yes, Firing)


def _may_answer_the_call(table: Table, text: str) -> bool:
    """After "My shot, F2?", "no, C3" may be a miss and the next shot. Taking one back would show a result."""
    is_awaited = state(table) is State.ANSWER and not (table.opponent.person or table.game.mode.salvo)
    return is_awaited and not table.talk.question and grammar().is_all("<no_and_a_square>", text)


def _miss_and_shot(table: Table, guess: Guess, said: Command) -> Guess:
    call, shot = table.game.waiting[0], said.square
    if table.spoken and table.hears_reader:  # where an answer starts with the word "answer"
        return replace(guess, hedged=True, question=question_for(said, prompt(table).listening))
    return replace(
        guess,
        command=Answering(Action.ANSWER, (shot,), result=Result.MISS),
        hedged=guess.hedged or shot != call,  # or else it is only the call, repeated
        question=own_board.miss_and_shot(call, shot),
        after_no=own_board.how_to_correct(shot),
    )


def _hinted_too(table: Table, text: str) -> tuple[Square, ...]:
    offer = table.talk.topic.offer
    return offer.squares if offer and table.game.mode.salvo and grammar().mentions("<that_too>", text) else ()


def _puts_a_name_right(table: Table, said: Naming, text: str) -> bool:
    """After a new name, "no, it's Mark" is no second newcomer."""
    done, talk = table.talk.topic.done, table.talk
    if not (isinstance(done, Naming) and done.value and talk.changes) or talk.question:
        return False
    was_known = talk.changes[-1].before.household.known(done.value) or table.household.known(said.value)
    is_a_no = any(grammar().named("<change_of_mind>").match(grammar().words(text), 0))
    return bool(is_a_no and said.value and not said.purpose and not was_known)


def _meant(table: Table, said: Command) -> Command:
    topic, question = table.talk.topic, table.talk.question
    if said.refers:
        said = _filled_in(table, replace(said, refers=""), said.refers) or UNCLEAR
        if said.action is not Action.TORPEDO:
            return said
    if isinstance(said, Firing) and is_weapon(said):
        return _weapon_meant(table, said)
    if said.action is Action.AGAIN:
        return _again(topic.done, said.kind, is_reading=bool(question and question.unread))
    if isinstance(said, Adjusting) and said.kind == "me":  # in a battle for two, whoever's turn it is
        is_second = table.game.started and not table.game.winner and table.me.side is Side.PLAYER2
        return replace(said, kind="", value=Handicap.PLAYER2 if is_second else said.value)
    if question or topic.done is None:
        return said
    if topic.offer and said.action in (Action.YES, Action.NO):
        return topic.offer if said.action is Action.YES else Command(Action.WAIT, confirmed=True)
    if said == Command(Action.REPEAT, kind="again") and topic.done.action in _WORTH_DOING_TWICE:
        return _again(topic.done, "", is_reading=False)
    if isinstance(said, Placing) and _turns_a_moved_ship(said, topic.done):
        return topic.done.with_details(direction=said.direction)
    if said.action is Action.AIM and said.kind == "line" and topic.done.action.is_harmless:
        row, column = said.row or topic.done.row, said.column or topic.done.column
        if row and column:  # "number four in that row", after it has been read
            return Firing(Action.FIRE, (Square(row, column),))
    if said.action is Action.MORE and topic.done.action is Action.ADJUST:
        return topic.done
    if said.action is Action.PICK and said.kind == "other":
        return _the_other(table, topic.done)
    return said


def _weapon_meant(table: Table, said: Firing) -> Firing:
    if said.action is Action.TORPEDO and said.squares and not table.game.rules.weapons:
        # Without weapons, "fire a torpedo at C5" is only a figure of speech.
        return Firing(Action.CORRECT if said.corrects else Action.FIRE, said.squares, prefixed=said.prefixed)
    # After a call that was not fired, "no, I said sonar D4" is about that call and not the shot before it.
    return replace(said, corrects=False) if Action.CORRECT in table.talk.follow_ups else said


def _turns_a_moved_ship(said: Placing, done: Command) -> bool:
    """A ship that was given only a new square kept its direction, so a bare "down" is about that ship."""
    if not isinstance(done, Placing) or said != Placing(Action.PLACE, direction=said.direction):
        return False
    return bool((done.ship or done.it) and len(done.squares) == 1 and not done.direction)


def _filled_in(table: Table, said: Command, what: str) -> Command | None:
    topic = table.talk.topic
    if what == "square":
        return replace(said, squares=(topic.square,)) if topic.square else None
    if what == "ship":
        last_afloat = table.target.afloat if len(table.target.afloat) == 1 else ()
        ship = topic.ship or next(iter((*table.target.wounded, *last_afloat)), None)
        return said.with_details(ship=ship) if ship else None
    if what == "line":
        if topic.done and (topic.done.row or topic.done.column):
            return replace(said, row=topic.done.row, column=topic.done.column)
        return replace(said, row=topic.square.row) if topic.square else None
    return _with_the_setting(said, topic.setting) if topic.setting and isinstance(said, Adjusting) else None


def _with_the_setting(said: Adjusting, name: str) -> Command | None:
    """Only a switch goes on or off, and only a number is made 60."""
    about, value = ABOUT[name], said.value
    if isinstance(value, bool):
        switch = _SWITCHES.get(name, (False, True) if isinstance(about.default, bool) else None)
        return switch and replace(said, setting=name, value=switch[value])
    return replace(said, setting=name) if value is None or about.allowed else None


def _again(done: Command | None, how: str, is_reading: bool) -> Command:
    if how == "further" and (is_reading or not done or done.action not in _STEPS):
        return Command(Action.MORE) if is_reading else UNCLEAR
    if how == "less":
        if not (isinstance(done, Adjusting) and done.setting != "voice" and done.step):
            return UNCLEAR
        return Adjusting(Action.ADJUST, setting=done.setting, step=-done.step)
    if done and done.action in _WORTH_DOING_TWICE:
        return done.with_details(squares=(), confirmed=False, corrects=False)
    return Command(Action.REPEAT) if done and done.action.is_harmless else UNCLEAR


def _the_other(table: Table, done: Command) -> Command:
    if other := _ON_THE_OTHER_GRID.get(done.action):
        return done.with_details(action=other)
    if isinstance(done, Adjusting) and done.setting == "voice":
        return Adjusting(Action.ADJUST, setting="voice", step=1)
    if done.action in (Action.OPEN_GAME, Action.PREVIOUS_GAME, Action.CONTINUE):
        return Command(Action.PREVIOUS_GAME)
    others = [ship for ship in table.target.wounded if ship is not table.talk.topic.ship]
    if isinstance(done, Asking) and done.ship and len(others) == 1:
        return replace(done, ship=others[0])
    is_following = done.action.has(Trait.SHOT) or done.action is Action.HINT
    return Firing(Action.AIM, kind="other_end") if is_following and table.target.wounds else UNCLEAR
