"""Run by the end-to-end tests, after the commands of docs/python.md. Prints how many frames it replayed."""

import numpy as np
import webdataset

import yendor
import yendor.data

layers = ("color", "depth", "labels", "instances", "map")
frames = 0
with yendor.YendorEnv("scene", scene="examples/palace.cub", random_start=True, pose=True, layers=layers) as env:
    for sample in webdataset.WebDataset("walks.tar", shardshuffle=False).decode(yendor.data.decode):
        frame = sample["json"]
        if frame["turn"] == 0:
            seen, info = env.reset(seed=frame["seed"])
        for layer in layers:
            assert sample[f"{layer}.png"].dtype == seen[layer].dtype
            assert np.array_equal(sample[f"{layer}.png"], seen[layer]), (layer, frame)
        assert np.allclose(info["pose"], [frame["camera"][axis] for axis in ("x", "y", "heading")])
        assert (frame["action"] == -1) == (frame["turn"] == 99)
        if frame["action"] >= 0:
            seen, *_, info = env.step(frame["action"])
        frames += 1
print(frames)
