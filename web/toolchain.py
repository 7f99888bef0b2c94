"""Fetches what the build needs, each at a pinned version, into a cache outside the checkout."""

from __future__ import annotations

import asyncio
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from web import HERE, ROOT, BuildError

CACHE = Path(os.environ.get("MARUBATSU_WEB_CACHE") or user_cache_path("marubatsu-web")).absolute()


def digest(contents: Iterable[bytes]) -> str:
    """A short name that changes whenever any of the contents does."""
    whole = hashlib.sha256()
    for content in contents:
        whole.update(hashlib.sha256(content).digest())
    return whole.hexdigest()[:12]


def cached(name: str, inputs: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs. One that was left half made is made anew."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not (folder / ".whole").exists():
        print(f"Preparing {name}…", file=sys.stderr, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        (folder / ".whole").touch()
    return folder


def run(*command: str | Path, folder: Path | None = None) -> str:
    """What a command prints, with the toolchain's programs first on the path."""
    path = f"{compilers() / 'bin'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def compilers() -> Path:
    """Emscripten, Node, and the Python whose bytecode Pyodide runs."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise BuildError("The site is built on x86-64 Linux. On Windows, use WSL.")
    pins = HERE / "toolchain.txt"

    async def install_into(folder: Path) -> None:
        import rattler

        specs = [line for line in pins.read_text().splitlines() if not line.startswith("#")]
        present = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], specs, virtual_packages=present)
        await rattler.install(
            packages, folder, CACHE / "downloads", execute_link_scripts=True, show_progress=False
        )

    return cached("compilers", [pins.read_bytes()], lambda into: asyncio.run(install_into(into)))


def node_modules() -> Path:
    """Pyodide, and the page's linter and type checker."""
    manifests = [HERE / "package.json", HERE / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        run("npm", "ci", "--ignore-scripts", folder=folder)

    return cached("pyodide", map(Path.read_bytes, manifests), install) / "node_modules"


def kivy_sources() -> Path:
    """The sources of the very Kivy that `uv.lock` gives the desktop."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    sdist = next(package["sdist"] for package in packages if package["name"] == "kivy")

    def unpack(folder: Path) -> None:
        with urlopen(sdist["url"], timeout=60) as response:
            archive = response.read()
        if f"sha256:{hashlib.sha256(archive).hexdigest()}" != sdist["hash"]:
            raise BuildError("The download of Kivy does not have the hash that uv.lock gives.")
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")

    return next(cached("kivy-sources", [sdist["hash"].encode()], unpack).glob("[Kk]ivy-*"))
