"""Loads a batch of the shards that the first command in docs/datasets.md makes."""

from glob import glob

import webdataset

import yendor.data

samples = webdataset.WebDataset(sorted(glob("runs-*.tar")), shardshuffle=10).shuffle(1000).decode(yendor.data.decode)
color, depth, frames = next(iter(samples.to_tuple("color.png", "depth.png", "json").batched(32)))
print(color.shape, depth.dtype, frames[0]["action"])
