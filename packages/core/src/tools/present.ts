import { type Formats, hasFullView, type LocalContent, readLocalContent } from "../read/index.ts";
import type { Limits } from "../support/index.ts";
import type { ToolDefinition } from "./types.ts";
import { showsMarkup, type Views } from "./views/index.ts";
import { type ViewInput, viewInput, viewRequestOf } from "./web-fetch.ts";

/** `web_fetch` for content at hand. No model is ever offered it. */
export function presentTool(
  given: LocalContent,
  views: Views,
  parts: { formats: Formats; limits: Limits },
): ToolDefinition<ViewInput> {
  return {
    name: "present",
    description: "",
    input: viewInput,
    literalFields: ["offset"],
    readOnly: true,
    async run(input, context, { include, exclude }) {
      const content = { ...given, include: given.include ?? include, exclude: given.exclude ?? exclude };
      const view = input.view === "full" ? "full" : "main";
      const page = await readLocalContent(content, view, parts, context, { mayBeEmpty: showsMarkup(input.view) });
      const readFull = hasFullView(page) ? () => readLocalContent(content, "full", parts, context) : undefined;
      const fragment = /#.*/s.exec(page.url)?.[0];
      return views.show(
        page,
        { ...viewRequestOf(input), fragment, askedUrl: page.url, readFull, sent: content },
        context,
      );
    },
  };
}
