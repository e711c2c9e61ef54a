"""Loads a batch of the shards that the first command in docs/datasets.md makes."""

import io
from glob import glob

import numpy as np
import webdataset
from PIL import Image


def pixels(name: str, data: bytes) -> np.ndarray | None:
    """Keeps each layer's numbers as they are. The built-in decoders would make them all 8-bit colours."""
    return None if name.endswith("json") else np.asarray(Image.open(io.BytesIO(data)))


samples = webdataset.WebDataset(sorted(glob("runs-*.tar")), shardshuffle=10).shuffle(1000).decode(pixels)
color, depth, frames = next(iter(samples.to_tuple("color.png", "depth.png", "json").batched(32)))
print(color.shape, depth.dtype, frames[0]["action"])
