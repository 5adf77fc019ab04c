// Checks the Python client: `node scripts/test-python.ts [--lint]`. The tests need a build.
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isLintOnly, missing, outputOf, run, runConformance } from "./host-checks.ts";
import { root } from "./packages.ts";

const project = join(root, "packages/python");
const example = join(root, "examples/research/strands_agent.py");
const mcpExamples = join(root, "examples/mcp");
const environment = join(root, ".tools/python");
const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** Installs the package and its tools, unless this very pyproject.toml already is. */
function setUp(): void {
  const [manifest, installed] = [join(project, "pyproject.toml"), join(environment, "installed.toml")];
  // A checkout that was copied or moved still has the old place in its editable install.
  const isOurs = outputOf(python, ["-Ic", "import importlib.util as u; print(u.find_spec('webtools').origin)"]);
  if (isOurs?.startsWith(project) && existsSync(installed) && readFileSync(installed).equals(readFileSync(manifest)))
    return;

  const probe = ["-c", "import ensurepip, sys, venv; assert sys.version_info >= (3, 10)"];
  const base = ["python3", "python"].find((name) => outputOf(name, probe) !== undefined);
  if (!base) missing("Python 3.10 or later with its venv module", "Python");
  console.error("Setting up Python in .tools/python");
  run(base, ["-m", "venv", "--clear", environment]);
  run(
    python,
    ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", "-e", ".[dev]"],
    project,
  );
  copyFileSync(manifest, installed);
}

// The tests start Python many times, and compiling Strands anew would double each start.
delete process.env.PYTHONDONTWRITEBYTECODE;

setUp();
run(python, ["-m", "ruff", "format", "--check", "--quiet", ".", example, mcpExamples], project);
run(python, ["-m", "ruff", "check", "--quiet", ".", example, mcpExamples], project);
run(python, ["-m", "mypy", "src", example], project);

if (!isLintOnly) {
  run(python, ["-m", "pytest", "--quiet"], project);
  runConformance("python", { WEBTOOLS_TEST_PYTHON: python });
}
