"""A client of a Yendor server: scenes, jobs, links, stored games and contest entries. It needs no Java."""

from yendor.client.client import Client
from yendor.client.connection import ApiError, Json
from yendor.client.games import Entry, StoredGame
from yendor.client.jobs import Job, JobError, Jobs

__all__ = ["ApiError", "Client", "Entry", "Job", "JobError", "Jobs", "Json", "StoredGame"]
