"""The medals that a player has, and what the others take."""

from ...people.records import FEW_SHOTS, LONG_RUN, MOST_CORRECTIONS, MOST_HELP, Medal, Record
from ..english import count, listed, number

_FOR = {
    Medal.VICTOR: "a win at normal or hard",
    Medal.SHARPSHOOTER: f"a classic win in {FEW_SHOTS} shots or fewer",
    Medal.ADMIRAL: "a win at hard with no hints",
    Medal.GUARDIAN: "a win with at most one ship lost",
    Medal.UNSTOPPABLE: f"{number(LONG_RUN)} wins running at normal or hard",
    Medal.VETERAN: "finishing the campaign",
}
_FAIR_PLAY = (
    "A game counts for a medal if it is on the full grid with no handicap, "
    f"and has no more than {number(MOST_HELP)} hints and {number(MOST_CORRECTIONS)} corrections."
)


def earned(before: Record, now: Record) -> str:
    """Several at once are only named, so that the end of a game stays short."""
    new = [medal for medal in now.medals if medal not in before.medals]
    if new[1:]:
        return f"You earn {count(len(new), 'medal')}: {listed(medal.title() for medal in new)}."
    return " ".join(f"You earn the {medal.title()} medal, for {_FOR[medal]}." for medal in new)


def held(record: Record) -> list[str]:
    names, rest = [medal.title() for medal in record.medals], [m for m in Medal if m not in record.medals]
    if not rest:
        return [f"You have all {count(len(names), 'medal')}: {listed(names)}."]
    more = {
        Medal.UNSTOPPABLE: f", and you have {number(record.medal_run)} so far" * bool(record.medal_run),
        Medal.VETERAN: f", with no more than {number(MOST_HELP)} hints in the last mission",
    }
    return [
        f"You have {count(len(names), 'medal')}: {listed(names)}." if names else "You have no medals yet.",
        *(f"{medal.title()} is for {_FOR[medal]}{more.get(medal, '')}." for medal in rest),
        *[_FAIR_PLAY] * (rest != [Medal.VETERAN]),
    ]
