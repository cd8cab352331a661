"""Fetching a model. This is the only code in the game that reaches the network."""

import hashlib
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any

import requests
import truststore
from requests.adapters import HTTPAdapter

from .errors import ModelError
from .source import Source

PATIENCE_SECONDS = 30.0  # for connecting, and for each piece after that
_MEGABYTE = 1_000_000


class _BadDownloadError(Exception):
    """Its text follows "the download"."""


class _TrustingTheSystem(HTTPAdapter):
    """An antivirus or a school that inspects traffic signs it with a key that only the system knows."""

    def build_connection_pool_key_attributes(self, *details: Any, **more: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*details, **more)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def download(source: Source, target: Path, report: Callable[[str], None], otherwise: str) -> None:
    """Tries each address until one gives the right checksum. `otherwise` is advice for when none does."""
    report(f"Downloading {source.title}, {source.megabytes} megabytes.")
    faults: list[str] = []
    for address in source.addresses:
        if faults:
            report(f"The download {faults[-1]}. Trying another address.")
        try:
            _fetch(address, source, target, report)
        except _BadDownloadError as fault:
            faults.append(str(fault))
        except requests.RequestException as error:
            faults.append(_describe(error))
        else:
            return
    subject = f"{source.title.capitalize()}'s download"
    raise ModelError(
        f"{subject} {' and then '.join(dict.fromkeys(faults))}: check the connection and "
        f"try again, or {otherwise}."
    )


def _fetch(address: str, source: Source, target: Path, report: Callable[[str], None]) -> None:
    expected = source.megabytes * _MEGABYTE
    milestones = [25, 50, 75]  # a few whole lines, since a screen reader cannot follow a bar
    checksum = hashlib.sha256()
    with _get(address) as response, target.open("wb") as file:
        response.raise_for_status()
        for piece in response.iter_content(64 * 1024):
            file.write(piece)
            checksum.update(piece)
            if file.tell() > 2 * expected:
                raise _BadDownloadError("was far too large")
            if milestones and file.tell() * 100 >= milestones[0] * expected:
                report(f"{milestones.pop(0)} per cent.")
    if checksum.hexdigest() != source.sha256:
        raise _BadDownloadError("had the wrong checksum")


def _get(address: str) -> requests.Response:
    with requests.Session() as session:
        session.mount("https://", _TrustingTheSystem())
        return session.get(address, stream=True, timeout=PATIENCE_SECONDS)


def _describe(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "came from a server whose certificate is not valid"
    if isinstance(error, requests.HTTPError):
        return "was refused by the server"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "was cut off"
    return "got no answer"
