import { join } from "node:path";
import { createWebTools, rank } from "@webtools/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { reply, serve } from "../../core/src/testing/server.ts";
import { localEmbedder, localReranker } from "./index.ts";

const folder = join(import.meta.dirname, "../../../.tools/models");
const { signal } = new AbortController();
// The first run downloads the weights.
const slow = { timeout: 300_000 };

function closing(model) {
  onTestFinished(() => model.close());
  return model;
}

const TEXTS = ["Interest rates fell again.", "A puppy needs daily exercise.", "The oven takes an hour to heat."];

test("the default embedder finds paraphrases and abstains on other scripts", slow, async () => {
  const embedder = closing(localEmbedder({ folder }));
  await embedder.load();
  for (const [index, query] of ["cheaper mortgages", "walking my dog", "baking bread"].entries()) {
    expect((await rank(TEXTS, query, { embedder }))[0].index).toBe(index);
  }
  expect(await rank(TEXTS, "прогулка с собакой", { embedder })).toEqual([]);
});

test("a named embedder is used, and reports its loading", slow, async () => {
  const onProgress = vi.fn();
  const embedder = closing(localEmbedder({ model: "Xenova/all-MiniLM-L6-v2", folder, onProgress }));
  await embedder.load();
  expect((await rank(TEXTS, "walking my dog", { embedder }))[0].index).toBe(1);
  expect(onProgress).toHaveBeenCalledWith(expect.stringMatching(/all-MiniLM-L6-v2: 100% of \d+ MB/));
});

test("the reranker prefers the text that answers, and stops when cancelled", slow, async () => {
  const reranker = closing(localReranker({ folder }));
  const texts = ["Many people visit Berlin for its museums.", "Berlin has 3.7 million inhabitants."];
  const [aside, answer] = await reranker.rerank("How many people live in Berlin?", texts, { signal });
  expect(answer).toBeGreaterThan(aside + 3);
  await expect(reranker.rerank("Berlin", texts, { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow(
    "stop",
  );
});

test("a model that cannot be loaded is named", async () => {
  await expect(localEmbedder({ model: join(folder, "absent") }).load()).rejects.toMatchObject({
    code: "model_failed",
    message: expect.stringMatching(/Could not load .*absent/),
  });
});

test("JSON options turn the models on, from the application's folder", slow, async () => {
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(import.meta.dirname, ".."));
  onTestFinished(() => cwd.mockRestore());
  const markdown = "## Money\n\nInterest rates fell again.\n\n## Pets\n\nA puppy needs daily exercise.";
  const { origin } = await serve({ "/": reply(markdown, { "content-type": "text/markdown" }) });
  const local = { provider: "local", folder };
  const network = { allowPrivate: true, proxy: false };
  const web = closing(
    createWebTools({ embedder: local, reranker: local, browser: false, network, limits: { timeoutMs: slow.timeout } }),
  );
  const { text } = await web.call("web_fetch", { url: origin, query: "walking my dog" });
  expect(text).toContain("A puppy needs daily exercise.");
  expect(text).not.toContain("failed");
});
