"""Packs a scene for upload. The server alone knows the format, so this sends every file that a line may mean."""

import io
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

USABLE = {".xpm", ".xpm42", ".png", ".jpg", ".jpeg", ".bmp", ".wav", ".cub"}
"""A scene from someone else cannot have any other file of this machine sent."""


def _named_in(scene: Path) -> Iterator[Path]:
    """A path is the end of a line. It is tried from the working directory, the scene's folder and each above it."""
    raw = scene.read_bytes()
    text = raw.decode("utf-16", "replace") if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else os.fsdecode(raw)
    for line in text.replace("\\", "/").splitlines():
        line = line.strip()
        if os.path.splitext(line)[1].lower() in USABLE:
            endings = [line[at + 1 :].strip() for at, letter in enumerate(line) if letter in " \t:"]
            places = (folder / ending for ending in endings for folder in (Path.cwd(), *scene.parents))
            if found := next(filter(os.path.isfile, places), None):
                yield Path(os.path.abspath(found))


def pack(scene: Path) -> tuple[str, bytes]:
    """The scene's name in a zip that also has its textures, sounds and later levels; and that zip."""
    files = [Path(os.path.abspath(scene))]
    for file in files:
        if file is files[0] or file.suffix.lower() == ".cub":
            files.extend(named for named in dict.fromkeys(_named_in(file)) if named not in files)
    root = os.path.commonpath([file.parent for file in files])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            archive.writestr(file.relative_to(root).as_posix(), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return files[0].relative_to(root).as_posix(), packed.getvalue()
