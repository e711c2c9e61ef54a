"""Render jobs."""

import os
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from yendor.client.connection import ApiError, Connection, Json
from yendor.client.downloads import Download
from yendor.client.progress import progress_bar

JOBS = "/v1/render/jobs"
ENDS = ("succeeded", "failed", "cancelled")
FORMATS = {".zip": "zip", ".tar": "webdataset"}
ANIMATIONS = (".gif", ".apng")


def listed(values: str | Sequence[str] | None) -> list[str] | None:
    """A lone string is one value, and not its letters."""
    return None if values is None else [values] if isinstance(values, str) else list(values)


class JobError(ApiError):
    """A job that has not succeeded, where that was needed. The `code` is ``job-failed``, ``job-running`` and so on."""

    def __init__(self, job: "Job") -> None:
        frames, errors = job.state["frames"], job.state["errors"]
        detail = f"The job {job.id} is {job.status}, with {frames['done']} of {frames['total']} frames done."
        super().__init__(409, f"job-{job.status}", " ".join([detail, *(each["message"] for each in errors)]), errors)
        self.job = job


class Job:
    """A job on a server. `state` is what the server last said of it."""

    def __init__(self, connection: Connection, state: Json) -> None:
        self._connection, self.state = connection, state
        self.id: str = state["id"]
        self._path = f"{JOBS}/{quote(self.id, safe='')}"

    def __repr__(self) -> str:
        return f"<Job {self.id} {self.status} {self.state['frames']['done']}/{self.state['frames']['total']}>"

    @property
    def status(self) -> str:
        return str(self.state["status"])

    def refresh(self) -> "Job":
        return self._update("GET", "")

    def wait(self, timeout: float | None = None, *, progress: bool | None = None) -> "Job":
        """Returns once the job has succeeded. Raises `JobError` if it ends otherwise, and `TimeoutError`."""
        deadline = None if timeout is None else time.monotonic() + timeout
        with progress_bar(progress, "Rendering", " frames") as show:
            while True:
                is_late = deadline is not None and time.monotonic() >= deadline
                self.state = self._connection.call("GET", self._path, wait=None if is_late else 1)
                frames = self.state["frames"]
                show(frames["done"], frames["total"], self.state.get("waiting", {}).get("code", ""))
                if self.status in ENDS:
                    break
                if is_late:
                    raise TimeoutError(f"The job {self.id} is still {self.status}.")
        if self.status != "succeeded":
            raise JobError(self)
        return self

    def pause(self) -> "Job":
        return self._update("POST", "/pause")

    def resume(self) -> "Job":
        return self._update("POST", "/resume")

    def cancel(self) -> "Job":
        return self._update("POST", "/cancel")

    def retry(self) -> "Job":
        return self._update("POST", "/retry")

    def delete(self) -> None:
        self._connection.send("DELETE", self._path)

    def _update(self, method: str, route: str) -> "Job":
        self.state = self._connection.call(method, self._path + route)
        return self

    def download(
        self,
        target: str | os.PathLike[str],
        *,
        format: str | None = None,
        frames: range | None = None,
        layers: str | Sequence[str] | None = None,
        fps: int | None = None,
        partial: bool = False,
        progress: bool | None = None,
    ) -> Path:
        """Saves a ``.zip``, a WebDataset ``.tar``, or one layer as a ``.gif`` or ``.apng``.

        A zip's `format` may be ``coco``, ``yolo`` or ``yolo-seg``. An archive that was cut off goes on where it
        stopped, in a later call too. A job that has not succeeded is a `JobError`, unless `partial` is set.
        """
        file = Path(target)
        kind, names = file.suffix.lower(), listed(layers)
        if frames is not None and (frames.step != 1 or not frames):
            raise ValueError(f"frames must be a range of consecutive frames, not {frames}")
        query: Json = {} if frames is None else {"from": frames[0], "to": frames[-1]}
        if kind in ANIMATIONS and format is None:
            route, query = "/animation", query | {"format": kind[1:], "layer": names, "fps": fps}
        elif kind in FORMATS and (format is None or (format == "webdataset") == (kind == ".tar")):
            chosen = None if names is None else ",".join(names)
            route, query = "/archive", query | {"format": format or FORMATS[kind], "layers": chosen, "fps": fps}
        else:
            raise ValueError(f"{file.name} cannot hold that: name a .zip, a .tar (webdataset), a .gif or an .apng")
        if not partial and self.refresh().status != "succeeded":
            raise JobError(self)
        with progress_bar(progress, file.name, "B") as show:
            Download(self._connection, self._path + route, query, file).fetch(show)
        return file

    def frame(self, number: int, layer: str | None = None) -> bytes:
        """One picture's file."""
        return self._connection.send("GET", f"{self._path}/frames/{number}", query={"layer": layer}).content

    def manifest(self) -> Json:
        return self._connection.call("GET", self._path + "/manifest")

    def link(self, download: str = "archive", *, expires_after: int | None = None) -> str:
        """A URL that gives one download, such as ``archive?format=coco``, to someone with no key."""
        body = {"download": download, "expiresAfter": expires_after}
        return str(self._connection.call("POST", self._path + "/links", body)["url"])

    def shard_links(self, size: int, *, expires_after: int | None = None) -> list[str]:
        """Links to WebDataset shards of so many frames, which together hold the job."""
        if size < 1:
            raise ValueError("a shard has at least one frame")
        if self.refresh().status != "succeeded":
            raise JobError(self)
        return [
            self.link(f"archive?format=webdataset&from={first}&to={first + size - 1}", expires_after=expires_after)
            for first in range(0, self.state["frames"]["total"], size)
        ]

    def deliveries(self) -> list[Json]:
        """The attempts to call the job's webhook, oldest first."""
        return list(self._connection.call("GET", self._path + "/deliveries")["items"])

    def redeliver(self) -> None:
        self._connection.call("POST", self._path + "/deliveries")


class Jobs:
    """The jobs that match some filters. Iterate over them, newest first, or change them all at once."""

    def __init__(
        self,
        connection: Connection,
        tags: list[str] | None,
        statuses: list[str] | None,
        created_after: datetime | None,
        created_before: datetime | None,
    ) -> None:
        if [] in (tags, statuses):
            raise ValueError("an empty list of tags or statuses would match any job; leave it out to mean that")
        self._connection, self._tags, self._statuses = connection, tags, statuses
        times = {"createdAfter": created_after, "createdBefore": created_before}
        self._times = {name: when.astimezone().isoformat() for name, when in times.items() if when}

    def __iter__(self) -> Iterator[Job]:
        found = self._connection.items(JOBS, tag=self._tags, status=self._statuses, **self._times)
        return (Job(self._connection, state) for state in found)

    def cancel(self, *, dry_run: bool = False) -> int:
        """Cancels those that have not ended, and returns how many they are."""
        return self._change("cancel", dry_run)

    def delete(self, *, dry_run: bool = False) -> int:
        return self._change("delete", dry_run)

    def _change(self, action: str, dry_run: bool) -> int:
        body = {"tags": self._tags, "statuses": self._statuses, "dryRun": dry_run, **self._times}
        return int(self._connection.call("POST", f"{JOBS}/{action}", body)["count"])
