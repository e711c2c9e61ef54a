"""Run by the end-to-end tests, in a folder of shards. Prints how many frames it replayed."""

import io
import json

import numpy as np
import webdataset
from PIL import Image

import yendor

frames = 0
with yendor.YendorEnv("defend", difficulty=3, layers=("color", "depth", "instances")) as env:
    for sample in webdataset.WebDataset("runs-{000000..000002}.tar", shardshuffle=False):
        frame = json.loads(sample["json"])
        assert frame["index"] == int(sample["__key__"]) == frames
        if frame["turn"] == 0:
            seen, _ = env.reset(seed=frame["seed"])
        for layer, pixels in seen.items():
            assert np.array_equal(Image.open(io.BytesIO(sample[f"{layer}.png"])), pixels)
        seen, reward, terminated, truncated, _ = env.step(frame["action"])
        truncated |= frames % 450 == 449 and not terminated
        assert [reward, terminated, truncated] == [frame["reward"], frame["terminated"], frame["truncated"]]
        frames += 1
print(frames)
