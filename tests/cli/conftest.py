import pytest
from typer.testing import CliRunner

from printkit.cli.commands import app


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTKIT_DEBUG", "1")
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
