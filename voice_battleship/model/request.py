"""One request for the rest of a file. Outside `network`, no other code in the game reaches the network."""

import math
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import requests
import truststore
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import HTTPError, InvalidHeader

from . import faults
from .faults import DownloadError

TIMEOUT_SECONDS = 30.0  # for connecting, and for each piece after that
PIECE = 16 * 1024  # bytes


@dataclass(frozen=True)
class Answer:
    start: int  # where in the file its pieces begin, which may be earlier than was asked for
    size: int | None  # of the whole file, if the server says
    pieces: Iterator[bytes]


class TrustingTheSystem(HTTPAdapter):
    """An antivirus or a school that inspects traffic signs it with a key that only the system knows."""

    def build_connection_pool_key_attributes(self, *details: Any, **more: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*details, **more)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


@contextmanager
def request(address: str, start: int) -> Iterator[Answer]:
    """Whatever goes wrong on the network is a DownloadError, so any OSError is the disk's."""
    # Compression is refused, since a byte range would then not be a range of the file.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    with _naming_faults(), requests.Session() as session:
        session.mount("https://", TrustingTheSystem())
        response = session.get(address, headers=headers, stream=True, timeout=TIMEOUT_SECONDS)
    with response:
        yield _answer(response, start)


def _answer(response: requests.Response, asked_from: int) -> Answer:
    if response.status_code == HTTPStatus.OK:
        length = response.headers.get("Content-Length", "")
        return Answer(0, int(length) if length.isdecimal() else None, _pieces(response))
    if response.status_code != HTTPStatus.PARTIAL_CONTENT:
        raise DownloadError(faults.of_status(response.status_code), _wait_asked_for(response))
    span = re.fullmatch(r"bytes (\d+)-\d+/(?:(\d+)|\*)", response.headers.get("Content-Range", ""))
    if not span or int(span[1]) > asked_from:
        raise DownloadError(faults.WRONG_PART)
    return Answer(int(span[1]), int(span[2]) if span[2] else None, _pieces(response))


def _pieces(response: requests.Response) -> Iterator[bytes]:
    with _naming_faults():
        yield from response.iter_content(PIECE)


def _wait_asked_for(response: requests.Response) -> int:
    try:
        return math.ceil(Retry().parse_retry_after(response.headers.get("Retry-After", "")))
    except (InvalidHeader, ValueError, OverflowError):
        return 0


@contextmanager
def _naming_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, HTTPError) as error:
        raise DownloadError(faults.of_error(error)) from error
