import { type CrawlOptions, chunk, type WebTools, type WebToolsError } from "@webtools/core";
import { isObject, optional } from "./protocol.ts";
import type { Service } from "./types.ts";

/** A toolkit's methods for a service's `methods`. Core checks their arguments, so they are passed on unread. */
export function toolkitMethods(web: WebTools): NonNullable<Service["methods"]> {
  return {
    read: ({ url }, { options }) => web.read(url as string, options),
    search: ({ query }, { options }) => web.search(query as string, options),
    map: ({ url }, { options }) => web.map(url as string, options),
    readAs: ({ url, schema }, { options }) => web.readAs(url as string, schema as object, options),
    chunk: async (params) => chunk(params.source as string, optional(params, "options", isObject, "an object")),

    async index({ urls }, { options }) {
      const report = await web.index(urls as string[], options);
      return { ...report, failed: report.failed.map(withPlainError) };
    },

    /** Waits for the host's answer to each item, so that the crawl goes no faster than the host's loop. */
    async crawl(params, context) {
      const options: CrawlOptions = { ...context.options };
      if (params.skips === true) options.onSkip = (url, reason) => context.notifyHost("skip", { url, reason });
      for await (const item of web.crawl(params.urls as string[], options)) {
        await context.askHost("item", { item: withPlainError(item) });
      }
      return {};
    },
  };
}

/** JSON would drop an error's message. */
function withPlainError({ error, ...item }: { error?: WebToolsError }): object {
  if (!error) return item;
  const { code, message, retryable, status } = error;
  return { ...item, error: { code, message, retryable, status } };
}
