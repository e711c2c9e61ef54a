"""Run by the end-to-end tests, beside two shards and the same frames in views/. Prints what each loader read."""

import io
import json
import os

os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HOME": "cache"}

import datasets
import numpy as np
import pytest
import webdataset
from PIL import Image

LAYERS = ("color", "depth", "labels", "instances")
with open("views/manifest.json") as manifest:
    FRAMES = json.load(manifest)["frames"]


def count(samples, frames):
    read = 0
    for sample, frame in zip(samples, frames, strict=True):
        for layer in LAYERS:
            assert np.array_equal(sample[f"{layer}.png"], Image.open("views/" + frame["files"][layer]["name"])), layer
        assert sample["json"]["objects"] == frame["objects"]
        assert sample["json"]["camera"] == pytest.approx({"pitch": 0, "elevation": 0.5} | frame["camera"], abs=1e-9)
        read += 1
    return read


def pixels(name, data):
    return None if name.endswith("json") else np.asarray(Image.open(io.BytesIO(data)))


assert not any(frame["objects"] for frame in FRAMES[:10]), "the first frames should give a loader nothing to go by"
assert any(frame["objects"] for frame in FRAMES)
print(count(webdataset.WebDataset("views-{000000..000001}.tar", shardshuffle=False).decode(pixels), FRAMES))
print(count(datasets.load_dataset("webdataset", data_files="views-000001.tar", split="train"), FRAMES[10:]))

columns = {f"{layer}.png": datasets.Image() for layer in LAYERS}
columns |= {"json": datasets.Json(), "__key__": datasets.Value("string"), "__url__": datasets.Value("string")}
features = datasets.Features(columns)
print(count(datasets.load_dataset("webdataset", data_files="views-*.tar", split="train", features=features), FRAMES))
