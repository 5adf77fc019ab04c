// What every agent here takes from the environment and the command line.
import { loadOptions } from "@webtools/core/adapter";

/** Any OpenAI-compatible server. A local one needs no key. */
export const endpoint = {
  baseURL: process.env.OPENAI_BASE_URL || "https://api.openai.com/v1",
  apiKey: process.env.OPENAI_API_KEY || "none",
  model: process.env.OPENAI_MODEL || stop("Set OPENAI_MODEL, and OPENAI_BASE_URL or OPENAI_API_KEY."),
};

/** The toolkit's options, from `WEBTOOLS_OPTIONS`. */
export const options = loadOptions();

export const prompt = process.argv.slice(2).join(" ").trim() || stop("Give a question or task as the argument.");

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}
