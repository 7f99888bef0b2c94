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
_MODULES = [
    *(f"kivy.{name}" for name in _CORE.split()),
    *(f"kivy.graphics.{name}" for name in _GRAPHICS.split()),
]
_UNUSED = (
    "ANDROID AVFOUNDATION EGL GSTREAMER IOS MESAGL OPENGL_MOCK OSX_FRAMEWORKS PANGOFT2"
    " RPI_VIDCORE_LITE SDL2 WAYLAND X11"
)
# Kivy's lists of providers are fixed. Without SDL it asks for pygame's, so ours take those names.
_OURS = "marubatsu.app.ui.platform.browser"
_PROVIDERS = {
    "window/window_pygame.py": f"from {_OURS}.window import PageWindow as WindowPygame",
    "text/text_pygame.py": f"from {_OURS}.text import PageLabel as LabelPygame",
    "image/img_pygame.py": f"import {_OURS}.image",
    "audio/audio_pygame.py": f"import {_OURS}.sound",
}
# Stands in each compiled module's place, and loads it from the one library.
_LOADER = f"""
import sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import module_from_spec, spec_from_loader
loader = ExtensionFileLoader(__name__, __file__.partition("kivy/")[0] + {LIBRARY!r})
sys.modules[__name__] = module = module_from_spec(spec_from_loader(__name__, loader))
loader.exec_module(module)
"""


def kivy_for_pyodide() -> Path:
    """A folder that holds the package `kivy`, ready to be imported in a page."""
    tools = (compilers(), node_modules(), kivy_sources())
    recipe = [Path(__file__).read_bytes(), *(str(tool).encode() for tool in tools)]
    return cached("kivy", recipe, _port)


def _port(folder: Path) -> None:
    kivy = Path(shutil.copytree(kivy_sources() / "kivy", folder / "kivy"))
    _write_python_headers(folder / "include")
    _configure(kivy)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(partial(_compile, folder), _MODULES))
    entries = ",".join(f"_PyInit_{name.rpartition('.')[2]}" for name in _MODULES)
    flags = ["-O1", "-g0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS={entries}"]
    run("emcc", *objects, *flags, "-o", folder / LIBRARY)
    require_known_symbols(folder / LIBRARY)
    for name in _MODULES:
        (folder / f"{name.replace('.', '/')}.py").write_text(_LOADER)
    for name, line in _PROVIDERS.items():
        (kivy / "core" / name).write_text(f"{line}\n")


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
    # A page has no folders of fonts, which Kivy takes for an error.
    text = kivy / "core" / "text" / "__init__.py"
    refusal = 'raise Exception("Unknown platform: {}".format(platform))'
    text.write_text(text.read_text(encoding="utf-8").replace(refusal, "pass"), encoding="utf-8")


def _compile(folder: Path, module: str) -> str | Path:
    stem = module.replace(".", "/")
    directives = "c_string_encoding=utf-8,unraisable_tracebacks=True"
    cython = [sys.executable, "-m", "cython", "-3", "--no-docstrings", "-X", directives]
    run(*cython, "-I", "kivy/include", f"{stem}.pyx", folder=folder)
    flags = ["-Os", "-g0", "-fPIC", "-DNDEBUG", "-w", "-Wno-incompatible-function-pointer-types"]
    includes = ["-Iinclude", "-Ikivy/include"]
    run("emcc", "-c", *flags, *includes, f"{stem}.c", "-o", f"{stem}.o", folder=folder)
    return folder / f"{stem}.o"
