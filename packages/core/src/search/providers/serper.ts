import type { FailureKind } from "../failure.ts";
import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import type { Provider } from "../types.ts";
import { googleLocale, googleParameters } from "./google-parameters.ts";

export const serper: Provider = {
  endpoint: "https://google.serper.dev/search",
  keyVariables: ["SERPER_API_KEY"],
  supportedLocale: googleLocale,

  async search(call) {
    const { query, endpoint, apiKey, send } = call;
    const parameters = googleParameters(call);
    // Free accounts refuse operators together with more than ten results.
    const num = Math.min(query.limit, /\w:\S|"/.test(parameters.q) ? 10 : 100);
    const reply = await send(endpoint, { headers: { "x-api-key": apiKey }, json: { ...parameters, num } });
    const body = reply.json();
    const message = field(body, "message");
    checkStatus(reply, { kind: failureKind(reply.status, String(message)), message });
    return listOf(field(body, "organic")).map((item) => toHit(item, { url: "link", snippet: "snippet", date: "date" }));
  },
};

function failureKind(status: number, message: string): FailureKind | undefined {
  if (status === 403) return "bad_key";
  return status === 400 && /credits/i.test(message) ? "no_credit" : undefined;
}
