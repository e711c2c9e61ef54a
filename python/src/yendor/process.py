"""One ``yendor env`` process: starting it, exchanging messages with it, and making sure that it ends."""

import math
import os
import select
import shutil
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NoReturn

JARS = Path(__file__).with_name("jars")
JAVA_OPTIONS = (
    "-XX:+UseSerialGC",
    "-Xms48m",
    "-XX:+ExitOnOutOfMemoryError",
    "--add-modules=jdk.incubator.vector",
    "-Djava.awt.headless=true",
    # Standard output is ours alone, and the JVM leaves no file, however it ends.
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-XX:+ErrorFileToStderr",
    "-XX:-CreateCoredumpOnCrash",
    "-XX:-UsePerfData",
)
REQUEST = struct.Struct("<cii")
REPLY = struct.Struct("<Bi")
DONE, REFUSED, FAILED = range(3)
BAD_USAGE = 2


class EngineError(RuntimeError):
    """The engine could not be started, has died, or does not answer."""


def find_java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which(os.path.join(home, "bin", "java") if home else "java")
    if java is None:
        where = f"JAVA_HOME is {home}, which has no bin/java" if home else "there is no java on the PATH"
        raise EngineError(f"Yendor needs Java 17 or newer, and {where}")
    return java


def nameless_file() -> IO[bytes]:
    """A file that is in no folder, so that nothing is left of it when the last process lets go."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("yendor"), "r+b", buffering=0)
    return tempfile.TemporaryFile(buffering=0)


def end(child: "subprocess.Popen[bytes]", files: Sequence[IO[bytes] | None], owner: int) -> None:
    for file in files:
        if file is not None:
            file.close()
    if os.getpid() == owner:
        child.kill()
        child.wait()


class Process:
    """The child ends when its standard input closes, so it cannot outlive this process."""

    def __init__(self, arguments: Sequence[str], timeout: float) -> None:
        if os.name != "posix":
            raise EngineError("Yendor's environments need Linux or macOS; on Windows, use WSL")
        if not 0 < timeout <= 86_400:
            raise ValueError(f"timeout must be a number of seconds, up to a day, not {timeout!r}")
        java = find_java()
        self.memory = nameless_file()
        self._errors = nameless_file()
        program = ("-cp", str(JARS / "*"), "dev.yendor.env.EnvCommand", f"--memory=/dev/fd/{self.memory.fileno()}")
        # In a session of its own, Ctrl-C in a terminal or notebook interrupts Python alone.
        self._child = subprocess.Popen(
            [java, *JAVA_OPTIONS, *program, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            pass_fds=[self.memory.fileno()],
            start_new_session=True,
        )
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        files = (self._child.stdin, self._child.stdout, self.memory, self._errors)
        self._end = weakref.finalize(self, end, self._child, files, os.getpid())
        self._in, self._out = self._child.stdin.fileno(), self._child.stdout.fileno()
        os.set_blocking(self._in, False)
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(self._out, select.POLLIN)
        self._writable.register(self._in, select.POLLOUT)
        self._timeout = timeout
        self._why_ended = "the environment is closed"
        self._unsent = memoryview(b"")
        self._received = bytearray()
        self._awaited = True
        RUNNING.add(self)
        try:
            self.greeting = self._reply()
        except BaseException:
            self.close()
            raise

    @property
    def pid(self) -> int:
        return self._child.pid

    def ask(self, operation: bytes, number: int = 0, body: bytes = b"") -> bytes:
        self.settle()
        self._unsent = memoryview(REQUEST.pack(operation, number, len(body)) + body)
        self._awaited = True
        return self._reply()

    def settle(self) -> None:
        """Finishes an exchange that was interrupted, after which the shared memory is ours again."""
        if not self._end.alive:
            raise EngineError(self._why_ended)
        if self._awaited:
            self._reply()

    def close(self, why: str | None = None) -> None:
        if why and self._end.alive:
            self._why_ended = why
        self._end()

    def _reply(self) -> bytes:
        while self._unsent:
            try:
                self._unsent = self._unsent[os.write(self._in, self._unsent) :]
            except BlockingIOError:
                self._wait(self._writable)
            except BrokenPipeError:
                self._died()
        self._fill(REPLY.size)
        status, length = REPLY.unpack_from(self._received)
        if status > FAILED:
            self._fail(f"{self._child.args[0]!r} wrote {bytes(self._received[:200])!r} in place of a reply")  # type: ignore[index]
        self._fill(REPLY.size + length)
        body = bytes(self._received[REPLY.size :])
        self._received, self._awaited = bytearray(), False
        if status != DONE:
            raise (ValueError if status == REFUSED else EngineError)(body.decode(errors="replace"))
        return body

    def _fill(self, length: int) -> None:
        while len(self._received) < length:
            self._wait(self._readable)
            part = os.read(self._out, 1 << 16)
            self._received += part
            if not part:
                self._died()

    def _wait(self, pipe: "select.poll") -> None:
        if not pipe.poll(math.ceil(1000 * self._timeout)):
            self._fail(f"the Java engine did not answer within the timeout of {self._timeout:g} s")

    def _died(self) -> NoReturn:
        try:
            status = self._child.wait(5)
        except subprocess.TimeoutExpired:
            self._fail("the Java engine closed its pipe")
        self._errors.seek(0)
        lines = self._errors.read(4000).decode(errors="replace").splitlines()
        said = "\n".join(line for line in lines if "incubator modules" not in line and "--help" not in line)
        if status == BAD_USAGE and "yendor: " in said:
            self.close()
            raise ValueError(said.partition("yendor: ")[2])
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        needs = "" if hasattr(self, "greeting") else " as it started (Yendor needs Java 17 or newer)"
        self._fail(f"the Java engine {how}{needs}" + (f":\n{said}" if said else ""))

    def _fail(self, why: str) -> NoReturn:
        self.close(why)
        raise EngineError(why)


RUNNING: "weakref.WeakSet[Process]" = weakref.WeakSet()


def disown_all() -> None:
    """A forked process must neither talk to its parent's engines nor keep their pipes open."""
    for process in list(RUNNING):
        process.close("an environment cannot be inherited through fork; pickle it, or make it in the new process")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=disown_all)
