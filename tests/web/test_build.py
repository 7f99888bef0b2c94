"""The commands that build and serve the site."""

import re
from http.client import HTTPConnection

import pytest

from tests.support.browser import serving
from web import BuildError


@pytest.mark.parametrize(
    "path", ["/../LICENSE", "/%2e%2e/LICENSE", "//etc/passwd", "/icons/", "/x"]
)
def test_only_the_sites_files_are_served(path):
    with serving({"index.html": b"home", "icons/a.png": b"icon"}) as server:

        def get(path):
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.read() if response.status == 200 else response.status

        assert [get("/?a=1"), get("/icons/a.png"), get(path)] == [b"home", b"icon", 404]


def test_a_build_replaces_an_old_site_and_nothing_else(tmp_path, write):
    from web import build

    old, new = ({"service-worker.js": b"", f"app-{12 * n}/bundle": b""} for n in "01")
    build.write(old, tmp_path / "site")
    write("example.org", "site/CNAME")
    build.write(new, tmp_path / "site")
    names = {path.name for path in (tmp_path / "site").iterdir()}
    assert names == {"CNAME", "service-worker.js", "app-111111111111"}
    page = write("mine", "homepage/index.html")
    with pytest.raises(BuildError, match="no site"):
        build.write({"index.html": b"", **new}, page.parent)
    assert page.read_text() == "mine"


def test_a_symbol_that_pyodide_lacks_fails_the_build(site, write):
    from web.kivy_library import require_known_symbols
    from web.toolchain import run

    code = "int puts(char*), gone(void); int call(void) { return puts(0) + gone(); }"
    source = write(code, "library.c")
    run("emcc", "-w", "-sSIDE_MODULE=1", source, "-o", library := source.with_suffix(".so"))
    with pytest.raises(BuildError, match=r"needs: gone$"):
        require_known_symbols(library)


def test_the_site_carries_its_notices(site):
    notices = site["licences.txt"].decode()
    titles = set(re.findall(r"(?m)^(.+)\n=+\n", notices))
    assert titles >= {"Kivy", "Pyodide", "python", "Roboto", "BIZ UDPGothic", "pyyaml", "qrcode"}
    assert "Apache License" in notices
