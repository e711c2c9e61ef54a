"""Many games as one Gymnasium vector environment."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import error, spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from yendor.batch import RENDER_MODES, RESET, SHOW, SKIP, Array, Batch, Observation, level_seed, portable


class YendorVectorEnv(VectorEnv[Observation, Array, Array]):
    """All in one process, and step for step what ``SyncVectorEnv`` would make of as many ``YendorEnv``."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.closed = True
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        if max_episode_steps is not None and max_episode_steps < 1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}")
        self._most_steps = max_episode_steps
        self._options = portable({"game": game, "count": num_envs, "render_mode": render_mode, **options})
        self._batch = Batch(**self._options)
        self.closed = False
        self._randoms = [np.random.default_rng() for _ in range(num_envs)]
        self._all = np.ones(num_envs, bool)

        self.num_envs = num_envs
        self.render_mode = render_mode
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 10, "autoreset_mode": self.autoreset_mode}
        self.action_names = self._batch.action_names
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.single_observation_space = self._batch.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed gives the environments that seed and those after it.

        The options are ``reset_mask`` and, for scenes, ``x``, ``y`` and ``heading``, each for all or one for each.
        """
        order = self._batch.plan_start(options or {}, ("reset_mask",))
        rows = self._reset_mask(options or {})
        if isinstance(seed, int | np.integer):
            super().reset(seed=level_seed(int(seed), self.np_random))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} environments")
        checked = [None if own is None else level_seed(operator.index(own), self.np_random) for own in seeds]

        self._batch.process.settle()
        self._batch.controls["order"][:] = SHOW
        for row in np.flatnonzero(rows).tolist():
            self._deal(row, checked[row], order)
        return self._run(), self._batch.batched_info(rows)

    def _reset_mask(self, options: dict[str, Any]) -> Array:
        rows = np.asarray(options.get("reset_mask", self._all))
        if rows.shape != (self.num_envs,) or rows.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {rows!r}")
        if not rows.all():
            self._batch.ready()
        return rows

    def _deal(self, row: int, seed: int | None = None, order: int = RESET) -> None:
        if seed is not None:
            self._randoms[row] = np.random.default_rng(seed)
        self._batch.controls["seed"][row] = level_seed(seed, self._randoms[row])
        self._batch.controls["order"][row] = order

    def _run(self) -> Observation:
        slot = self._batch.free_slot()
        self._batch.run(slot)
        return self._batch.observations(slot)

    def _ends(self) -> tuple[Array, Array]:
        controls = self._batch.controls
        truncated = controls["truncated"].copy()
        if self._most_steps is not None:
            truncated |= controls["turn"] >= self._most_steps
        return controls["terminated"].copy(), truncated

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        batch = self._batch
        batch.ready()
        batch.controls["order"][:] = self._checked(actions)
        over = np.logical_or(*self._ends()).nonzero()[0].tolist()
        if over and self.autoreset_mode == AutoresetMode.DISABLED:
            raise error.ResetNeeded(f"the episodes of environments {over} are over; reset them with a reset_mask")
        for row in over:
            self._deal(row)

        slot = batch.free_slot()
        batch.run(slot)
        rewards, (terminated, truncated) = batch.controls["reward"].copy(), self._ends()
        finals = (
            self._start_again(terminated | truncated, slot) if self.autoreset_mode == AutoresetMode.SAME_STEP else {}
        )
        return batch.observations(slot), rewards, terminated, truncated, batch.batched_info() | finals

    def _checked(self, actions: Array) -> Array:
        given, most = np.asarray(actions), len(self.action_names) - 1
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu" or given.min() < 0 or given.max() > most:
            raise ValueError(f"the actions must be {self.num_envs} whole numbers from 0 to {most}, not {actions!r}")
        return given

    def _start_again(self, over: Array, slot: int) -> dict[str, Any]:
        """Resets the episodes that have just ended, and returns the infos that tell how they did."""
        if not over.any():
            return {}
        infos, observations = self._batch.batched_info(over), np.full(self.num_envs, None, object)
        self._batch.controls["order"][:] = SKIP
        for row in np.flatnonzero(over).tolist():
            observations[row] = self._batch.observation(row, slot, keep=True)
            self._deal(row)
        self._batch.run(slot)
        return {"final_obs": observations, "_final_obs": over, "final_info": infos, "_final_info": over.copy()}

    @property
    def pid(self) -> int:
        """The id of the engine's process."""
        return self._batch.process.pid

    def oracle_action(self) -> Array:
        """The oracle's action in each environment."""
        return self._batch.oracle_actions()

    def map(self) -> list[Array]:
        """The label of each cell of each environment's level. Levels may differ in size."""
        return [self._batch.map(row) for row in range(self.num_envs)]

    def snapshot(self) -> list[bytes]:
        """One for each environment, as ``YendorEnv.snapshot`` makes them."""
        return [self._batch.save(row) for row in range(self.num_envs)]

    def restore(self, snapshots: bytes | Sequence[bytes | None]) -> Observation:
        """Restores one snapshot in every environment, or one in each; ``None`` leaves an environment as it is."""
        each = [snapshots] * self.num_envs if isinstance(snapshots, bytes) else snapshots
        if len(each) != self.num_envs:
            raise ValueError(f"there are {len(each)} snapshots for {self.num_envs} environments")
        if None in each:
            self._batch.ready()
        try:
            for row, snapshot in enumerate(each):
                if snapshot is not None:
                    self._batch.load(row, snapshot)
        except (TypeError, ValueError):
            # Those before the bad one were restored, so what is known of them must be brought up to date.
            if self._batch.started:
                self._show()
            raise
        return self._show()

    def _show(self) -> Observation:
        self._batch.controls["order"][:] = SHOW
        return self._run()

    def render(self) -> tuple[Array, ...] | None:  # type: ignore[override]
        return tuple(map(self._batch.picture, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_batch": self.snapshot() if self._batch.started else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state | {"_batch": Batch(**state["_options"])}
        if state["_batch"] is not None:
            self.restore(state["_batch"])
