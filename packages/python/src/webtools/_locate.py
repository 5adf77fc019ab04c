"""Says how to start the bridge."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from ._errors import WebToolsError

Executable = str | os.PathLike[str] | Sequence[str]

SCRIPT = Path(__file__).parent / "_js/bridge.js"
VARIABLE = "WEBTOOLS_STRANDS_BIN"
REQUIREMENTS = "webtools needs Node.js 20.19 or later, from https://nodejs.org or your package manager."


def find_command(executable: Executable | None) -> list[str]:
    """The command line of the bridge: the one in this package, unless the argument or the variable names another."""
    if executable is not None and not isinstance(executable, str | os.PathLike):
        return list(executable)
    given = executable or os.environ.get(VARIABLE, "").strip()
    if not given:
        return _command_for(SCRIPT)
    path = Path(given).expanduser()
    found = path if path.is_file() else shutil.which(path)
    if not found:
        source = "The `executable` argument" if executable else VARIABLE
        message = f"{source} names {given}, which is not a file. Leave it out to use this package's own bridge."
        raise WebToolsError(message, "invalid_config")
    return _command_for(Path(found))


def bridge_environment() -> dict[str, str]:
    """Optional packages are looked for above the working folder. This adds the folders above the program."""
    program = Path(sys.argv[0] if sys.argv else "").resolve()
    folders = [str(modules) for folder in program.parents if os.path.isdir(modules := folder / "node_modules")]
    return {**os.environ, "NODE_PATH": os.pathsep.join(filter(None, [*folders, os.environ.get("NODE_PATH")]))}


def _command_for(path: Path) -> list[str]:
    # npm links to the script, while pnpm and Windows wrap it in a shell script that finds Node itself.
    if path.resolve().suffix not in (".js", ".mjs"):
        return [str(path.absolute())]
    node = shutil.which("node")
    if not node:
        raise WebToolsError(f"`node` is not on PATH. Install it: {REQUIREMENTS}", "invalid_config")
    return [node, str(path.absolute())]
