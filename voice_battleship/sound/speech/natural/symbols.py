"""Phonemes as the model takes them: each one's number, and how far it is drawn out."""

# In the order of their numbers, from the settings that are published with the model.
SYMBOLS = (
    "_^$ !'(),-.:;?abcdefhijklmnopqrstuvwxyz"
    "æçðøħŋœǀǁǂǃɐɑɒɓɔɕɖɗɘəɚɛɜɞɟɠɡɢɣɤɥɦɧɨɪɫɬɭɮɯɰɱɲɳɴɵɶɸɹɺɻɽɾʀʁʂʃʄʈʉʊʋʌʍʎʏʐʑʒʔʕʘʙʛʜʝʟʡʢʲˈˌːˑ˞βθχᵻ"
)
HELD = "~"  # marks a word to be said with care
DOUBLED = "+"  # follows a phoneme that lasts twice as long

# Left to itself the model swallows a square's number, and clips an opening m or b: "niss" for "miss".
_HOLD, _CLIPPED, _UNCLIP = 1.25, "mb", 2.0


def numbered(phonemes: str) -> list[int]:
    """It was trained with a mark at each end, and a blank between one symbol and the next."""
    spoken = phonemes.replace(HELD, "").replace(DOUBLED, "")
    return [SYMBOLS.index(symbol) for symbol in "_".join(f"^{spoken}$")]


def slowness(phonemes: str) -> list[float]:
    """One factor for each number that `numbered` gives."""
    factors: list[float] = []
    pace = 1.0
    for symbol in phonemes[:-1]:
        if symbol == HELD:
            pace = _HOLD
        elif symbol == DOUBLED:
            factors[-1] *= 2
        else:
            factors.append(_UNCLIP if not factors and symbol in _CLIPPED else pace)
    return [1.0, 1.0, *(each for factor in factors for each in (factor, factor)), 1.0, 1.0, 1.0]
