"""What can be missing, and how to get it on this system."""

import sys

from ..support.invocation import COMMAND


class SoundError(Exception):
    """Its text is one plain sentence, fit to be spoken."""


def _for_this_system(*, linux: str, windows: str, mac: str) -> str:
    return {"win32": windows, "darwin": mac}.get(sys.platform, linux)


def no_portaudio() -> SoundError:
    reinstall = "reinstall the Python package sounddevice"
    cure = _for_this_system(linux="install the package libportaudio2", windows=reinstall, mac=reinstall)
    return SoundError(f"Sound needs the PortAudio library, so please {cure}.")


def no_device(kind: str) -> SoundError:
    return SoundError(f"I cannot find a {kind}, so please connect one and check your sound settings.")


def unusable_device(kind: str) -> SoundError:
    return SoundError(
        f"I cannot open the {kind}, so please close other programs that use it and check your sound settings."
    )


def no_voice() -> SoundError:
    cure = _for_this_system(
        linux="install or reinstall the package espeak-ng",
        # Settings offers only OneCore voices, which SAPI 5 does not list.
        windows=f"run {COMMAND} setup --extras to get the natural voice",
        mac="add an English voice under Accessibility in System Settings",
    )
    return SoundError(f"I have no working voice and can only print, so please {cure}.")


def no_natural_voice() -> SoundError:
    return SoundError(f"The natural voice is not installed, so please run {COMMAND} setup --extras.")


def voice_cannot_run() -> SoundError:
    return SoundError("The natural voice cannot run on this computer, so I am using the usual one.")


def damaged_voice() -> SoundError:
    return SoundError(f"The natural voice is damaged, so please run {COMMAND} setup --extras.")


def silent_microphone() -> SoundError:
    cure = _for_this_system(
        linux="check that it is not muted in your sound settings",
        windows="check that it is not muted and that desktop apps may use it, under Privacy in Settings",
        mac="check that it is not muted and that your terminal may use it, under Privacy in System Settings",
    )
    return SoundError(f"The microphone gives only silence, so please {cure}.")
