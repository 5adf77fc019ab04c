import { expect, test } from "vitest";
import { createWebTools } from "../packages/core/src/index.ts";

// Prompts and saved conversations name these tools and parameters. The wording of descriptions is free to improve.
test("the tools' schemas are those of the snapshot, which -u updates", async () => {
  const { tools } = createWebTools({
    tools: ["web_fetch", "web_search", "browser", "ask_user"],
    browser: { screenshots: true, evaluate: true, downloadDir: "downloads", uploadDir: "uploads" },
    ask: () => "",
  });
  const shapes = tools.map(({ name, readOnly, inputSchema }) => ({ name, readOnly, inputSchema }));
  const withoutWording = (key, value) => (key === "description" ? undefined : value);
  await expect(`${JSON.stringify(shapes, withoutWording, 2)}\n`).toMatchFileSnapshot("tool-schemas.snap");
});
