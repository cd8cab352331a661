"""Ranks the candidate meanings of an n-best list, and decides whether the best is a sure command."""

from dataclasses import dataclass, replace
from math import inf

from ...catalogue import Action, Command, Firing, State, Trait
from ...rules import Ruleset, Square
from ...understanding import Heard, Listening, grammar
from ...understanding.heard import is_aimed_weapon, is_beyond, is_weapon
from ...understanding.pattern import Words
from ..engines.second_opinion import Opinion
from ..engines.vosk_model import NBest
from ..tuning import Tuning
from .everyday import beside_everyday_phrases
from .expected import HESITATIONS, ROWS, UNKNOWN, WEAPON_WORDS, spoken_words
from .letters import Scored, letter_scores, lettered_row, with_opinion, with_voice
from .meaning import CandidateMeaning, meanings

_CODE_WORDS = {word for word in ROWS if word[1:]}
_REPLIES = (Action.YES, Action.NO, Action.CANCEL)
_NEARLY_ANSWERS = dict.fromkeys(("he'd", "heat", "hip", "head"), "hit") | dict.fromkeys(
    ("meet", "mess", "mist", "mix"), "miss"
)
_COUNTS: dict[Words, Words] = {("a", "eight"): ("eight",), ("a", "nine"): ("eight", "nine")}

Ranking = tuple[tuple[float, CandidateMeaning], ...]  # best first, each with how many nats it trails the best


@dataclass(frozen=True)
class Verdict:
    heard: Heard | None  # None for mere noise
    ranking: Ranking = ()  # what it was decided from; empty for mere noise
    unfinished: bool = False  # it may be half a square, so the rest is worth waiting for
    hopeless: bool = False  # no more words could make it a command
    provisional: bool = False  # the second opinion has yet to come in

    @property
    def command(self) -> Command | None:
        return self.heard.command if self.heard else None

    @property
    def is_talk(self) -> bool:
        """It is most likely not for the game."""
        guesses = self.heard.guesses if self.heard else ()
        return self.command is None and not (guesses and guesses[0].command)

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.command.squares if self.command else ()

    @property
    def sure(self) -> bool:
        return bool(self.heard and self.command and self.heard.sure)

    @property
    def settled(self) -> bool:
        return self.sure and not self.unfinished

    def doubted(self) -> "Verdict":
        return replace(self, heard=self.heard and self.heard.doubted())


NOISE = Verdict(None)


def judge(n_best: NBest, listening: Listening, tuning: Tuning, opinion: Opinion | None = None) -> Verdict:
    scored = _score(n_best, listening, tuning)
    letter = letter_scores(scored, opinion)
    scored = with_opinion(scored, opinion, tuning) if opinion else scored
    scored = with_voice(scored, letter, listening.voice, tuning) if letter else scored
    ranking = _rank(_favouring_code_words(_letters_first(scored, listening, tuning), tuning))
    if not ranking or set(ranking[0][1].words) <= {UNKNOWN, *HESITATIONS}:
        return NOISE
    ranking, was_beyond = _on_the_grid(ranking, listening.rules, tuning)
    ranking = _favouring_likely_squares(ranking, listening, tuning)
    best = ranking[0][1]
    heard = _heard(ranking, listening, tuning)
    if letter and lettered_row(best):
        heard = replace(heard, letter=letter)
    if listening.state is State.SHOT:
        heard = beside_everyday_phrases(heard, best, n_best, opinion, tuning)
    if was_beyond and heard.command:
        heard = heard.doubted()
    if heard.command and heard.command.squares and _sounds_more_like_counting(best, n_best, tuning):
        heard = heard.doubted()
    if heard.command is None:
        strange = sum(
            word not in spoken_words(listening.state, listening.rules.weapons) for word in best.words
        )
        if strange >= tuning.strange_words:
            return Verdict(heard, ranking, hopeless=True)
    elif (listening.asking and heard.command.action is Action.YES) or (
        listening.half and heard.command.column
    ):
        return Verdict(heard, ranking)
    # A lone letter can sound like a whole square: J like J8. And a lone word may be a misheard letter.
    ends_in_a_row = any(
        meaning.ends_in_a_row for behind, meaning in ranking if behind < tuning.near_rival_nats
    )
    lone = heard.command.action is Action.HALF_SQUARE if heard.command else len(best.words) == 1
    lone |= is_weapon(heard.command) and not best.words[1:]
    return Verdict(heard, ranking, unfinished=ends_in_a_row or lone)


