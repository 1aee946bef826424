"""Keeps other sites out, and tells who is asking."""

import re
import sqlite3
from collections.abc import Iterator
from ipaddress import ip_address
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from weldwatch.records.database import opened
from weldwatch.web.context import Context
from weldwatch.web.tokens import Holder, Role, read_tokens

MAX_BODY_BYTES = 64 * 1024
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, loopback: bool) -> None:
        self._app, self._loopback = app, loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope, Headers(scope=scope))
        await (JSONResponse({"detail": refusal[1]}, refusal[0]) if refusal else self._app)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "")
        # Another site's name can be made to lead to this machine. Off loopback, it would still lack a token.
        if self._loopback and not _is_loopback(host):
            return 403, "On loopback, the page answers only to localhost and to its address."
        foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        foreign |= "origin" in headers and headers["origin"].partition("://")[2] != host
        if foreign and (scope["method"], scope["path"]) != ("GET", "/"):  # A link may lead here.
            return 403, "Another site may not use this one."
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, f"A request must state its length, which may be {MAX_BODY_BYTES} bytes at most."
        return None


def _is_loopback(host: str) -> bool:
    name = re.sub(r":\d+$", "", host).strip("[]").lower()
    try:
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


Cell = Annotated[Context, Depends(_context)]


def cookie_name(cell: Context) -> str:
    """Cookies know no ports, and one PC may serve several cells."""
    return f"weldwatch-{cell.config.http.port}"


async def _holder(request: Request, cell: Cell) -> Holder | None:
    tokens = read_tokens(cell.path)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return tokens.holder_of(token)
    if holder := tokens.holder_of(request.cookies.get(cookie_name(cell), "")):
        return holder
    # What a proxy passes on has not come from this machine.
    proxied = any(name in request.headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    if cell.config.http.host.is_loopback and not proxied:
        locked = any(holder.role == "engineer" for holder in tokens.holders)
        return Holder(name="local", role="operator" if locked else "engineer")
    return None


Anyone = Annotated[Holder | None, Depends(_holder)]


def _needs(role: Role) -> Any:
    async def check(holder: Anyone) -> Holder:
        if holder is None:
            raise HTTPException(401, "This needs a token: see `weldwatch token add`.", {"WWW-Authenticate": "Bearer"})
        if Role[holder.role] < role:
            raise HTTPException(403, f"This needs the token of an {role.name}.")
        return holder

    return Depends(check)


VIEWING = _needs(Role.viewer)
Operator = Annotated[Holder, _needs(Role.operator)]
Engineer = Annotated[Holder, _needs(Role.engineer)]


def _database(cell: Cell) -> Iterator[sqlite3.Connection]:
    with opened(cell.config.records.folder) as database:
        yield database


Database = Annotated[sqlite3.Connection, Depends(_database, scope="function")]
