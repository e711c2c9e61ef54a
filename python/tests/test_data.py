import io

import numpy as np
import pytest
from PIL import Image

from yendor.data import decode, windows


def png(picture):
    file = io.BytesIO()
    picture.save(file, "png")
    return file.getvalue()


def frames(*turns, first=0):
    return [
        {
            "color.png": np.full((2, 2, 3), index, np.uint8),
            "json": {"index": index, "turn": turn, "action": 1, "camera": {"x": index, "y": 1, "heading": 90}},
        }
        for index, turn in enumerate(turns, first)
    ]


def test_each_layer_keeps_its_numbers_and_its_type():
    labels = Image.new("P", (1, 1), 13)
    labels.putpalette(range(60))
    depth = decode(".depth.png", png(Image.fromarray(np.array([[40_000]], np.uint16))))
    assert (depth.dtype, depth.tolist()) == (np.uint16, [[40_000]])
    for layer in ("labels", "map"):
        cells = decode(f"000001.{layer}.png", png(labels))
        assert (cells.dtype, cells.tolist()) == (np.uint8, [[13]])
    assert decode("color.png", png(labels)).tolist() == [[[39, 40, 41]]]
    assert decode("json", b'{"turn": 0}') == {"turn": 0}


def test_a_window_crosses_neither_an_episodes_end_nor_a_gap():
    samples = frames(0, 1, 2, 3, 0, 1, 0, 1, 2) + frames(3, 4, 5, first=50)
    assert [window["color"][:, 0, 0, 0].tolist() for window in windows(3, stride=1)(samples)] == [
        [0, 1, 2],
        [1, 2, 3],
        [6, 7, 8],
        [50, 51, 52],
    ]
    first, second, *_ = windows(2)(samples)
    assert (first["turn"].tolist(), second["pose"].tolist()) == ([0, 1], [[2, 1, 90], [3, 1, 90]])


def test_misuse_is_named():
    with pytest.raises(ValueError, match="at least 1"):
        windows(0)
    with pytest.raises(ValueError, match="decode"):
        list(windows(2)([{"json": b"{}"}]))
