"""Listens on this machine only."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from delvepress.problems import DelvepressError
from delvepress.studio.app import create_app
from delvepress.studio.jobs import Jobs
from delvepress.studio.session import Session

HOST = "127.0.0.1"
USUAL_PORTS = range(8420, 8430)


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The page asks for news twice a second, which would fill the terminal."""


@contextmanager
def studio(folder: Path, file: Path | None = None, port: int | None = None) -> Iterator[BaseWSGIServer]:
    """A server that is listening, and answers once its `serve_forever` is called."""
    session = Session(folder, file)
    jobs = Jobs(session.folder.path)
    with _listen(port) as listener:
        server = make_server(
            HOST, 0, create_app(session, jobs), threaded=True, request_handler=_Quiet, fd=listener.fileno()
        )
        try:
            yield server
        finally:
            jobs.close()
            server.server_close()


def address_of(server: BaseWSGIServer) -> str:
    return f"http://{HOST}:{server.socket.getsockname()[1]}/"


def _listen(port: int | None) -> socket.socket:
    for candidate in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((HOST, candidate))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0].lower()
    raise DelvepressError(
        f"the studio cannot listen on port {candidate}: {reason}", "Choose another with --port."
    )
