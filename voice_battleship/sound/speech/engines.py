"""The speech engines of each system, in the order that they are tried."""

import sys

from . import espeak, sapi
from .engine import Engine
from .programs import EspeakNg, PowerShell, Say
from .pyttsx3_engine import Pyttsx3


def engines_for(platform: str = sys.platform) -> list[Engine]:
    if platform == "win32":
        return [Pyttsx3(sapi.HABITS), PowerShell()]
    if platform == "darwin":
        return [Say()]  # pyttsx3 can stop in mid-sentence there, and give no sign
    return [Pyttsx3(espeak.HABITS), EspeakNg()]
