import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serve } from "../../packages/core/src/testing/server.ts";
import { run } from "../testing/process.ts";

test("answers from the store, citing the section", async () => {
  const { status, stdout, stderr } = await run("launcher/main.ts", ["vectors"]);
  expect(stdout, stderr).toMatch(
    /^The marina gate opens three hours before high water.* \[(\d)\]\n\n\[\1\] .*\/guide#\S/,
  );
  expect(status).toBe(0);
});

test("uses the models that the environment names", async () => {
  const route = (answer) => async (request, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify(answer(await json(request))));
  const embeddingOf = (text) => ({ embedding: /fare/i.test(text) ? [1, 0] : [0, 1] });
  const models = await serve({
    "/embeddings": route(({ input }) => ({ data: input.map(embeddingOf) })),
    "/chat/completions": route(() => ({ choices: [{ message: { content: "It is 4 [1]." }, finish_reason: "stop" }] })),
  });
  const site = await serve({
    "/": '<p>Welcome to <a href="/ferry">the ferry</a>.</p>',
    "/ferry": "<p>The fare is 4.</p>",
  });
  const options = { browser: false, network: { allowPrivate: [site.host], allowHosts: ["127.0.0.1"], proxy: false } };
  const env = {
    OPENAI_BASE_URL: models.origin,
    OPENAI_MODEL: "chat",
    OPENAI_EMBEDDING_MODEL: "embedding",
    WEBTOOLS_OPTIONS: JSON.stringify(options),
    NO_PROXY: "127.0.0.1",
  };
  const { stdout, stderr } = await run("vectors/main.ts", [site.origin, "What is the fare?"], { env });
  expect(stdout, stderr).toContain(`: ${site.origin}/ferry`);
  expect(models.requests.at(-1).url).toBe("/chat/completions");
});
