"""Describes the chart of the player's aim, and the table that says the same in words."""

from statistics import fmean

from ...narration.people import progress as progress_lines
from ...people.records import Trend, Verdict


def progress(trend: Trend) -> dict[str, object]:
    """With too few games to compare, they are drawn as one stretch."""
    rates = [game.percent for game in trend.games]
    stretches = zip(("Earlier", "Lately"), trend.halves, strict=True)
    if trend.verdict is Verdict.TOO_FEW:
        stretches = zip(("So far",), (rates,), strict=True)
    return {
        "title": progress_lines.title(trend),
        "games": [
            {"won": game.won, "hits": game.hits, "shots": game.shots, "percent": round(game.percent)}
            for game in trend.games
        ],
        "stretches": [
            {"name": name, "games": len(each), "percent": round(fmean(each))} for name, each in stretches
        ],
    }
