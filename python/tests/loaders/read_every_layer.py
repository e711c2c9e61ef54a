"""Run by the end-to-end tests, beside views.tar and the same frames in views/. Prints how many each loader read."""

import io
import json
import os

os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HOME": "cache"}

import datasets
import numpy as np
import webdataset
from PIL import Image

with open("views/manifest.json") as manifest:
    FRAMES = json.load(manifest)["frames"]


def count(samples):
    read = 0
    for sample, frame in zip(samples, FRAMES, strict=True):
        for layer in ("color", "depth", "labels", "instances"):
            assert np.array_equal(sample[f"{layer}.png"], Image.open("views/" + frame["files"][layer]["name"])), layer
        assert sample["json"]["objects"] == frame["objects"]
        assert sample["json"]["camera"] == {"pitch": 0, "elevation": 0.5} | frame["camera"]
        read += 1
    return read


def pixels(name, data):
    return None if name.endswith("json") else np.asarray(Image.open(io.BytesIO(data)))


assert not any(frame["objects"] for frame in FRAMES[:10]), "the first frames should give a loader nothing to go by"
assert any(frame["objects"] for frame in FRAMES)
print(count(webdataset.WebDataset("views.tar", shardshuffle=False).decode(pixels)))
print(count(datasets.load_dataset("webdataset", data_files="views.tar", split="train")))
