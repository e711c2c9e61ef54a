"""Requests that are repeated while the server is busy or away."""

import time
import uuid
from collections.abc import Iterator, Mapping
from typing import Any

import httpx

Json = dict[str, Any]

TRY_AGAIN = (429, 502, 503, 504)
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 8.0


class ApiError(Exception):
    """A refusal by the server; or, with `status` 0 and the code ``unreachable``, no answer at all.

    `code` is stable, and `errors` has each fault of a bad input.
    """

    def __init__(self, status: int, code: str, detail: str, errors: list[Json] | None = None) -> None:
        super().__init__(status, code, detail, errors)
        self.status, self.code, self.detail, self.errors = status, code, detail, errors or []

    def __str__(self) -> str:
        return f"{self.detail} [{self.code}]"


def refusal(reply: httpx.Response) -> ApiError:
    """The problem document of a reply that has been read."""
    if reply.headers.get("Content-Type", "").startswith("application/problem+json"):
        problem = reply.json()
        return ApiError(reply.status_code, problem["code"], problem["detail"], problem.get("errors"))
    return ApiError(
        reply.status_code, "not-yendor", f"{reply.url.host} answered {reply.status_code}, not as Yendor does."
    )


class Connection:
    """The way to one server. Threads may share it."""

    def __init__(
        self, url: str, key: str | None, patience: float, transport: httpx.BaseTransport | None = None
    ) -> None:
        self.patience = patience
        self.http = httpx.Client(
            base_url=url if "://" in url else f"http://{url}",
            # A range counts the bytes as they are stored, so no proxy may compress them.
            headers={"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {key.strip()}"} if key else {}),
            timeout=httpx.Timeout(180, connect=5),
            transport=transport,
        )

    def send(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        stream: bool = False,
        **body: Any,
    ) -> httpx.Response:
        """A successful reply. Every try of a POST has the same idempotency key, so it takes effect once."""
        request = self.http.build_request(
            method,
            path,
            params={name: value for name, value in (query or {}).items() if value is not None} or None,
            headers=({"Idempotency-Key": uuid.uuid4().hex} if method == "POST" else {}) | dict(headers or {}),
            **body,
        )
        deadline, pause, was_cut = time.monotonic() + self.patience, FIRST_PAUSE, False
        while True:
            wait = pause
            try:
                reply = self.http.send(request, stream=stream)
                # A DELETE whose first reply was lost finds nothing left to delete.
                if reply.is_success or (was_cut and method == "DELETE" and reply.status_code == 404):
                    return reply
                reply.read()
                failure = refusal(reply)
                if reply.status_code not in TRY_AGAIN:
                    raise failure
                if (asked := reply.headers.get("Retry-After", "")).isdecimal():
                    wait = max(pause, int(asked))
            except httpx.UnsupportedProtocol as wrong:
                raise ValueError(f"{self.http.base_url} is not an http or https URL") from wrong
            except httpx.TransportError as cut:
                failure, was_cut = ApiError(0, "unreachable", f"No answer from {self.http.base_url}: {cut}"), True
            if time.monotonic() + wait > deadline:
                raise failure
            time.sleep(wait)
            pause = min(2 * pause, LONGEST_PAUSE)

    def call(self, method: str, path: str, body: Mapping[str, Any] | None = None, **query: Any) -> Json:
        """Sends and gets JSON. Fields and parameters that are None are left out."""
        fields = None if body is None else {name: value for name, value in body.items() if value is not None}
        reply: Json = self.send(method, path, query=query, json=fields).json()
        return reply

    def items(self, path: str, **query: Any) -> Iterator[Json]:
        """All of a collection, fetched a page at a time."""
        cursor = None
        while True:
            page = self.call("GET", path, limit=500, cursor=cursor, **query)
            yield from page["items"]
            if not (cursor := page.get("next")):
                return
