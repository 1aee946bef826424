"""The page's server."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from weldwatch.domain.errors import RecordsError, WeldwatchError
from weldwatch.web import routes_line, routes_session, routes_setup, routes_welds
from weldwatch.web.access import VIEWING, Guard
from weldwatch.web.context import Context

API = "/api/v1"


def make_app(context: Context) -> FastAPI:
    # FastAPI's own pages on the API load their scripts from the internet.
    app = FastAPI(
        title="weldwatch",
        version=version("weldwatch"),
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.context = context
    app.include_router(routes_line.probes)
    for router in (routes_line.router, routes_welds.router, routes_setup.router):
        app.include_router(router, prefix=API, dependencies=[VIEWING])
    app.include_router(routes_session.router, prefix=API)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    for kind in (WeldwatchError, OSError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, loopback=context.config.http.host.is_loopback)
    return app


def _explain(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        return JSONResponse({"detail": "; ".join(f"{one['loc'][-1]}: {one['msg']}" for one in error.errors())}, 422)
    if isinstance(error, WeldwatchError):
        return JSONResponse(
            {"detail": f"{error.cause} {error.remedy}"}, 503 if isinstance(error, RecordsError) else 400
        )
    return JSONResponse({"detail": str(error)}, 503)
