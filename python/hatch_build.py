"""Puts the jars of ``tools/env`` in the package, and first builds them if they are stale."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCES = ("tools/command", "tools/env", "platform/contracts", "*-service/engine", "render-service/tasks")


class JarsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).resolve().parent
        jars = Path(self.root, "src", "yendor", "jars")
        if not (checkout / "tools" / "env" / "pom.xml").is_file():
            if not (jars / "games.json").is_file():
                raise RuntimeError("the package must be built inside Yendor's repository, or from its sdist")
            return

        built = checkout / "tools" / "env" / "target" / "env.jar"
        if not built.is_file() or (not os.environ.get("YENDOR_NO_BUILD") and is_stale(built, checkout)):
            build(checkout)
        shutil.rmtree(jars, ignore_errors=True)
        jars.mkdir()
        for jar in (built, *built.parent.glob("lib/*.jar")):
            shutil.copy(jar, jars)
        # Importing the package registers an id for each game, and must not need Java for that.
        home = os.environ.get("JAVA_HOME")
        java = Path(home, "bin", "java") if home else "java"
        listing = subprocess.check_output([java, "-cp", jars / "*", "dev.yendor.env.EnvCommand"])
        (jars / "games.json").write_bytes(listing)


def is_stale(jar: Path, checkout: Path) -> bool:
    files = (
        file
        for module in SOURCES
        for part in ("pom.xml", "src/main/**/*")
        for file in checkout.glob(f"{module}/{part}")
    )
    return any(file.stat().st_mtime > jar.stat().st_mtime for file in (checkout / "pom.xml", *files))


def build(checkout: Path) -> None:
    maven = shutil.which("mvn")
    if maven is None:
        raise RuntimeError(
            "building from source needs a JDK and Maven, and mvn is not on the PATH; a wheel needs neither"
        )
    arguments = ["--batch-mode", "--quiet", "-Dquick", "--projects", "tools/env", "--also-make", "package"]
    subprocess.run([maven, *arguments], cwd=checkout, stdin=subprocess.DEVNULL, check=True)
