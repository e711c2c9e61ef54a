"""The engine's environments as NumPy arrays. The engine says what the arrays are; nothing here knows a game."""

import json
import mmap
import os
import struct
import weakref
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import error, spaces
from numpy.typing import NDArray

from yendor.process import Process

Array = NDArray[Any]
Observation = Array | dict[str, Array]
Column = Mapping[str, Any]

# Orders that are not actions.
RESET, SHOW, SKIP, RESET_AT = -1, -2, -3, -4
POSE = ("x", "y", "heading")
# The slot of observations that is copied out of, or lent with copy=False. The others are handed over.
SCRATCH = 0
MOST_SNAPSHOT_BYTES = 64 << 20
RENDER_MODES = ["rgb_array"]


def arguments(name: str, value: object) -> list[str]:
    """A list repeats its option, so that its items may hold any character."""
    values = (value or [""]) if isinstance(value, list | tuple) else [value]
    flag = "--" + name.replace("_", "-")
    return [f"{flag}={os.fspath(each) if isinstance(each, os.PathLike) else each}" for each in values]


def level_seed(seed: int | None, random: np.random.Generator) -> int:
    """A seed names its level. Without one, the next is drawn, small enough for JSON to hold exactly."""
    if seed is None:
        return int(random.integers(2**53))
    if not 0 <= seed < 2**64:
        raise ValueError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed


class Batch:
    """Callers write ``controls["order"]`` and ``controls["seed"]``, run, and read the other arrays."""

    def __init__(
        self,
        game: str,
        count: int,
        render_mode: str | None = None,
        render_size: tuple[int, int] | None = None,
        copy: bool = True,
        timeout: float = 120,
        **options: Any,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}")
        if render_size is not None and (len(render_size) != 2 or min(render_size) < 1):
            raise ValueError(f"render_size must be a width and a height, not {render_size!r}")
        self._render_size = struct.pack("<ii", *(render_size or (0, 0)))
        given = {name: value for name, value in options.items() if value is not None}
        flags = [flag for option in {**given, "count": count}.items() for flag in arguments(*option)]
        self.process = Process([game, *flags], timeout)

        layout = json.loads(self.process.greeting)
        self._memory = mmap.mmap(self.process.memory.fileno(), 0)
        self._count, self._copy, self._is_dict = count, copy, "layers" in given
        self._slots: list[list[Column]] = layout["slots"]
        self._handed_over: list[list[weakref.ref[Array]]] = [[] for _ in self._slots]
        self._scratch = self._views(self._slots[SCRATCH])
        self._texts = [column["name"] for column in layout["infos"] if column["type"] == "text"]
        self.controls = self._views(layout["controls"])
        self.infos = {name: self.controls[name] for name in ("seed", "turn", "won")} | self._views(layout["infos"])
        self.started = False
        self._game, self._reset_options = game, POSE if layout["takesStart"] else ()

        self.action_names: list[str] = layout["actions"]
        boxes = {
            c["name"]: spaces.Box(0, c["high"], tuple(c["shape"]), np.dtype(c["type"]).type) for c in self._slots[0]
        }
        self.observation_space: spaces.Space[Any] = (
            spaces.Dict(dict(boxes)) if self._is_dict else next(iter(boxes.values()))
        )

    def _views(self, columns: list[Column]) -> dict[str, Array]:
        views: dict[str, Array] = {}
        for column in columns:
            dtype, shape = (
                (f"S{column['shape'][0]}", ()) if column["type"] == "text" else (column["type"], column["shape"])
            )
            views[column["name"]] = np.ndarray((self._count, *shape), dtype, self._memory, column["offset"])
        return views

    def ready(self) -> None:
        """Must come before the arrays are touched."""
        self.process.settle()
        if not self.started:
            raise error.ResetNeeded("call reset() first")

    def plan_start(self, options: Mapping[str, Any], others: tuple[str, ...] = ()) -> int:
        """Checks the options of ``reset``, of which the caller reads ``others``. Returns the order to give."""
        known = (*self._reset_options, *others)
        if unknown := [name for name in options if name not in known]:
            valid = f"its options are {', '.join(known)}" if known else "it takes none"
            raise ValueError(f"{unknown[0]}: reset() of {self._game} has no such option; {valid}")
        chosen = {name: options[name] for name in POSE if options.get(name) is not None}
        if ("x" in chosen) != ("y" in chosen):
            raise ValueError("give both x and y, or neither")
        if not chosen:
            return RESET
        self.process.settle()
        starts = self.controls["start"]
        starts[:] = np.nan
        for name, value in chosen.items():
            numbers = np.asarray(value)
            if (
                numbers.dtype.kind not in "iuf"
                or numbers.shape not in ((), (self._count,))
                or not np.isfinite(numbers).all()
            ):
                raise ValueError(f"{name}: must be a number, or one for each environment, not {value!r}")
            starts[:, POSE.index(name)] = numbers
        return RESET_AT

    def free_slot(self) -> int:
        """A slot that nobody has a view of any more can be drawn into and handed over, which saves copying it."""
        if self._copy and self._count > 1:
            for slot in range(SCRATCH + 1, len(self._slots)):
                if all(view() is None for view in self._handed_over[slot]):
                    return slot
        return SCRATCH

    def run(self, slot: int = SCRATCH) -> None:
        self.process.ask(b"R", slot)
        self.started = True

    def observations(self, slot: int) -> Observation:
        if slot == SCRATCH:
            return self._shaped({name: view.copy() if self._copy else view for name, view in self._scratch.items()})
        views = self._views(self._slots[slot])
        # Every view that is made of one of these, and every tensor, keeps it alive.
        self._handed_over[slot] = [weakref.ref(view) for view in views.values()]
        return self._shaped(views)

    def observation(self, row: int, slot: int = SCRATCH, keep: bool = False) -> Observation:
        views = self._scratch if slot == SCRATCH else self._views(self._slots[slot])
        return self._shaped(
            {name: view[row].copy() if self._copy or keep else view[row] for name, view in views.items()}
        )

    def _shaped(self, layers: dict[str, Array]) -> Observation:
        return layers if self._is_dict else next(iter(layers.values()))

    def info(self, row: int) -> dict[str, Any]:
        info = {name: view[row].copy() if view.ndim > 1 else view.item(row) for name, view in self.infos.items()}
        return info | {name: info[name].decode() for name in self._texts}

    def batched_info(self, rows: Array | None = None) -> dict[str, Any]:
        """As Gymnasium batches them: an array for each key, and a mask of the rows that have it."""
        info = {name: view.copy() for name, view in self.infos.items()}
        info |= {name: np.array([text.decode() for text in info[name]], object) for name in self._texts}
        if rows is None:
            rows = np.ones(self._count, bool)
        else:
            for values in info.values():
                values[~rows] = None if values.dtype == object else 0
        return info | {f"_{name}": rows.copy() for name in self.infos}

    def oracle_actions(self) -> Array:
        self.ready()
        self.process.ask(b"O")
        return self.controls["order"].copy()

    def save(self, row: int) -> bytes:
        self.ready()
        return self.process.ask(b"S", row)

    def load(self, row: int, snapshot: bytes) -> None:
        if not isinstance(snapshot, bytes | bytearray | memoryview):
            raise TypeError(f"a snapshot is bytes, not {type(snapshot).__name__}")
        if len(snapshot) > MOST_SNAPSHOT_BYTES:
            raise ValueError("this is too large to be a Yendor snapshot")
        self.process.ask(b"L", row, bytes(snapshot))

    def picture(self, row: int) -> Array:
        self.ready()
        reply = self.process.ask(b"P", row, self._render_size)
        return np.frombuffer(reply, np.uint8, offset=8).reshape(*struct.unpack_from("<ii", reply), 3).copy()

    def map(self, row: int) -> Array:
        self.ready()
        reply = self.process.ask(b"M", row)
        return np.frombuffer(reply, np.uint8, offset=8).reshape(struct.unpack_from("<ii", reply)).copy()

    def close(self) -> None:
        """Observations that were handed over stay valid: the memory goes with the last of them."""
        self.process.close()
        self.controls, self.infos, self._scratch = {}, {}, {}
        self.__dict__.pop("_memory", None)


def portable(options: dict[str, Any]) -> dict[str, Any]:
    """The options, such that they mean the same in a process with another working directory."""
    scene = options.get("scene")
    if not scene:
        return options
    paths = [scene] if isinstance(scene, str | os.PathLike) else scene
    return options | {"scene": [os.path.abspath(path) for path in paths]}