def may_be_a_sentence(verdict: Verdict, tuning: Tuning) -> bool:
    """Whether the sentence pass is worth running. A short command or a sure shot does without it."""
    if verdict.heard is None or verdict.command is None:
        return verdict.heard is not None
    if len(verdict.heard.text.split()) <= tuning.short_command_words:
        return not (verdict.settled or verdict.squares)
    return not (verdict.sure and verdict.command.action is Action.FIRE and len(verdict.squares) == 1)


def with_sentence(verdict: Verdict, sentence: Heard | None, state: State, tuning: Tuning) -> Verdict:
    """Prefers the sentence pass's result if the first pass found no command, or lacked its words."""
    if sentence is None or not sentence.guesses:
        return verdict
    best = sentence.guesses[0]
    is_clear = best.command is not None and best.chance >= tuning.clear_sentence_share
    if verdict is NOISE and not (is_clear and best.command and not best.command.action.has(Trait.SHOT)):
        return verdict
    if is_weapon(verdict.command) and is_clear:
        # Only a longer sentence about it can overrule a weapon. Any other reading is worth a question.
        is_about_it = not WEAPON_WORDS.isdisjoint(sentence.text.split())
        if not is_about_it or grammar().meanings(sentence.text, state, typed=False):
            return verdict if best.command == verdict.command else verdict.doubted()
    if verdict.command and is_clear and verdict.settled:
        differs = best.command != verdict.command or best.hedged
        is_clear = differs and not grammar().meanings(sentence.text, state, typed=False)
    if verdict.command is None or is_clear:
        return Verdict(sentence, verdict.ranking, unfinished=verdict.unfinished and not is_clear)
    return verdict


def _score(n_best: NBest, listening: Listening, tuning: Tuning) -> Scored:
    question = Listening(listening.state, listening.asking, listening.half)  # a key that caches well
    return [
        (fit - each.cost, each) for words, fit in n_best.items() for each in meanings(words, question, tuning)
    ]


def _letters_first(scored: Scored, listening: Listening, tuning: Tuning) -> Scored:
    """Drops calls such as "Dog 4", which few players use, if a plain square is sure without them."""
    usual = [pair for pair in scored if not pair[1].other_alphabet]
    if len(usual) == len(scored):
        return scored
    heard = _heard(_rank(_favouring_code_words(usual, tuning)), listening, tuning)
    is_plain = heard.sure and heard.command and heard.command.squares and len(heard.text.split()) == 2
    return usual if is_plain else scored


def _favouring_code_words(scored: Scored, tuning: Tuning) -> Scored:
    """Favours "bravo two" over other talk. Not over other calls, or "L nine" would become "alpha nine"."""
    _, best = max((pair for pair in scored if pair[1].command), key=lambda pair: pair[0], default=(0, None))
    if best is None or len(best.words) != 2 or best.words[0] not in _CODE_WORDS:
        return scored
    return [(score - tuning.code_word_bonus_nats * (each.command is None), each) for score, each in scored]


def _rank(scored: Scored) -> Ranking:
    ordered = sorted(scored, key=lambda pair: -pair[0])
    return tuple((ordered[0][0] - score, meaning) for score, meaning in ordered)


def _on_the_grid(ranking: Ranking, rules: Ruleset, tuning: Tuning) -> tuple[Ranking, bool]:
    """Drops calls beyond a small grid, unless one leads clearly. Also says whether the best was dropped."""
    inside = [(-behind, each) for behind, each in ranking if not is_beyond(each.command, rules)]
    if len(inside) == len(ranking):
        return ranking, False
    leader = ranking[0][1].command
    if not (leader and is_beyond(leader, rules)):
        return _rank(inside), False
    close = [each for score, each in inside if -score <= tuning.lead_over_rivals_nats]
    if close and close[0].command and close[0].command.action is leader.action:
        return _rank(inside), True
    return ranking, False


