"""The client against a scripted server. The end-to-end tests run it against a real one."""

import io
import zipfile

import httpx
import pytest

import yendor
from yendor.client.scenes import pack

JOB = {"id": "7", "status": "succeeded", "frames": {"total": 1, "done": 1}, "errors": []}
ARCHIVE = bytes(range(256)) * 4


def problem(status, code, **headers):
    headers |= {"Content-Type": "application/problem+json"}
    return httpx.Response(status, headers=headers, json={"code": code, "detail": "It cannot be done."})


def serving(answer, **options):
    return yendor.Client("http://127.0.0.1:1/yendor", "key", transport=httpx.MockTransport(answer), **options)


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr("time.sleep", taken.append)
    monkeypatch.setattr("time.monotonic", lambda: sum(taken))
    return taken


def test_a_post_is_repeated_with_one_key_as_late_as_the_server_asks(pauses):
    requests = []

    def answer(request):
        requests.append(request)
        if len(requests) == 1:
            raise httpx.ReadError("cut")
        return problem(429, "slow", **{"Retry-After": "7"}) if len(requests) == 2 else httpx.Response(202, json=JOB)

    assert serving(answer).submit([{"scene": "a"}], tags="night").id == "7"
    assert pauses == [0.25, 7]
    assert len({request.headers["Idempotency-Key"] for request in requests}) == 1
    assert requests[2].url.path == "/yendor/v1/render/jobs"
    assert b'"tags":["night"]' in requests[2].content.replace(b" ", b"")


def test_a_refusal_is_raised_at_once_and_an_outage_once_patience_ends(pauses):
    with pytest.raises(yendor.ApiError, match=r"It cannot be done. \[bad\]"):
        serving(lambda _: problem(422, "bad")).job("7")
    assert pauses == []

    with pytest.raises(yendor.ApiError) as raised:
        serving(lambda _: httpx.Response(502, text="nginx"), patience=10).job("7")
    assert (raised.value.status, pauses) == (502, [0.25, 0.5, 1, 2, 4])


def test_a_list_is_read_to_its_last_page_with_its_filters():
    def answer(request):
        assert request.url.params.get_list("tag") == ["a&b", "c"]
        page = int(request.url.params.get("cursor", 0))
        return httpx.Response(200, json={"items": [JOB | {"id": str(page)}], "next": str(page + 1) * (page < 2)})

    assert [job.id for job in serving(answer).jobs(tags=["a&b", "c"])] == ["0", "1", "2"]
    with pytest.raises(ValueError, match="empty list"):
        serving(answer).jobs(tags=[])


class BreakingServer:
    """Sends so many bytes of each reply, and honours a range only of its present archive."""

    def __init__(self, allowance):
        self.allowance, self.archive, self.tag, self.starts = allowance, ARCHIVE, '"one"', []

    def __call__(self, request):
        if not request.url.path.endswith("/archive"):
            return httpx.Response(200, json=JOB)
        start = int(request.headers["Range"][6:-1]) if request.headers.get("If-Range") == self.tag else 0
        self.starts.append(start)
        return httpx.Response(206 if start else 200, headers={"ETag": self.tag}, content=self.pieces(start))

    def pieces(self, start):
        end = self.allowance(start)
        yield self.archive[start:end]
        if end < len(self.archive):
            raise httpx.RemoteProtocolError("cut")


def test_a_download_goes_on_after_each_cut(tmp_path):
    server = BreakingServer(lambda start: start + 101)

    assert serving(server).job("7").download(tmp_path / "a.zip").read_bytes() == ARCHIVE
    assert server.starts == list(range(0, 1001, 100))
    assert [file.name for file in tmp_path.iterdir()] == ["a.zip"]


@pytest.mark.parametrize(("tag", "archive", "start"), [('"one"', ARCHIVE, 499), ('"two"', b"other", 0)])
def test_a_later_call_goes_on_only_with_the_same_archive(tmp_path, tag, archive, start):
    server = BreakingServer(lambda _: 500)
    with pytest.raises(yendor.ApiError, match="keeps breaking off"):
        serving(server).job("7").download(tmp_path / "a.zip")
    assert not (tmp_path / "a.zip").exists()

    server.allowance, server.tag, server.archive = lambda _: 9999, tag, archive
    assert serving(server).job("7").download(tmp_path / "a.zip").read_bytes() == archive
    assert server.starts[-1] == start


def test_a_scene_is_packed_with_what_it_names_and_no_secret(tmp_path):
    files = {
        "maps/one.cub": "NO ./art/blue wall.xpm\r\nSO art\\red.PNG\nWE builtin:wood\nEA key.pem\nNEXT two.cub\n111",
        "maps/two.cub": "S ../art/lamp.png\nNEXT one.cub",
        **dict.fromkeys(["art/blue wall.xpm", "art/red.PNG", "art/lamp.png", "art/unused.png", "key.pem"], ""),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    entry, packed = pack(tmp_path / "maps/one.cub")

    assert entry == "maps/one.cub"
    assert set(zipfile.ZipFile(io.BytesIO(packed)).namelist()) == files.keys() - {"art/unused.png", "key.pem"}
