"""What a paused game makes of speech that is not its wake phrase."""

from collections.abc import Callable

from ...catalogue import Action, Command
from ...understanding import Guess, Heard, grammar
from ..tuning import Tuning
from .verdict import Verdict


def while_paused(
    verdict: Verdict, read_sentence: Callable[[], Heard | None], amid_talk: bool, tuning: Tuning
) -> Verdict:
    """Its name wakes it. Amid other talk both grammars must hear that, and no other sentence is read."""
    near = [" ".join(each.words) for behind, each in verdict.ranking if behind < tuning.near_rival_nats]
    may_be_called = any(map(grammar().calls_the_game, near))
    # Their first try may have been taken for talk, and "wake up" is seldom said to anyone else.
    amid_talk = amid_talk and "wake up" not in near
    if verdict.settled or (amid_talk and not may_be_called) or not (sentence := read_sentence()):
        return verdict
    if grammar().calls_the_game(sentence.text):
        return Verdict(Heard(sentence.text, (Guess(1, Command(Action.WAKE)),)), verdict.ranking)
    return verdict if amid_talk else Verdict(sentence, verdict.ranking)
