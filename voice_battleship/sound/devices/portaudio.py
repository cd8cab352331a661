"""Loading PortAudio quietly, and choosing among its devices."""

import atexit
import ctypes
import os
import sys
import threading
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any

from .. import errors
from ..names import find_name

# PortAudio is not thread-safe, so this is held to list, open or close anything.
LOCK = threading.RLock()
LOCK_PATIENCE = 5.0
# MME is the usual sound system of Windows.
MME_NAME_LENGTH = 31


class Kind(StrEnum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"

    @property
    def direction(self) -> str:
        return "input" if self is Kind.MICROPHONE else "output"


@dataclass(frozen=True)
class Device:
    index: int  # good only until the next rescan
    name: str
    rate: int
    channels: int


@cache
def library() -> Any:
    """The sounddevice module. Importing it starts PortAudio, so that waits until sound is wanted."""
    _silence_c_libraries()
    try:
        import sounddevice
    except Exception as error:  # OSError, or a PortAudioError that cannot be named without the import
        raise errors.no_portaudio() from error
    # Its tidying at exit would wait for ever on a stuck device. Each Connection tidies up after itself.
    atexit.unregister(sounddevice._exit_handler)
    return sounddevice


@cache
def _silence_c_libraries() -> None:
    """ALSA, JACK and PortAudio grumble from their own threads at any time, through C's `stderr`.

    glibc lets that variable be pointed elsewhere. `sys.stderr` does not go through it, and is unharmed.
    The prompt of `input("...")` on a terminal does, so print a prompt instead of passing it.
    """
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        if hasattr(libc, "gnu_get_libc_version"):
            libc.fopen.restype = ctypes.c_void_p
            if nowhere := libc.fopen(os.devnull.encode(), b"we"):
                ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def rescan() -> None:
    """PortAudio lists devices only when it starts, so restart it. No stream may be open."""
    # Called directly, because sounddevice's own wrappers hide Python's error messages while they work.
    library()._lib.Pa_Terminate()
    library()._lib.Pa_Initialize()  # a failure leaves no devices, until a later rescan succeeds


def _device(info: dict[str, Any], kind: Kind) -> Device:
    channels = info[f"max_{kind.direction}_channels"]
    return Device(info["index"], info["name"], int(info["default_samplerate"]), channels)


def _devices(kind: Kind) -> dict[str, Device]:
    sounddevice = library()
    try:
        # Windows lists each device once for each of its sound systems, so keep to the default one.
        listed = sounddevice.query_devices()
        usual = [info for info in listed if info["hostapi"] == sounddevice.default.hostapi]
    except sounddevice.PortAudioError:
        return {}
    devices = [_device(info, kind) for info in usual]
    names = {info["name"] for info in listed}
    devices = [replace(device, name=_whole_name(device.name, names)) for device in devices]
    return {device.name: device for device in devices if device.channels}


def _whole_name(name: str, names: set[str]) -> str:
    """MME cuts a name short, and Windows's other sound systems have the rest of it."""
    if sys.platform != "win32" or len(name) < MME_NAME_LENGTH - 1:  # a last space is dropped
        return name
    longer = [other for other in names if other.startswith(name) and other != name]
    return longer[0] if len(longer) == 1 else name


def _sound_mapper(kind: Kind, devices: dict[str, Device]) -> Device | None:
    """MME's first device follows Windows's default, even while open. Only its ending is always in English."""
    first = next(iter(devices.values()), None)
    return first if first and first.name.endswith(f" - {kind.direction.title()}") else None


def find_device(kind: Kind, name: str) -> Device | None:
    """The device with this name, or with this as a unique part of it. No name means the default."""
    devices = _devices(kind)
    if name:
        found = find_name(name, list(devices))
        if not found and sys.platform == "win32":
            found = find_name(name[:MME_NAME_LENGTH], list(devices))
        return devices[found] if found else None
    if sys.platform == "win32" and (mapper := _sound_mapper(kind, devices)):
        return mapper
    try:
        return _device(library().query_devices(kind=kind.direction), kind)
    except (library().PortAudioError, ValueError):
        return next(iter(devices.values()), None)


def _names(kind: Kind) -> list[str]:
    if not LOCK.acquire(timeout=LOCK_PATIENCE):
        raise errors.unusable_device(kind)
    try:
        return list(_devices(kind))
    finally:
        LOCK.release()


def microphones() -> list[str]:
    return _names(Kind.MICROPHONE)


def speakers() -> list[str]:
    return _names(Kind.SPEAKER)
