"""Finds the bridge's executable."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ._errors import WebToolsError

Executable = str | os.PathLike[str] | Sequence[str]

NAME = "webtools-strands"
VARIABLE = "WEBTOOLS_STRANDS_BIN"
REQUIREMENTS = (
    "The bridge needs Node.js 20.19 or later and two npm packages: "
    "run `npm install @webtools/core @webtools/strands` in your project, or install their tarballs."
)


def find_command(executable: Executable | None) -> list[str]:
    """The command line of the bridge, from the argument, the environment, a node_modules folder or PATH."""
    if executable is not None and not isinstance(executable, str | os.PathLike):
        return list(executable)
    given = executable or os.environ.get(VARIABLE, "").strip()
    if given:
        path = Path(given).expanduser()
        found = path if path.is_file() else shutil.which(path)
        if not found:
            source = "The `executable` argument" if executable else VARIABLE
            raise WebToolsError(f"{source} names {given}, which is not a file. {REQUIREMENTS}", "invalid_config")
    else:
        found = next((script for script in _installed_scripts() if script.is_file()), None) or shutil.which(NAME)
        if not found:
            message = f"{NAME} is not in node_modules or on PATH. {REQUIREMENTS} Or set {VARIABLE} to its path."
            raise WebToolsError(message, "invalid_config")
    return _command_for(Path(found))


def _installed_scripts() -> Iterator[Path]:
    for start in (Path.cwd(), Path(sys.argv[0] if sys.argv else "").resolve()):
        for folder in (start, *start.parents):
            yield folder / "node_modules/@webtools/strands/dist/bin.js"
            # An install from the git repository is one package.
            yield folder / "node_modules/webtools/dist/strands/bin.js"


def _command_for(path: Path) -> list[str]:
    # npm links to the script, while pnpm and Windows wrap it in a shell script that finds Node itself.
    if path.resolve().suffix not in (".js", ".mjs"):
        return [str(path.absolute())]
    node = shutil.which("node")
    if not node:
        message = f"{NAME} needs Node.js, and `node` is not on PATH. Install Node.js 20.19 or later."
        raise WebToolsError(message, "invalid_config")
    return [node, str(path.absolute())]
