"""The files of Kivy that the app uses, adapted to a page."""

from __future__ import annotations

from web import BuildError, Files
from web.fonts import subset
from web.kivy_library import LIBRARY, MODULES, compiled_kivy

_WIDGETS = (
    "__init__ behaviors/* boxlayout bubble button floatlayout image label layout relativelayout"
    " scatter textinput widget"
)
_PACKAGES = (
    "core core/audio core/clipboard core/gl core/image core/text core/window deps eventmanager"
    " graphics graphics/cgl_backend modules"
)
_USED = [
    *("*.py", "lang/*.py", "core/text/markup.py", "core/clipboard/*_dummy.py"),
    *("data/style.kv", "data/glsl/*", "data/images/defaulttheme*", "data/fonts/Roboto-*"),
    *(f"{package}/__init__.py" for package in _PACKAGES.split()),
    *(f"uix/{widget}.py" for widget in _WIDGETS.split()),
]
_EDITS = {
    # A page has no folders of fonts, which Kivy takes for an error.
    "core/text/__init__.py": ('raise Exception("Unknown platform: {}".format(platform))', "pass"),
    # Through ctypes it would misread Emscripten's clock, and count only whole seconds.
    "clock.py": ("    import ctypes", "    raise ImportError"),
}
# Kivy's lists of providers are fixed. Without SDL it asks for pygame's, so ours take those names.
_OURS = "marubatsu.app.ui.platform.browser"
_PROVIDERS = {
    "core/window/window_pygame.py": f"from {_OURS}.window import PageWindow as WindowPygame",
    "core/text/text_pygame.py": f"from {_OURS}.text import PageLabel as LabelPygame",
    "core/image/img_pygame.py": f"import {_OURS}.image",
    "core/audio/audio_pygame.py": f"import {_OURS}.sound",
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


def kivy_files() -> Files:
    """The package `kivy`. The browser's tests show whether anything is missing."""
    kivy = compiled_kivy() / "kivy"
    paths = sorted(path for pattern in (*_USED, "compiled.so") for path in kivy.glob(pattern))
    files = {path.relative_to(kivy).as_posix(): path.read_bytes() for path in paths}
    del files["gesture.py"], files["multistroke.py"]
    for name, (old, new) in _EDITS.items():
        if old.encode() not in files[name]:
            raise BuildError(f"Kivy's {name} has changed, and no longer has {old!r}.")
        files[name] = files[name].replace(old.encode(), new.encode())
    for name in files:
        if name.endswith("Italic.ttf"):
            files[name] = b""  # Kivy insists on the file, but nothing is set in italics
        elif name.endswith(".ttf"):
            files[name] = subset(files[name], [chr(code) for code in range(0x3000)])
    loaders = {f"{name.replace('.', '/')}.py": _LOADER.encode() for name in MODULES}
    files |= {name: line.encode() for name, line in _PROVIDERS.items()}
    return {f"kivy/{name}": content for name, content in files.items()} | loaders
