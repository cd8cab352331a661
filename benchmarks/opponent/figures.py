"""Prints a mean with its standard error."""

from voice_battleship.opponent.placements import Numbers


def mean(samples: Numbers) -> str:
    return f"{samples.mean():6.2f} ± {samples.std(ddof=1) / len(samples) ** 0.5:.2f}"


def show(name: str, samples: Numbers, target: str = "", unit: str = "games") -> None:
    print(f"  {name:46} {mean(samples)} {len(samples):7,} {unit}  {target}".rstrip(), flush=True)