def _favouring_likely_squares(ranking: Ranking, listening: Listening, tuning: Tuning) -> Ranking:
    """Breaks a near tie between untried squares in favour of the likely ones, such as those beside a hit."""
    close = {each.command for behind, each in ranking if behind <= tuning.lead_over_rivals_nats}
    shots = [each.square for each in close if each and each.action is Action.FIRE and not each.squares[1:]]
    if not 1 < len(shots) == len(close) or not listening.tried.isdisjoint(shots):
        return ranking
    favoured = {Firing(Action.FIRE, (square,)) for square in listening.likely.intersection(shots)}
    return _rank(
        [(tuning.likely_square_nats * (each.command in favoured) - behind, each) for behind, each in ranking]
    )


def _sounds_more_like_counting(best: CandidateMeaning, n_best: NBest, tuning: Tuning) -> bool:
    """Whether "A9" was "eight, nine". A real A is often heard so, but then the count seldom fits best."""
    count = n_best.get(_COUNTS[best.words], -inf) if best.words in _COUNTS else -inf
    fits_best = count > max(n_best.values()) - tuning.counting_nats
    return fits_best and count > n_best.get(best.words, -inf) + tuning.counting_nats


def _misheard_answer(ranking: Ranking, tuning: Tuning) -> CandidateMeaning | None:
    """A lone "hit" or "miss" is so short that a poor microphone turns it into another word."""
    best = ranking[0][1]
    if len(best.words) != 1 or (best.command and best.command.action is not Action.HELP):
        return None
    if word := _NEARLY_ANSWERS.get(best.words[0]):
        return meanings((word,), Listening(State.ANSWER), tuning)[0]
    near = (meaning for behind, meaning in ranking if behind < tuning.near_rival_nats)
    return next((each for each in near if each.words in (("hit",), ("miss",))), None)


def _rhymes(ranking: Ranking, tuning: Tuning) -> bool:
    """Unlike the code words, the words of other alphabets can sound alike, as "dog" and "Bob" do."""
    near = (each for behind, each in ranking if behind < tuning.near_rival_nats and each.other_alphabet)
    return ranking[0][1].other_alphabet and len({each.command for each in near}) > 1


def _heard(ranking: Ranking, listening: Listening, tuning: Tuning) -> Heard:
    best = ranking[0][1]
    text, command = " ".join(best.words), best.command
    if listening.state is State.ANSWER and (answer := _misheard_answer(ranking, tuning)):
        return Heard.phrase(" ".join(answer.words), answer.command).doubted()
    # Whoever says "hold on" may be gone before a question, and a needless pause loses nothing.
    if command is None or command.action.is_harmless or command.action is Action.SLEEP:
        return Heard.phrase(text, command)
    over_talk = next((behind for behind, meaning in ranking if meaning.command is None), inf)
    rivals = ((behind, each.command) for behind, each in ranking if each.command not in (None, command))
    over_rival, rival = next(rivals, (inf, None))
    is_awaited = listening.asking and command.action in _REPLIES
    # A sentence can pass for "that's right", which must not be enough to lose something for good.
    is_final = listening.final and command.action is Action.YES and len(best.words) > 1
    if len(best.words) >= tuning.long_command_words or (is_awaited and not is_final):
        over_talk = inf  # any lead will do, since an answer that is ignored leaves the player stuck
    if command.action is Action.FIRE and listening.state is State.SALVO:
        over_rival = inf  # the squares are read back for a yes anyway
    lead = tuning.near_rival_nats if _rhymes(ranking, tuning) else tuning.lead_over_rivals_nats
    if is_aimed_weapon(command) or is_aimed_weapon(rival):
        lead = tuning.lone_letter_lead_nats if command.row and lettered_row(best) else tuning.weapon_lead_nats
    if over_talk > tuning.lead_over_talk_nats and over_rival > lead:
        return Heard.phrase(text, command)
    # Asking "was that yes?" would get nowhere, and a doubtful lone letter is mostly a scrap of talk.
    if (command.action in _REPLIES and not is_final) or (
        command.action is Action.HALF_SQUARE and not listening.half
    ):
        return Heard(text)
    return Heard.phrase(text, command).doubted(
        rival if over_rival < max(lead, tuning.near_rival_nats) else None
    )
