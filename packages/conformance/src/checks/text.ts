import assert from "node:assert/strict";
import { createWebTools, type InputSchema } from "@webtools/core";
import { toolkitOptions } from "../driver.ts";
import { AWKWARD_TEXT } from "../pages.ts";
import { inTurns } from "../session.ts";
import type { FunctionSchema } from "../wire.ts";
import { assertFound, type Checks, call } from "./context.ts";

export const textChecks: Checks = {
  async "shows the model core's names, descriptions and schemas"({ shared, differences }) {
    const host = await shared();
    const { tools } = await host.run(inTurns());
    const web = createWebTools(toolkitOptions(host.setup));
    await web.close();
    const byName = (definitions: FunctionSchema[], part = (schema: InputSchema): unknown => schema): unknown =>
      Object.fromEntries(
        definitions.map(({ name, description, parameters }) => [name, [description, part(parameters as InputSchema)]]),
      );
    const expected = web.tools.map(({ inputSchema, ...tool }) => ({ ...tool, parameters: inputSchema }));
    for (const [name, field] of expected.flatMap(({ parameters }) => Object.entries(parameters.properties))) {
      if (differences.fieldDescription) Object(field).description ??= differences.fieldDescription(name);
    }
    if (!differences.strictSchemas) return assert.deepEqual(byName(tools), byName(expected));
    assert.deepEqual(
      byName(tools, ({ required }) => new Set(required)),
      byName(expected, ({ properties }) => new Set(Object.keys(properties))),
    );
  },

  async "web_fetch gives core's text in every view"({ shared, origin }) {
    const url = `${origin}/lighthouse`;
    const results = await (await shared()).compare(
      inTurns(
        call("web_fetch", { url }),
        call("web_fetch", { url, query: "how often does the lamp flash" }),
        ...["full", "outline", "links", "summary"].map((view) => call("web_fetch", { url, view })),
      ),
    );
    assertFound(results, ["142 steps", "every twelve seconds", "harbour office", "fog signal", "/ferry", "Gull Point"]);
  },

  async "web_search gives core's text"({ shared, origin }) {
    const results = await (await shared()).compare(
      inTurns(
        call("web_search", { query: "ferry fares", limit: 2 }),
        call("web_search", { query: "ferry crossing minutes", limit: 1, read: true }),
      ),
    );
    assertFound(results, [`${origin}/ferry`, "takes 25 minutes"]);
  },

  async "ask_user reaches the person and brings back the answer"({ shared }) {
    const host = await shared();
    const asked = [
      { question: `Who wrote ${AWKWARD_TEXT}?` },
      { question: "Which day?", choices: ["Today", "Sunday"] },
    ];
    const results = await host.compare(inTurns(...asked.map((input) => call("ask_user", input))));
    assertFound(results, [`You asked: Who wrote ${AWKWARD_TEXT}?`, "Sunday"]);
    assert.deepEqual(host.questions.slice(-2), asked);
  },

  async "Unicode and escapes survive in both directions"({ shared, origin }) {
    const url = `${origin}/灯台`;
    const results = await (await shared()).compare(
      inTurns(call("web_fetch", { url }), call("web_fetch", { url, query: "灯台守 👩‍🔧" })),
    );
    assertFound(results, ['sound("C:\\horn\\n");', AWKWARD_TEXT]);
  },

  async "a long page can be read to its end by offset"({ shared, origin }) {
    const input = { url: `${origin}/logbook`, max_chars: 2000 };
    // A note on the copy's age may move a cut, so the parts are held to the page and not to core's.
    const { results } = await (await shared()).run((texts, turn) => {
      const offset = turn === 0 ? "0" : /offset=(\d+)\]$/.exec(texts.at(-1) ?? "")?.[1];
      return offset && turn < 10 ? [call("web_fetch", { ...input, offset: Number(offset) })] : undefined;
    });
    assert(results.length > 2, "The page should need several calls.");
    assert.deepEqual(
      results.flatMap((text) => text.match(/## Night \d+/g) ?? []),
      Array.from({ length: 40 }, (_, index) => `## Night ${index + 1}`),
    );
  },

  async "a page comes from the cache in later calls and runs, until it is asked for fresh"({ shared, origin }) {
    const host = await shared();
    const url = `${origin}/counter?${crypto.randomUUID()}`;
    const visitsSeen = async (...inputs: object[]): Promise<(string | undefined)[]> => {
      const { results } = await host.run(inTurns(...inputs.map((input) => call("web_fetch", { url, ...input }))));
      return results.map((text) => /visit number (\d+)/.exec(text)?.[1]);
    };
    assert.deepEqual(await visitsSeen({}, { view: "full" }), ["1", "1"]);
    assert.deepEqual(await visitsSeen({}, { fresh: true }, {}), ["1", "2", "2"]);
  },

  async "loose input reaches core, past the framework's validation"({ shared, origin }) {
    const results = await (await shared()).compare(
      inTurns(
        call("web_fetch", { url: `${origin}/ferry`, query: null, view: null, offset: null, max_chars: null }),
        call("web_fetch", { url: ` <${origin}/logbook?uncached> `, max_chars: "500" }),
      ),
    );
    assertFound(results, ["north quay", "Continue with offset="]);
  },
};
