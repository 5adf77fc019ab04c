import os
import shutil
import sys
from pathlib import Path

import pytest
from conftest import NETWORK
from webtools import WebTools, WebToolsError

NOTICE = Path(__file__).parents[2] / "ocr/src/fixtures/notice.png"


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
        WebTools(**keywords).tool_definitions()
    return str(caught.value)


def test_the_argument_comes_before_the_environment_and_the_package_s_own_bridge(bare, monkeypatch):
    with WebTools() as web:
        assert len(web.tool_definitions()) == 2
    monkeypatch.setenv("WEBTOOLS_STRANDS_BIN", str(impostor(bare / "a.js", "from the environment")))
    assert "status 3 after printing:\nfrom the environment\nwebtools needs Node.js 20.19" in refusal()
    assert "as an argument" in refusal(executable=impostor(bare / "b c.js", "as an argument"))
    assert "as an argument" in refusal(executable=["node", str(bare / "b c.js")])
    assert "`executable` argument names nowhere" in refusal(executable="nowhere")


def test_a_missing_node_is_named(bare):
    os.remove(bare / "bin/node")
    assert "Install it: webtools needs Node.js 20.19 or later" in refusal()


def test_another_protocol_is_refused(bare):
    answer = 'process.stdin.on("data", () => console.log(JSON.stringify({id: 1, result: {protocol: 2}})))'
    assert "a bridge of the same release" in refusal(executable=["node", "-e", answer])


@pytest.mark.parametrize("name", ["@webtools/ocr", "webtools"])
@pytest.mark.parametrize("is_run_from_elsewhere", [False, True])
def test_optional_packages_are_found_in_the_project(bare, site, monkeypatch, name, is_run_from_elsewhere):
    """The second name is that of an install from git, which is one package."""
    package = bare / "project/node_modules" / name
    package.mkdir(parents=True)
    (package / "package.json").write_text('{"exports": {".": "./ocr.mjs", "./ocr": "./ocr.mjs"}}')
    (package / "ocr.mjs").write_text(
        'export const createOcr = () => ({ recognize: async () => ({ text: "From the project" }), close() {} });'
    )
    if is_run_from_elsewhere:
        monkeypatch.chdir(bare)
        monkeypatch.setattr(sys, "argv", [str(bare / "project/src/main.py")])
    site.pages["/notice.png"] = 200, NOTICE.read_bytes(), "image/png"
    with WebTools(network=NETWORK, browser=False) as web:
        assert "From the project" in web.read(f"{site.origin}/notice.png")["markdown"]
