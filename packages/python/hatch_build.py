"""Builds the wheel's JavaScript where it is missing, as it is in the clone that `pip install git+…` makes."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JavaScriptHook(BuildHookInterface):
    def initialize(self, version, build_data):
        project = Path(self.root)
        if version == "editable" or (project / "src/webtools/_js/bridge.js").is_file():
            return
        repository = project.parents[1]
        if (repository / "node_modules/.pnpm").is_dir():
            raise RuntimeError("The JavaScript is not built. Run ./run build in the checkout, and try again.")
        npm, node = shutil.which("npm"), shutil.which("node")
        if not (npm and node):
            raise RuntimeError("Building webtools from its sources needs Node.js 20.19 or later, and npm.")
        install = [npm, "install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        build = [node, "node_modules/tsx/dist/cli.mjs", "scripts/prepare-git-install.ts", "--wheel"]
        for command in install, build:
            subprocess.run(command, cwd=repository, check=True)
