"""Renders tonight's data set, saves it, and prints a link for a colleague. The server forgets it after a week."""

from datetime import date

import yendor

WEEK = 7 * 86400
client, today = yendor.Client(), date.today()
client.jobs(tags="nightly", statuses=["failed", "cancelled"]).delete()
scenes = [client.generate(seed=today.toordinal() * 10 + n, furnished=True) for n in range(10)]
shots = [{"scene": scene, "random": {"count": 20}} for scene in scenes]
job = client.submit(shots, width=320, height=240, layers=["color", "instances"], tags="nightly", expires_after=WEEK)
job.wait().download(f"nightly-{today}.zip", format="yolo")
print(job.link("archive?format=coco", expires_after=WEEK))
