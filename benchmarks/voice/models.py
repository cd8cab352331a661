"""The listeners' files, from their publisher."""

from pathlib import Path

from voice_battleship.model import Source
from voice_battleship.model.download import download

FOLDER = Path(__file__).parents[2] / ".cache" / "listeners"
_BASE = "https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb"
_SMALL = "https://huggingface.co/openai/whisper-small.en/resolve/e8727524f962ee844a7319d92be39ac1bd25655a"

JUDGE = Source(
    "whisper-small.en.safetensors",
    (f"{_SMALL}/model.safetensors",),
    "6014ac49b506df900f66f4aca6b0801eed7245594ace97bcaf73e0ae5b863066",
    967,
    "Apache-2.0",
    "the judge",
)
JUDGES_VOCABULARY = Source(
    "whisper-vocabulary.en.json",
    (f"{_SMALL}/vocab.json",),
    "3ba3c3109ff33976c4bd966589c11ee14fcaa1f4c9e5e154c2ed7f99d80709e7",
    1,
    "Apache-2.0",
    "the judge's vocabulary",
)
TUNER = Source(
    "whisper-base.safetensors",
    (f"{_BASE}/model.safetensors",),
    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    290,
    "Apache-2.0",
    "the tuning listener",
)
TUNERS_VOCABULARY = Source(
    "whisper-vocabulary.json",
    (f"{_BASE}/vocab.json",),
    "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
    1,
    "Apache-2.0",
    "the tuning listener's vocabulary",
)


def fetched(source: Source) -> Path:
    file = FOLDER / source.name
    if not file.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        download(source, file.with_suffix(".part"), print, "come back to it later")
        file.with_suffix(".part").replace(file)
    return file
