"""Stored games, and a contest's entry."""

from collections.abc import Iterator
from typing import Any

from yendor.client.connection import Connection, Json


class StoredGame:
    """A game that a server keeps. `state` is what the server last said of it, and ``game["turn"]`` a field of that."""

    def __init__(self, connection: Connection, path: str, state: Json | None = None) -> None:
        self._connection, self.path = connection, path
        self.state = state or connection.call("GET", path)

    def __repr__(self) -> str:
        return f"<StoredGame {self.path} {self['status']} at turn {self['turn']}>"

    def __getitem__(self, field: str) -> Any:
        return self.state[field]

    @property
    def is_playing(self) -> bool:
        return bool(self["status"] == "playing")

    def refresh(self) -> "StoredGame":
        self.state = self._connection.call("GET", self.path)
        return self

    def play(self, *commands: str) -> list[Json]:
        """Takes commands, and returns the step that each became. If another client has moved, that is an `ApiError`."""
        body = {"commands": commands, "expectedTurn": self["turn"]}
        self.state = self._connection.call("POST", self.path + "/commands", body)
        return list(self["steps"])

    def hint(self) -> list[str]:
        """The commands of a shortest win from here; none if no win was found."""
        return list(self._connection.call("GET", self.path + "/hint").get("commands") or [])

    def history(self) -> Iterator[Json]:
        return self._connection.items(self.path + "/history")

    def frame(self, **options: Any) -> bytes:
        """What the player of a first-person task sees, as a PNG. It takes `width` and `height`."""
        return self._connection.send("GET", self.path + "/frame", query=options).content

    def fork(self, turn: int | None = None) -> "StoredGame":
        state = self._connection.call("POST", self.path + "/forks", {"turn": turn})
        return StoredGame(self._connection, f"{self.path.rpartition('/')[0]}/{state['id']}", state)

    def resign(self) -> None:
        self.state = self._connection.call("POST", self.path + "/resign")

    def delete(self) -> None:
        self._connection.send("DELETE", self.path)


class Entry:
    """The games of a contest's entry, by number. A game is dealt when it is first asked for."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.state = connection.call("GET", "/v1/contests/entry")

    def __len__(self) -> int:
        return int(self.state["size"])

    def __getitem__(self, number: int) -> StoredGame:
        dealt = self._connection.call("PUT", f"{self.state['games']}/{range(len(self))[number]}")
        return StoredGame(self._connection, dealt["url"])

    def __iter__(self) -> Iterator[StoredGame]:
        return (self[number] for number in range(len(self)))
