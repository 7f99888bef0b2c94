"""Puts the site together. A folder whose name ends in a digest never changes its content."""

from __future__ import annotations

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template

from PIL import Image, ImageOps

from marubatsu.config.edition import Edition
from tools.icon import colour, emblem
from web import HERE, ROOT, BuildError, Files
from web.bundles import app_bundle, editor_script, python_library, runtime_bundle
from web.edition import checked, files_of
from web.fonts import woff2
from web.licences import licences
from web.toolchain import digest, node_modules

_PAGE = HERE / "page"
_DESCRIPTION = "Tic-tac-toe and its variants"
_WORKER = "service-worker.js"
_ASSETS = ROOT / "app" / "assets"


def site(address: str = "", folder: Path | None = None) -> Files:
    """Every file of the site, by its path. Some chats need its `address` to show its picture.

    `folder` holds an edition.
    """
    edition = checked(folder) if folder else Edition("Marubatsu")
    labels = {"title": edition.title, "description": edition.description or _DESCRIPTION}
    pyodide = node_modules() / "pyodide"
    # Not every host knows that .mjs is JavaScript.
    scripts = {f"{n}.js": (pyodide / f"{n}.mjs").read_bytes() for n in ("pyodide", "pyodide.asm")}
    interpreter = {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library": python_library(),
    }
    modules = (path for path in _PAGE.glob("*.js") if path.name not in (_WORKER, "cover.js"))
    folders = {
        "page": {path.name: path.read_bytes() for path in sorted(modules)},
        "pyodide": scripts | interpreter,
        "runtime": {"bundle": runtime_bundle()},
        "app": {"bundle": app_bundle(files_of(folder) if folder else {})},
        "media": _media(),
        "editor": {"editor.js": editor_script()},
    }
    names = {name: f"{name}-{digest(files.values())}" for name, files in folders.items()}
    with_progress = [*interpreter.values(), *folders["runtime"].values(), *folders["app"].values()]
    # Pyodide insists on a list of packages that it may fetch. There are none.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    index = _filled(
        "index.html",
        page=names["page"],
        **{key: escape(text) for key, text in labels.items()},
        address=escape(address.rstrip("/") + "/") if address else "",
        site=json.dumps(
            names | {"isEdition": bool(folder), "lock": lock, "bytes": sum(map(len, with_progress))}
        ),
        style=_filled("style.css").decode(),
        cover=_filled("cover.js").decode(),
    )
    files = {
        "index.html": index,
        "manifest.json": _filled(
            "manifest.json", **{k: json.dumps(v)[1:-1] for k, v in labels.items()}
        ),
        "licences.txt": licences().encode("utf-8-sig"),  # the mark tells a browser the encoding
        **_icons(edition.icon),
        **{f"{names[at]}/{name}": file for at in folders for name, file in folders[at].items()},
    }
    return files | {_WORKER: service_worker(files)}


def write(files: Files, folder: Path) -> None:
    """Into an empty folder, or over an older site, where other files such as a CNAME stay."""
    present = [p for p in folder.glob("*") if not p.name.startswith(".")]
    if present and folder / _WORKER not in present:
        raise BuildError(f"{folder} holds {min(present).name}, and no site. Name an empty folder.")
    for path in present:
        if re.fullmatch(r"\w+-[0-9a-f]{12}", path.name):
            shutil.rmtree(path)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _filled(name: str, **values: str) -> bytes:
    return Template((_PAGE / name).read_text(encoding="utf-8")).safe_substitute(values).encode()


def _media() -> Files:
    """What can follow the first frame."""
    sounds = {path.name: path.read_bytes() for path in sorted(_ASSETS.glob("sounds/*.wav"))}
    fonts = sorted(_ASSETS.glob("fonts/*.ttf"))
    return sounds | {f"{path.stem}.woff2": woff2(path.read_bytes()) for path in fonts}


def _icons(own: Path | None) -> Files:
    """A phone cuts the last two to its own shape, so they fill their squares."""
    images = {"192": emblem(192), "512": emblem(512)}
    for name, size, scale in (("apple", 180, 0.9), ("maskable", 512, 0.7)):
        marks = emblem(size, scale, plate=False)
        images[name] = Image.alpha_composite(Image.new("RGBA", marks.size, colour("card")), marks)
    files = {}
    for name, ours in images.items():
        image = ImageOps.pad(Image.open(own).convert("RGBA"), ours.size) if own else ours
        image.save(content := BytesIO(), "png", optimize=True)
        files[f"icons/{name}.png"] = content.getvalue()
    return files


def service_worker(files: Files) -> bytes:
    """The page itself is listed as `./`, since some hosts redirect its other name there."""
    hashes = {
        name.replace("index.html", "./"): f"sha256-{b64encode(sha256(file).digest()).decode()}"
        for name, file in files.items()
    }
    return _filled(_WORKER, files=json.dumps({"version": digest(files.values()), "files": hashes}))
