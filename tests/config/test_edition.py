import pytest

from marubatsu.app.cli import main
from tests.support.paths import ROOT


@pytest.fixture(autouse=True)
def _no_edition_afterwards(monkeypatch):
    monkeypatch.setenv("MARUBATSU_EDITION", "")


def test_the_example_is_fine_and_its_helper_draws_no_remark(capsys):
    assert main(["check", str(ROOT / "examples" / "edition"), "--mode", "knights"]) == 0
    assert "geometry.py: fine" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("titel: Ours", "did you mean 'title'"),
        ("description: Ours", "needs a title"),
        ("title: Ours\nicon: lost.png", "there is no icon"),
        ("title: Ours\nmodes: [clasic]", "did you mean 'classic'"),
    ],
)
def test_a_fault_is_named(tmp_path, capsys, text, cause):
    (tmp_path / "edition.yaml").write_text(text)
    assert main(["check", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
