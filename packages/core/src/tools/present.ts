import { hasFullView, type LocalContent, readLocalContent } from "../read/index.ts";
import type { Limits } from "../support/index.ts";
import type { ToolDefinition } from "./types.ts";
import type { Views } from "./views/index.ts";
import { type ViewInput, viewInput, viewRequestOf } from "./web-fetch.ts";

/** `web_fetch` for content at hand. No model is ever offered it. */
export function presentTool(content: LocalContent, views: Views, limits: Limits): ToolDefinition<ViewInput> {
  return {
    name: "present",
    description: "",
    input: viewInput,
    literalFields: ["offset"],
    readOnly: true,
    async run(input, context) {
      const page = await readLocalContent(content, input.view === "full" ? "full" : "main", limits, context);
      const readFull = hasFullView(page) ? () => readLocalContent(content, "full", limits, context) : undefined;
      return views.show(page, { ...viewRequestOf(input), fragment: /#.*/s.exec(page.url)?.[0], readFull }, context);
    },
  };
}
