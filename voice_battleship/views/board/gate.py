"""Checks that each HTTP request is from the game's own page, and serves the page's files."""

import re
import secrets
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PAGE = Path(__file__).parent / "page"
LARGEST_REQUEST = 16_384  # bytes of path and headers
YEAR = 365 * 24 * 60 * 60  # seconds

_CHOICE = re.compile(r"(?:^|; )(battleship-[a-z]{1,10}(?:-\w{1,32})?=\w{1,32})(?=;|$)", re.ASCII)
# The answers of `mimetypes` depend on the computer, and a browser will not run a script of the wrong type.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Gate:
    """Any web site can make a browser call this computer, so being local is not proof enough."""

    def __init__(self, address: str, port: int) -> None:
        self._host = f"{address}:{port}"
        self._origin = f"http://{self._host}"
        self._token = secrets.token_urlsafe(24)
        self._files = {file.name: file for file in PAGE.iterdir() if file.suffix in _TYPES}
        self.url = f"{self._origin}/{self._token}/"

    def answer(self, _page: ServerConnection, request: Request) -> Response | None:
        """Returns a file or a refusal, or None to let the page's WebSocket open."""
        if len(request.path) + len(str(request.headers)) > LARGEST_REQUEST:
            return self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        token, slash, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        origins = request.headers.get_all("Origin")
        if (
            request.headers.get_all("Host") != [self._host]
            or origins not in ([], [self._origin])
            or not (token.isascii() and secrets.compare_digest(token, self._token))
        ):
            return self._refuse(HTTPStatus.FORBIDDEN)
        if name == "live":
            return None if origins else self._refuse(HTTPStatus.FORBIDDEN)
        if name == "remember":
            return self._renew_cookies(request)
        if not slash:  # the page's relative links work only if its address ends in a slash
            response = self._respond(HTTPStatus.FOUND, "text/plain", b"")
            response.headers["Location"] = self.url
            return response
        if file := self._files.get(name or "index.html"):
            return self._respond(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())
        return self._refuse(HTTPStatus.NOT_FOUND)

    def _renew_cookies(self, request: Request) -> Response:
        """Safari keeps a cookie for only seven days if a script set it, so the server sets it again."""
        response = self._respond(HTTPStatus.OK, "text/plain", b"")
        for choice in _CHOICE.findall("; ".join(request.headers.get_all("Cookie"))):
            response.headers["Set-Cookie"] = f"{choice}; Path=/; Max-Age={YEAR}; SameSite=Strict"
        return response

    def _refuse(self, status: HTTPStatus) -> Response:
        advice = f'{status.phrase}. To open the board, tell the game "big board".\n'
        return self._respond(status, "text/plain", advice.encode())

    def _respond(self, status: HTTPStatus, kind: str, body: bytes) -> Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src 'self' ws://{self._host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Connection": "close",
            "Cache-Control": "no-store",
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",  # the address holds the token
            "X-Content-Type-Options": "nosniff",
        }
        return Response(status.value, status.phrase, Headers(headers), body)
