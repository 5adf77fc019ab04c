import assert from "node:assert/strict";
import { createWebTools, type Json, type WebTools } from "@webtools/core";
import { type Schema, subschemas } from "./apis/rules.ts";
import { call } from "./checks/context.ts";
import { type Conversation, startScriptedModel } from "./model.ts";
import { type Site, startSite } from "./site.ts";
import type { Suite } from "./suite.ts";
import type { FunctionSchema } from "./wire.ts";

/** What a framework does with results on their way to one provider. */
export interface ProviderTraits {
  /** Whether a screenshot arrives as an image, or a note stands in its place. */
  screenshot: "image" | "note";
  /** A failed call is marked as one in the API's own field. */
  marksErrors?: boolean;
  /** What the framework makes of the text of a failed call. */
  wrapError?(text: string): string;
}

/** What an adapter writes to be checked with each of its framework's providers. */
export interface ProviderDriver {
  /** The providers, by names of the driver's choosing. */
  providers: Record<string, ProviderTraits>;
  /** Builds the tools once, from the toolkit's options. */
  start(options: Record<string, Json>): ProviderHost | Promise<ProviderHost>;
}

export interface ProviderHost {
  /** Runs the framework's loop with that provider's client, pointed at `modelUrl` or its origin, for up to 10 turns. */
  run(run: { provider: string; modelUrl: string; prompt: string }): Promise<unknown>;
  close(): unknown;
}

/**
 * One check for each provider: its real client talks to an imitation of its API, which refuses what the real one is
 * documented to refuse, and the model must get the schemas, a page, a search, an error and a screenshot.
 */
export function providerSuite(driver: ProviderDriver): Suite {
  let started: Promise<Fixture> | undefined;
  return {
    checks: Object.entries(driver.providers).map(([provider, traits]) => ({
      name: `${provider} gets the schemas, text, an error, and a screenshot's ${traits.screenshot}`,
      async run() {
        started ??= startFixture(driver);
        await checkProvider(await started, provider, traits);
      },
    })),
    async close() {
      const fixture = await started;
      started = undefined;
      await Promise.all([fixture?.host.close(), fixture?.core.close(), fixture?.site.close()]);
    },
  };
}

interface Fixture {
  site: Site;
  host: ProviderHost;
  /** A toolkit with the host's options, which says what the model should get. */
  core: WebTools;
}

async function startFixture(driver: ProviderDriver): Promise<Fixture> {
  const site = await startSite();
  const tools = ["web_fetch", "web_search", "browser"];
  const options: Record<string, Json> = { ...site.options, tools, browser: { screenshots: true }, cache: false };
  try {
    return { site, host: await driver.start(options), core: createWebTools(options) };
  } catch (error) {
    await site.close();
    throw error;
  }
}

async function checkProvider({ site, host, core }: Fixture, provider: string, traits: ProviderTraits): Promise<void> {
  // A fragment and a search are what the fillers of strict mode would disturb.
  const reads = [
    call("web_fetch", { url: `${site.origin}/lighthouse#lamp` }),
    call("web_search", { query: "ferry" }),
    call("web_fetch", { url: `${site.origin}/missing` }),
  ];
  const open = call("browser", { action: "open", url: `${site.origin}/ferry` });
  const calls = [...reads, open, call("browser", { action: "screenshot" })];
  let final: Conversation | undefined;
  let turn = 0;
  const script = (conversation: Conversation): string | typeof calls => {
    assert.equal(conversation.turn, turn++, "The history has lost or gained a turn.");
    if (conversation.turn < calls.length) return calls.slice(conversation.turn, conversation.turn + 1);
    final = conversation;
    return "Done.";
  };
  const model = await startScriptedModel(script, { enforceRules: true });
  await host.run({ provider, modelUrl: model.url, prompt: "Go." }).finally(model.close);
  assert(final, "The host's loop ended before the model had answered.");

  const offered = core.tools.map(({ inputSchema, ...tool }) => ({ ...tool, parameters: inputSchema }));
  assert.deepEqual(outline(final.tools), outline(offered));

  const expected = await Promise.all(reads.map(({ name, input }) => core.call(name, input)));
  const texts = expected.map(({ ok, text }) => (ok || !traits.wrapError ? text : traits.wrapError(text)));
  assert.deepEqual(final.results.slice(0, reads.length), texts);
  assert.deepEqual(final.failures, traits.marksErrors ? [2] : []);

  const screenshot = final.results.at(-1) ?? "";
  assert(screenshot.length < 1000, "The screenshot was sent as text.");
  assert.deepEqual(final.images, traits.screenshot === "image" ? ["image/jpeg"] : []);
  assert.equal(screenshot.includes("cannot be sent"), traits.screenshot === "note", screenshot);
}

/** What must survive a provider's own dialect of JSON Schema: each tool's description, fields and choices. */
function outline(tools: FunctionSchema[]): unknown {
  const entries = tools.map(({ name, description, parameters }) => {
    const schemas = subschemas(parameters as Schema);
    const fields = schemas.flatMap(({ properties = {} }) => Object.keys(properties));
    const choices = schemas.flatMap((schema) => schema.enum ?? []).filter((choice) => choice !== null);
    return [name, { description, fields: new Set(fields), choices: new Set(choices) }];
  });
  return Object.fromEntries(entries);
}
