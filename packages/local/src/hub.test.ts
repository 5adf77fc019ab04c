import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "@huggingface/transformers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../core/src/testing/server.ts";
import { localEmbedder } from "./index.ts";

afterEach(() => vi.unstubAllEnvs());

/** A server that refuses everything with `status`, and the addresses that it was asked for. */
async function refusing(status) {
  const asked = [];
  const { origin } = await serve((request, response) => {
    asked.push(request.url);
    response.writeHead(status).end();
  });
  return { origin, asked };
}

async function failToLoad(options) {
  const folder = mkdtempSync(join(tmpdir(), "webtools-models-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await expect(localEmbedder({ folder, ...options }).load()).rejects.toMatchObject({ code: "model_failed" });
}

test.each([
  [404, true],
  [403, true],
  [503, false],
])("when the mirror answers %i for the export, the authors' weights are asked for: %s", async (status, converts) => {
  const mirror = await refusing(status);
  vi.stubEnv("HF_ENDPOINT", `${mirror.origin}/hub`);
  await failToLoad({ proxy: false });
  expect(mirror.asked).toContain("/hub/Xenova/e5-small-v2/resolve/main/config.json");
  expect(mirror.asked.includes("/hub/intfloat/e5-small-v2/resolve/main/config.json")).toBe(converts);
});

test.each(["variable", "option"])("downloads go through the proxy that the %s names", async (source) => {
  const [mirror, proxy] = [await refusing(404), await refusing(404)];
  vi.stubEnv("HF_ENDPOINT", mirror.origin);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  if (source === "variable") vi.stubEnv("http_proxy", proxy.origin);
  await failToLoad(source === "option" && { proxy: proxy.origin });
  expect(proxy.asked).toContain(`${mirror.origin}/Xenova/e5-small-v2/resolve/main/config.json`);
  expect(proxy.asked).toContain(`${mirror.origin}/intfloat/e5-small-v2/resolve/main/config.json`);
  expect(mirror.asked).toEqual([]);

  await env.fetch(`${mirror.origin}/the-application's-own`);
  expect(mirror.asked).toHaveLength(1);
});
