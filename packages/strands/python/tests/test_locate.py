import os
import shutil
import sys

import pytest
from webtools_strands import WebToolsError, web_tools


def impostor(path, words):
    """A bridge that says which one it is and fails."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/usr/bin/env node\nconsole.error("{words}"); process.exit(3);\n')
    path.chmod(0o755)
    return path


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A project with nothing installed, and a PATH that has only Node."""
    (tmp_path / "project/src").mkdir(parents=True)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/node").symlink_to(shutil.which("node"))
    monkeypatch.chdir(tmp_path / "project/src")
    monkeypatch.setattr(sys, "argv", [""])
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("WEBTOOLS_STRANDS_BIN")
    return tmp_path


def refusal(**keywords):
    with pytest.raises(WebToolsError) as caught:
        web_tools(**keywords)
    return str(caught.value)


def test_the_argument_comes_before_the_environment_node_modules_and_path(bare, monkeypatch):
    assert "npm install @webtools/core @webtools/strands" in refusal()
    impostor(bare / "bin/webtools-strands", "on the path")
    assert "exited with status 3 after printing:\non the path\nThe bridge needs Node.js 20.19" in refusal()
    impostor(bare / "project/node_modules/webtools/dist/strands/bin.js", "installed from git")
    assert "installed from git" in refusal()
    impostor(bare / "project/node_modules/@webtools/strands/dist/bin.js", "in node_modules")
    assert "in node_modules\n" in refusal()
    monkeypatch.setenv("WEBTOOLS_STRANDS_BIN", str(impostor(bare / "a.js", "from the environment")))
    assert "from the environment" in refusal()
    assert "as an argument" in refusal(executable=impostor(bare / "b c.js", "as an argument"))
    assert "as an argument" in refusal(executable=["node", str(bare / "b c.js")])
    assert "`executable` argument names nowhere" in refusal(executable="nowhere")


def test_a_missing_node_is_named(bare):
    os.remove(bare / "bin/node")
    assert "Install Node.js 20.19 or later" in refusal(executable=impostor(bare / "a.js", ""))


def test_another_protocol_is_refused(bare):
    answer = 'process.stdin.on("data", () => console.log(JSON.stringify({id: 1, result: {protocol: 2}})))'
    assert "Install matching versions" in refusal(executable=["node", "-e", answer])
