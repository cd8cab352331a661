"""Whether the player is getting better."""

from ...people.records import FEWEST_COMPARED, MOST_HELP, Trend, Verdict
from ..english import count, listed, number
from ..line import Line

_HOW_TO_BEGIN = (
    f"Ask again when you have finished {number(FEWEST_COMPARED)} games against me at the same level, "
    f"with no more than {number(MOST_HELP)} hints in each. Missions do not count."
)
_VERDICTS = {
    Verdict.TOO_FEW: "There are too few games to tell.",
    Verdict.BETTER: "Yes, your aim is getting better.",
    Verdict.SAME: "Your aim is about the same.",
    Verdict.WORSE: "Your aim has slipped lately.",
}


def answer(trend: Trend) -> list[Line | str]:
    """The page draws its chart for as long as this is the last thing said."""
    verdict, games = trend.verdict, trend.games
    if not games:
        return [_VERDICTS[verdict], _HOW_TO_BEGIN]
    first = Line(_VERDICTS[verdict], trend=trend)
    if verdict is Verdict.TOO_FEW:
        have = f"You have finished {count(len(games), _kind(trend))} {_where(trend)}"
        return [first, f"{have}, and I need {number(FEWEST_COMPARED)} to compare.", _one_by_one(trend)]
    (older, newer), (before, now) = trend.halves, map(round, trend.means)
    return [
        first,
        f"In your last {count(len(newer), _kind(trend))} {_where(trend)}, {now} percent of your shots hit. "
        f"In the {number(len(older))} before, it was {before}.",
        "That much could be luck." * (verdict is Verdict.SAME and now != before),
    ]


def title(trend: Trend) -> str:
    return f"Shots that hit, in {_kind(trend)}s {_where(trend)}"


def _one_by_one(trend: Trend) -> str:
    return f"You hit with {listed(round(game.percent) for game in trend.games)} percent of your shots."


def _kind(trend: Trend) -> str:
    return "Salvo game" if trend.games[0].kind.startswith("salvo") else "classic game"


def _where(trend: Trend) -> str:
    game = trend.games[0]
    return f"at {game.level}{' with the same house rules' * (',' in game.kind)}"
