"""Downloads that go on where they stopped."""

from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import httpx

from yendor.client.connection import ApiError, Connection

TRIES = 5
"""In a row, with no byte gained."""


class Download:
    """Fetches into ``NAME.part``, which gets its name once it is whole.

    The reply's ETag is kept beside it, as the command line does, so that either can finish what the other began.
    """

    def __init__(self, connection: Connection, path: str, query: Mapping[str, Any], target: Path) -> None:
        self.connection, self.path, self.query, self.target = connection, path, query, target
        self.part = target.with_name(target.name + ".part")
        self.tag = target.with_name(target.name + ".part.etag")

    def fetch(self, show: Callable[[int, int | None, str], None]) -> None:
        self.target.parent.mkdir(parents=True, exist_ok=True)
        most, failures = self._kept(), 0
        try:
            while True:
                try:
                    self._attempt(show)
                    break
                except httpx.TransportError as cut:
                    failures = 1 if self._kept() > most else failures + 1
                    most = max(most, self._kept())
                    if failures == TRIES:
                        raise ApiError(0, "unreachable", f"The download keeps breaking off: {cut}") from cut
            self.tag.unlink(missing_ok=True)
            self.part.replace(self.target)
        finally:
            if not self.tag.exists():
                self.part.unlink(missing_ok=True)

    def _kept(self) -> int:
        """The bytes that need not be fetched again. The last is, since a range may not be empty."""
        return max(0, self.part.stat().st_size - 1) if self.tag.exists() and self.part.exists() else 0

    def _attempt(self, show: Callable[[int, int | None, str], None]) -> None:
        kept = self._kept()
        known = self.tag.read_text("ascii") if kept else ""
        resume = {"Range": f"bytes={kept}-", "If-Range": known} if known else {}
        reply = self.connection.send("GET", self.path, query=self.query, headers=resume, stream=True)
        with closing(reply), self.part.open("ab") as file:
            done = kept if reply.status_code == 206 else 0
            # The bytes of another archive go before its tag does.
            file.truncate(done)
            if "ETag" in reply.headers:
                self.tag.write_text(reply.headers["ETag"], "ascii")
            else:
                self.tag.unlink(missing_ok=True)
            total = done + int(reply.headers["Content-Length"]) if "Content-Length" in reply.headers else None
            for piece in reply.iter_bytes():
                done += file.write(piece)
                show(done, total, "")
