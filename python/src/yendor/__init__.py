"""Yendor's games as Gymnasium environments, and `Client` for a Yendor server.

Importing the package registers the environments as ``Yendor/Maze-v0`` and so on.
"""

import importlib
import json
from typing import TYPE_CHECKING

import gymnasium

from yendor.env import YendorEnv
from yendor.process import JARS, EngineError
from yendor.vector import YendorVectorEnv

if TYPE_CHECKING:
    from yendor.client import ApiError, Client, JobError
else:

    def __getattr__(name: str) -> object:
        """A trainer that calls no server is spared importing the HTTP client."""
        if name in ("ApiError", "Client", "JobError"):
            return getattr(importlib.import_module("yendor.client"), name)
        raise AttributeError(f"module 'yendor' has no attribute {name!r}")


__all__ = ["GAMES", "TASKS", "ApiError", "Client", "EngineError", "JobError", "YendorEnv", "YendorVectorEnv"]

_listing = json.loads((JARS / "games.json").read_bytes())
TASKS: tuple[str, ...] = tuple(_listing["tasks"])
GAMES: tuple[str, ...] = tuple(_listing["games"])

for _game in GAMES:
    gymnasium.register(
        f"Yendor/{_game.title()}-v0",
        entry_point="yendor.env:YendorEnv",
        vector_entry_point="yendor.vector:YendorVectorEnv",
        kwargs={"game": _game},
        # That wrapper takes a step after restore() for one before reset(). An environment checks the order itself.
        order_enforce=False,
    )
