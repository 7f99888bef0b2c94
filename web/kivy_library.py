"""Compiles Kivy for Pyodide: for OpenGL ES 2, without SDL, and as one WebAssembly library.

Kivy's `setup.py` cannot cross-compile, so the files that it would generate are written here.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from web import HERE, BuildError
from web.toolchain import cached, compilers, kivy_sources, node_modules, run

LIBRARY = "kivy/compiled.so"

_GRAPHICS = (
    "boxshadow buffer cgl cgl_backend.cgl_gl compiler context context_instructions fbo"
    " gl_instructions instructions opengl opengl_utils scissor_instructions shader"
    " stencil_instructions texture transformation vbo vertex vertex_instructions"
)
_CORE = "_clock _event _metrics core.text.text_layout properties weakproxy"
MODULES = [
    *(f"kivy.{name}" for name in _CORE.split()),
    *(f"kivy.graphics.{name}" for name in _GRAPHICS.split()),
]
_UNUSED = (
    "ANDROID AVFOUNDATION EGL GSTREAMER IOS MESAGL OPENGL_MOCK OSX_FRAMEWORKS PANGOFT2"
    " RPI_VIDCORE_LITE SDL2 WAYLAND X11"
)


def compiled_kivy() -> Path:
    """A folder that holds Kivy's sources, configured, and `LIBRARY` among them."""
    tools = (compilers(), node_modules(), kivy_sources())
    recipe = [Path(__file__).read_bytes(), *(str(tool).encode() for tool in tools)]
    return cached("kivy", recipe, _build)


def _build(folder: Path) -> None:
    kivy = Path(shutil.copytree(kivy_sources() / "kivy", folder / "kivy"))
    _write_python_headers(folder / "include")
    _configure(kivy)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(partial(_compile, folder), MODULES))
    entries = ",".join(f"_PyInit_{name.rpartition('.')[2]}" for name in MODULES)
    flags = ["-O1", "-g0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS={entries}"]
    run("emcc", *objects, *flags, "-o", folder / LIBRARY)
    require_known_symbols(folder / LIBRARY)


def require_known_symbols(library: Path) -> None:
    """Our Emscripten is older than Pyodide's, so the library may ask for what is no longer there.

    A browser would say so only when the function is first called.
    """
    if missing := run("node", HERE / "symbols.js", node_modules() / "pyodide", library).split():
        raise BuildError(f"Pyodide lacks what {library.name} needs: {', '.join(missing)}")


def _write_python_headers(include: Path) -> None:
    """Only `pyconfig.h` differs between platforms, and Pyodide's own library holds its values."""
    shutil.copytree(next((compilers() / "include").glob("python3.*")), include)
    with zipfile.ZipFile(node_modules() / "pyodide" / "python_stdlib.zip") as library:
        sysconfig: dict[str, Any] = {}
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), sysconfig)
    values, header = sysconfig["build_time_vars"], include / "pyconfig.h"
    names = re.findall(r"^(?:#define|/\* #undef) ([A-Z]\w+)", header.read_text(), re.MULTILINE)
    defined = {"_GNU_SOURCE": 1} | {name: values[name] for name in names if values.get(name)}
    lines = (f"#define {name} {value}\n" for name, value in defined.items())
    header.write_text("#pragma once\n" + "".join(lines))


def _configure(kivy: Path) -> None:
    options: dict[str, object] = {f"USE_{name}": 0 for name in _UNUSED.split()}
    options |= {"PY3": 1, "USE_OPENGL_ES2": 1, "DEBUG_GL": 0, "KIVY_SDL_GL_ALPHA_SIZE": 8}

    def write(file: str, line: str) -> None:
        (kivy / file).write_text("".join(line.format(*option) for option in options.items()))

    write("include/config.h", "#define __{} {}\n")
    options |= {"DEBUG": False, "PLATFORM": "emscripten"}
    write("include/config.pxi", "DEF {} = {!r}\n")
    write("setupconfig.py", "{} = {!r}\n")


def _compile(folder: Path, module: str) -> str | Path:
    stem = module.replace(".", "/")
    directives = "c_string_encoding=utf-8,unraisable_tracebacks=True"
    cython = [sys.executable, "-m", "cython", "-3", "--no-docstrings", "-X", directives]
    run(*cython, "-I", "kivy/include", f"{stem}.pyx", folder=folder)
    flags = ["-Os", "-g0", "-fPIC", "-DNDEBUG", "-w", "-Wno-incompatible-function-pointer-types"]
    includes = ["-Iinclude", "-Ikivy/include"]
    run("emcc", "-c", *flags, *includes, f"{stem}.c", "-o", f"{stem}.o", folder=folder)
    return folder / f"{stem}.o"
