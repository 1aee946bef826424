"""Logging in, and what the page needs before that."""

import json
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Response

from weldwatch.domain.verdicts import Reason
from weldwatch.web.access import Anyone, Cell, cookie_name
from weldwatch.web.tokens import read_tokens

router = APIRouter()
REMEMBERED_S = {"viewer": 400 * 86400, "operator": 400 * 86400, "engineer": 8 * 3600}
"""A panel stays logged in. An engineer who walks away from it does not."""


def strings() -> dict[str, dict[str, str]]:
    """The page's one table. The English of a reason is that of the logs and the manual."""
    table: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("strings.json").read_bytes())
    for reason in Reason:
        table[f"reason.{reason.word}"]["en"], table[f"remedy.{reason.word}"]["en"] = reason.wording, reason.remedy
    return table


@router.get("/session")
def session(cell: Cell, who: Anyone) -> dict[str, Any]:
    return {
        "name": who and who.name,
        "role": who and who.role,
        "has_token": bool(who and who.sha256),
        "language": cell.config.http.language,
        "has_line": cell.live is not None,
        "reasons": {reason.value: reason.word for reason in Reason},
        "strings": strings(),
    }


@router.post("/session", status_code=204)
def log_in(cell: Cell, response: Response, token: Annotated[str, Body(embed=True)]) -> None:
    if (holder := read_tokens(cell.path).holder_of(token)) is None:
        raise HTTPException(401, "That is no token of this cell.")
    secure, seconds = cell.config.http.certificate is not None, REMEMBERED_S[holder.role]
    response.set_cookie(cookie_name(cell), token.strip(), seconds, secure=secure, httponly=True, samesite="strict")


@router.delete("/session", status_code=204)
def log_out(cell: Cell, response: Response) -> None:
    response.delete_cookie(cookie_name(cell))
