import { WebToolsError } from "@webtools/core";

/** Runs one of `./run`'s scripts. `main` gives the exit code; a `WebToolsError` becomes a message and 1, or 2 for bad input. */
export async function runCommand(main: (args: string[]) => Promise<number>): Promise<void> {
  // A relative path in WEBTOOLS_OPTIONS starts from where the person is.
  process.chdir(process.env.WEBTOOLS_CALLER_DIR ?? ".");
  try {
    process.exitCode = await main(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof WebToolsError)) throw error;
    console.error(`Error (${error.code}): ${error.message}`);
    process.exitCode = error.code.startsWith("invalid_") ? 2 : 1;
  }
}
