"""Run by the end-to-end tests, with YENDOR_URL set and the examples' folder as its argument."""

import sys
import uuid
import zipfile
from datetime import datetime, timedelta

import pytest
import webdataset

import yendor

client, tag = yendor.Client(), uuid.uuid4().hex

scene = client.upload(sys.argv[1] + "/palace.cub")
job = client.submit([{"scene": scene, "tour": {"frames": 7}}], width=32, height=24, tags=tag).wait(progress=True)
with zipfile.ZipFile(job.download("frames.zip", frames=range(2, 5), progress=True)) as archive:
    assert archive.namelist() == ["color/000002.png", "color/000003.png", "color/000004.png", "manifest.json"]
    assert archive.read("color/000003.png") == job.frame(3)
assert client.picture(scene, width=32, height=24, **job.manifest()["frames"][3]["camera"]) == job.frame(3)
assert job.download("tour.gif").read_bytes().startswith(b"GIF")
streamed = webdataset.WebDataset(job.shard_links(3), shardshuffle=False)
assert [sample["color.png"] for sample in streamed] == [job.frame(n) for n in range(7)]

long = client.submit([{"scene": scene, "tour": {"frames": 900_000}}], tags=[tag]).pause()
with pytest.raises(TimeoutError):
    long.wait(timeout=0)
assert client.jobs(tags=tag).cancel() == 1
with pytest.raises(yendor.JobError, match="is cancelled"):
    long.download("long.zip")
mine = client.jobs(tags=tag, created_after=datetime.now() - timedelta(hours=1))
assert [each.id for each in mine] == [long.id, job.id]
assert mine.delete() == 2
with pytest.raises(yendor.ApiError, match="not-found"):
    job.refresh()

for name in ("amulet", "adventure", "maze"):
    game = client.start(name, seed=5, maxTurns=5000)
    way = game.hint()
    game.play(*way)
    assert game["status"] == "won"
    assert [step["command"] for step in client.game(game.path).history()] == way
    assert game.fork(0).is_playing
print("done")
