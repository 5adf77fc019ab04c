// `./run example <name> [prompt]`: runs an example as a process of its own, offline unless OPENAI_MODEL is set.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { startScriptedModel } from "@webtools/conformance";
import { loadOptions } from "@webtools/core/adapter";
import { runCommand } from "../shared/command.ts";
import { startHarbourSite } from "../site/index.ts";
import { type ExampleApp, examples, programs } from "./examples.ts";

const folder = join(import.meta.dirname, "..");

async function run([program, ...args]: ExampleApp["command"], env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn(program, args, {
    cwd: folder,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  process.once("SIGTERM", () => child.kill());
  try {
    const [status] = await once(child, "exit");
    return status ?? 1;
  } catch {
    console.error(`This example needs ${program}, which could not be started. Install it and try again.`);
    return 1;
  }
}

async function runOffline(example: ExampleApp, typedPrompt: string, options: object): Promise<number> {
  const [site, model] = await Promise.all([startHarbourSite(), startScriptedModel(example.script)]);
  const prompt = typedPrompt || example.sample(site.origin);
  console.error(`OPENAI_MODEL is not set, so this runs on a scripted model and the bundled site.\n${prompt}\n`);
  try {
    return await run([...example.command, prompt], {
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: "none",
      OPENAI_MODEL: "scripted",
      WEBTOOLS_OPTIONS: JSON.stringify({ ...options, ...site.options }),
      NO_PROXY: "127.0.0.1",
      no_proxy: "127.0.0.1",
    });
  } finally {
    await Promise.all([site.close(), model.close()]);
  }
}

async function main([name = "", ...words]: string[]): Promise<number> {
  const program = programs.get(name.toLowerCase());
  if (program) return run([process.execPath, program, ...words], {});
  const example = examples.get(name.toLowerCase());
  if (!example) {
    console.error(
      `Usage: ./run example <name> [question or task]\nNames: ${[...examples.keys(), ...programs.keys()].join(", ")}`,
    );
    return ["--help", "-h"].includes(name) ? 0 : 2;
  }
  const prompt = words.join(" ").trim();
  // Passed on as plain JSON, so that a file or comments also work for Python and Go.
  const options = loadOptions();
  if (process.env.OPENAI_MODEL) return run([...example.command, prompt], { WEBTOOLS_OPTIONS: JSON.stringify(options) });
  return runOffline(example, prompt, options);
}

await runCommand(main);
