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
        # The root's `prepare` script builds the packages, as it does for npm's own install from git.
        subprocess.run([npm, "install", "--include=dev", "--no-audit", "--no-fund"], cwd=repository, check=True)
        subprocess.run([node, repository / "node_modules/tsup/dist/cli-default.js"], cwd=project, check=True)
