"""The way in to a server."""

import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from yendor.client.connection import Connection, Json
from yendor.client.games import Entry, StoredGame
from yendor.client.jobs import JOBS, Job, Jobs, listed
from yendor.client.scenes import pack

SCENES = "/v1/render/scenes"


class Client:
    """A Yendor server. The URL and key come from ``YENDOR_URL`` and ``YENDOR_API_KEY`` unless they are given.

    A request is repeated for `patience` seconds while the server is busy or away, and then raises `ApiError`.
    """

    def __init__(
        self,
        url: str | None = None,
        key: str | None = None,
        *,
        patience: float = 60,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        url = url or os.environ.get("YENDOR_URL") or "http://127.0.0.1:8080"
        self._connection = Connection(url, key or os.environ.get("YENDOR_API_KEY"), patience, transport)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.http.close()

    def call(self, method: str, path: str, body: Mapping[str, Any] | None = None, **query: Any) -> Json:
        """Any route that answers with JSON, with the same retries."""
        return self._connection.call(method, path, body, **query)

    def upload(
        self,
        scene: str | os.PathLike[str],
        *,
        bonus: bool = False,
        lenient: bool = False,
        stand_ins: bool = False,
        wall_faces: bool = False,
    ) -> str:
        """Stores a ``.cub`` with the files that it uses, and returns its id."""
        entry, packed = pack(Path(scene))
        query = {"entry": entry, "bonus": bonus, "lenient": lenient, "standIns": stand_ins, "wallFaces": wall_faces}
        headers = {"Content-Type": "application/zip"}
        return str(self._connection.send("POST", SCENES, query=query, headers=headers, content=packed).json()["id"])

    def generate(self, **recipe: Any) -> str:
        """Stores a generated scene, such as ``generate(seed=4, furnished=True)``, and returns its id."""
        return str(self.call("POST", SCENES, {"generate": recipe})["id"])

    def scenes(self) -> Iterator[Json]:
        return self._connection.items(SCENES)

    def picture(self, scene: str, **options: Any) -> bytes:
        """One picture's file, with no job. It takes a camera's fields, `width`, `height`, `format` and `layer`."""
        return self._connection.send("GET", f"{SCENES}/{quote(scene, safe='')}/frame", query=options).content

    def delete_scene(self, scene: str) -> None:
        self._connection.send("DELETE", f"{SCENES}/{quote(scene, safe='')}")

    def submit(
        self,
        shots: Sequence[Mapping[str, Any]],
        *,
        width: int | None = None,
        height: int | None = None,
        format: str | None = None,
        layers: str | Sequence[str] | None = None,
        priority: int | None = None,
        tags: str | Sequence[str] | None = None,
        expires_after: int | None = None,
        webhook: str | None = None,
        idempotency_key: str | None = None,
    ) -> Job:
        """Queues a job. With an `idempotency_key`, a script that is run again within a day gets the same job."""
        body = {"shots": list(shots), "width": width, "height": height, "format": format, "layers": listed(layers)}
        body |= {"priority": priority, "tags": listed(tags), "expiresAfter": expires_after, "webhook": webhook}
        headers = {} if idempotency_key is None else {"Idempotency-Key": idempotency_key}
        given = {name: value for name, value in body.items() if value is not None}
        return Job(self._connection, self._connection.send("POST", JOBS, headers=headers, json=given).json())

    def job(self, id: str) -> Job:
        return Job(self._connection, self.call("GET", f"{JOBS}/{quote(id, safe='')}"))

    def jobs(
        self,
        *,
        tags: str | Sequence[str] | None = None,
        statuses: str | Sequence[str] | None = None,
        created_after: datetime | None = None,
        created_before: datetime | None = None,
    ) -> Jobs:
        """The jobs that have all the tags and any of the statuses. A time with no zone is local."""
        return Jobs(self._connection, listed(tags), listed(statuses), created_after, created_before)

    def webhook_secret(self) -> str:
        return str(self.call("GET", "/v1/render/webhook-secret")["secret"])

    def catalogue(self) -> dict[str, Json]:
        """Each game's rules and options, by its name."""
        return {game["game"]: game for game in self.call("GET", "/v1/games")["items"]}

    def start(self, game: str, *, tags: str | Sequence[str] | None = None, **options: Any) -> StoredGame:
        """Starts a stored game, such as ``start("amulet", seed=5, maxTurns=100)``."""
        games = self.catalogue()
        if game not in games:
            raise ValueError(f"there is no game {game!r}; the games are {', '.join(games)}")
        path, holder = games[game]["path"], games[game].get("optionsField")
        body = games[game]["request"] | {"tags": listed(tags), "maxTurns": options.pop("maxTurns", None)}
        state = self.call("POST", path, body | ({holder: options} if holder else options))
        return StoredGame(self._connection, f"{path}/{state['id']}", state)

    def game(self, path: str) -> StoredGame:
        """A stored game, by its `path`."""
        return StoredGame(self._connection, path)

    def entry(self) -> Entry:
        """The contest entry that this client's key belongs to."""
        return Entry(self._connection)
