import { fileURLToPath } from "node:url";
import { startProgram, testProgram } from "../../bridge/src/testing/program.ts";

const script = fileURLToPath(new URL("../../python/tests/conformance_host.py", import.meta.url));

testProgram({
  name: "strands-python",
  differences: { fieldDescription: (name) => `Property ${name}` },
  start(setup) {
    // `./run test:python` sets this to the interpreter of its virtual environment.
    const program = startProgram(process.env.WEBTOOLS_TEST_PYTHON ?? "python3", [script], setup);
    return { ...program, run: ({ prompt, scope, signal }) => program.command({ prompt, scope }, signal) };
  },
});
