"""Packs the Python that a page runs: Pyodide's library, Kivy with the requirements, and the app.

All of it is compiled ahead, which about halves the time to start.
"""

from __future__ import annotations

import gzip
import json
import shutil
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from web import HERE, ROOT, Files
from web.fonts import subset
from web.kivy_port import kivy_files
from web.toolchain import cached, node_modules, run

REQUIREMENTS = ("filetype", "pyyaml", "qrcode", "sgfmill")
# Patterns of paths. The browser's tests import all of the app, so they show what is cut in error.
_UNUSED_IN_PYTHON = (
    "_pyrepl/* email/* html/parser.py http/* importlib/metadata/* logging/config.py"
    " logging/handlers.py multiprocessing/* tomllib/* unittest/* urllib/r*"
    " wsgiref/* xml/dom/* xml/sax/* xmlrpc/*"
    " zoneinfo/* _pydatetime.py _pyio.py argparse.py bdb.py cmd.py compileall.py doctest.py"
    " fileinput.py ftplib.py imaplib.py mailbox.py mimetypes.py modulefinder.py optparse.py pdb.py"
    " pickletools.py plistlib.py poplib.py profile.py pstats.py pydoc.py smtplib.py socketserver.py"
    " symtable.py tarfile.py trace.py tracemalloc.py uuid.py wave.py"
    " asyncio/windows_* asyncio/proactor_events.py asyncio/tools.py */__main__.py filecmp.py"
    " concurrent/futures/process.py concurrent/interpreters/* netrc.py pyclbr.py tabnanny.py"
    " zipapp.py encodings/cp[0-35-9]* encodings/cp42* encodings/iso* encodings/koi* encodings/mac_*"
)
_PACKAGES = {
    "marubatsu": "marubatsu",
    "app": "marubatsu/app",
    "config": "marubatsu/config/shipped",
    "strategies": "marubatsu/strategies",
}
_UNUSED_IN_THE_APP = (
    "*/__pycache__/* *.po *.png */cli/* */landing.py */pettingzoo.py */grading/process.py"
    " */grading/worker.py */grading/guards.py */grading/entrant.py */grading/tournament.py"
    " */grading/roll.py */grading/sites.py"
)


def python_library() -> bytes:
    """Pyodide's zip. It is gzipped whole, which is smaller, and leaves no inflating to imports."""
    source = node_modules() / "pyodide" / "python_stdlib.zip"

    def pack(folder: Path) -> None:
        with zipfile.ZipFile(source) as library:
            names = [name for name in library.namelist() if not name.endswith("/")]
            files = {n: library.read(n) for n in names if not _matches(n, _UNUSED_IN_PYTHON)}
        with zipfile.ZipFile(content := BytesIO(), "w") as packed:
            for name, file in _compiled(files).items():
                packed.writestr(zipfile.ZipInfo(name), file)
        (folder / "library").write_bytes(gzip.compress(content.getvalue(), mtime=0))

    recipe = [source.read_bytes(), Path(__file__).read_bytes()]
    return (cached("python-library", recipe, pack) / "library").read_bytes()


def runtime_bundle() -> bytes:
    """Kivy and the app's other requirements, which seldom change."""
    files = dict(kivy_files())
    for requirement in REQUIREMENTS:
        for file in distribution(requirement).files or ():
            if file.suffix == ".py" and "tests" not in file.parts:
                files[file.as_posix()] = file.read_binary()
    return _bundle(_compiled(files))


def app_bundle(edition: Files) -> bytes:
    """The app, with only those Japanese characters that its own words need."""
    files = {
        name: path.read_bytes()
        for folder, package in _PACKAGES.items()
        for name, path in _files_in(ROOT / folder, package)
        if not _matches(name, _UNUSED_IN_THE_APP)
    }
    texts = (files[name] for name in files if name.endswith((".py", ".yaml", ".mo")))
    characters = set(b"".join([*texts, *edition.values()]).decode(errors="ignore"))
    for name in files:
        if name.endswith(".ttf"):
            files[name] = subset(files[name], characters)
        elif name.endswith(".wav"):
            files[name] = b""  # the app looks whether it is there, and the page fetches it
    return _bundle({**_compiled(files), **edition})


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns.split())


def _files_in(folder: Path, name: str) -> Iterator[tuple[str, Path]]:
    """Each file under its name in a bundle. Links are not followed."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not path.is_symlink():
            yield from _files_in(path, f"{name}/{path.name}")
        elif path.is_file() and path.suffix:
            yield f"{name}/{path.name}", path


def _compiled(files: Files) -> Files:
    """With bytecode in place of each source, and no docstrings."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
        options = ["-q", "-b", "-o", "2", "-s", name, "--invalidation-mode", "unchecked-hash"]
        run("python", "-I", "-X", "no_debug_ranges", "-m", "compileall", *options, name)
        names = sorted(f"{file}c" if file.endswith(".py") else file for file in files)
        return {file: (folder / file).read_bytes() for file in names}


def _bundle(files: Files) -> bytes:
    """As `page/download.js` reads it."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def editor_script() -> bytes:
    """CodeMirror and our few lines around it, as one module."""
    source = HERE / "editor" / "editor.js"

    def pack(folder: Path) -> None:
        shutil.copy(source, folder)
        (folder / "node_modules").symlink_to(node_modules())
        options = ("--bundle", "--minify", "--format=esm", "--target=safari16", "--outfile=out.js")
        run(node_modules() / ".bin" / "esbuild", source.name, *options, folder=folder)

    recipe = [source.read_bytes(), (HERE / "package-lock.json").read_bytes()]
    return (cached("editor", recipe, pack) / "out.js").read_bytes()
