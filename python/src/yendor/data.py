"""Loading the farm's WebDataset shards. Decoding needs Pillow; nothing here needs Java or a server."""

import io
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

Sample = dict[str, Any]

SIXTEEN_BITS = ("depth", "instances")
PICTURES = ("png", "jpg", "jpeg", "bmp")
STEP_FIELDS = ("action", "reward", "terminated", "truncated", "turn")


def decode(name: str, data: bytes) -> Any:
    """For ``WebDataset(...).decode(yendor.data.decode)``: gives each layer as an array of its own type.

    ``color`` is ``uint8`` of ``(height, width, 3)``. ``labels`` and ``map`` are ``uint8``, and ``depth`` and
    ``instances`` ``uint16``, of ``(height, width)``. These are the types that an environment gives.
    """
    from PIL import Image

    *_, layer, extension = ("." + name).split(".")
    if extension == "json":
        return json.loads(data)
    if extension not in PICTURES:
        return None
    with Image.open(io.BytesIO(data)) as picture:
        if layer == "color":
            return np.array(picture.convert("RGB"))
        return np.array(picture, np.uint16 if layer in SIXTEEN_BITS else np.uint8)


def windows(length: int, stride: int | None = None) -> Callable[[Iterable[Sample]], Iterator[Sample]]:
    """For ``.compose(yendor.data.windows(16))``: cuts decoded frames into runs that stay within one episode.

    A window has each layer stacked under its name, such as ``color``; ``pose``, of ``(length, 3)``; and in a rollout
    ``action``, ``reward``, ``terminated``, ``truncated`` and ``turn``. Its ``json`` is the list of the frames' own.
    Windows begin ``stride`` frames apart, by default ``length``. What is left at an episode's end is dropped.
    Frames that are out of order make no window, so shuffle after this, not before.
    """
    apart = length if stride is None else stride
    if length < 1 or apart < 1:
        raise ValueError(f"length and stride must be at least 1, not {length} and {apart}")

    def cut(samples: Iterable[Sample]) -> Iterator[Sample]:
        latest: deque[Sample] = deque(maxlen=length)
        in_episode = 0
        for sample in samples:
            if not isinstance(sample.get("json"), dict):
                raise ValueError("windows() takes whole decoded samples: put .decode(yendor.data.decode) before it")
            if latest and not follows(latest[-1], sample):
                latest.clear()
                in_episode = 0
            latest.append(sample)
            in_episode += 1
            if in_episode >= length and (in_episode - length) % apart == 0:
                yield stacked(list(latest))

    return cut


def follows(before: Sample, sample: Sample) -> bool:
    """Whether a frame is the next of the same episode or, outside rollouts, of the same shot.

    Shards of several jobs number their frames alike, so it must also be of the same level.
    """
    last, frame = before["json"], sample["json"]
    return bool(
        frame["index"] == last["index"] + 1
        and frame.get("turn") != 0
        and all(frame.get(field) == last.get(field) for field in ("shot", "scene", "run", "seed"))
    )


def stacked(samples: list[Sample]) -> Sample:
    frames = [sample["json"] for sample in samples]
    layers = [name for name, value in samples[0].items() if isinstance(value, np.ndarray)]
    return {
        "__key__": samples[0].get("__key__"),
        **{name.split(".")[0]: np.stack([sample[name] for sample in samples]) for name in layers},
        **{field: np.array([frame[field] for frame in frames]) for field in STEP_FIELDS if field in frames[0]},
        "pose": np.array([[frame["camera"][axis] for axis in ("x", "y", "heading")] for frame in frames], float),
        "json": frames,
    }
