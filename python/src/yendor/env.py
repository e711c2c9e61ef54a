"""One game as a Gymnasium environment."""

import operator
from typing import Any

import gymnasium
from gymnasium import error, spaces

from yendor.batch import RENDER_MODES, SHOW, Array, Batch, Observation, level_seed, portable


class YendorEnv(gymnasium.Env[Observation, int]):
    """A game in a process of its own. The options are those of ``yendor env``, with underscores."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 10}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self._options = portable({"game": game, "render_mode": render_mode, **options})
        self._batch = Batch(count=1, **self._options)
        self.render_mode = render_mode
        self.action_names = self._batch.action_names
        self.action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = self._batch.observation_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A scene takes the options ``x``, ``y`` and ``heading``, which say where the player starts."""
        order = self._batch.plan_start(options or {})
        seed = None if seed is None else level_seed(operator.index(seed), self.np_random)
        super().reset(seed=seed)
        self._batch.process.settle()
        self._batch.controls["seed"][0] = level_seed(seed, self.np_random)
        return self._run(order), self._batch.info(0)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._batch.ready()
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.action_names):
            raise ValueError(f"an action is a whole number from 0 to {len(self.action_names) - 1}, not {action!r}")
        controls = self._batch.controls
        reward, terminated, truncated = controls["reward"], controls["terminated"], controls["truncated"]
        if terminated.item() or truncated.item():
            raise error.ResetNeeded("the episode is over; call reset() or restore()")
        return self._run(number), reward.item(), terminated.item(), truncated.item(), self._batch.info(0)

    def _run(self, order: int) -> Observation:
        self._batch.controls["order"][0] = order
        self._batch.run()
        return self._batch.observation(0)

    @property
    def pid(self) -> int:
        """The id of the engine's process."""
        return self._batch.process.pid

    def oracle_action(self) -> int:
        """What a player who knows the whole level would do now."""
        return int(self._batch.oracle_actions()[0])

    def map(self) -> Array:
        """The label of each cell of a first-person level, by row and then column."""
        return self._batch.map(0)

    def snapshot(self) -> bytes:
        """The state of the episode, which any environment of the same game and difficulty can restore."""
        return self._batch.save(0)

    def restore(self, snapshot: bytes) -> Observation:
        """Goes on from a snapshot. A damaged or foreign one raises ``ValueError``, and changes nothing."""
        self._batch.load(0, snapshot)
        return self._run(SHOW)

    def render(self) -> Array | None:  # type: ignore[override]
        return self._batch.picture(0) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_batch": self.snapshot() if self._batch.started else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state | {"_batch": Batch(count=1, **state["_options"])}
        if state["_batch"] is not None:
            self.restore(state["_batch"])
