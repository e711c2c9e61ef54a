"""Yendor's games as Gymnasium environments. Importing the package registers them as ``Yendor/Maze-v0`` and so on."""

import json

import gymnasium

from yendor.env import YendorEnv
from yendor.process import JARS, EngineError
from yendor.vector import YendorVectorEnv

__all__ = ["GAMES", "TASKS", "EngineError", "YendorEnv", "YendorVectorEnv"]

_listing = json.loads((JARS / "games.json").read_bytes())
TASKS: tuple[str, ...] = tuple(_listing["tasks"])
GAMES: tuple[str, ...] = tuple(_listing["games"])

for _game in GAMES:
    gymnasium.register(
        f"Yendor/{_game.title()}-v0",
        entry_point="yendor.env:YendorEnv",
        vector_entry_point="yendor.vector:YendorVectorEnv",
        kwargs={"game": _game},
    )
