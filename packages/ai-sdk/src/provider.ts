import { AsyncLocalStorage } from "node:async_hooks";
import { channel } from "node:diagnostics_channel";
import type { AgentRun } from "@webtools/core/adapter";

interface SdkRun {
  provider?: string;
}

const currentRun = new AsyncLocalStorage<SdkRun>();

/** A tool is not told which model called it, but ai 7 publishes that on its tracing channel. */
export function trackProviders(): void {
  channel("tracing:ai:telemetry:start").bindStore(currentRun, (message) => {
    const { type, event } = message as { type: string; event?: SdkRun };
    const isNewRun = type === "generateText" || type === "streamText";
    const run = (isNewRun ? undefined : currentRun.getStore()) ?? {};
    run.provider = event?.provider ?? run.provider;
    return run;
  });
}

/** What the AI SDK tells a tool of the call. */
export interface CallInfo {
  toolCallId?: string;
  messages?: { role?: string; content: unknown }[];
}

/** The calls of one step share their list of messages, and later steps have their results in it. */
export function runOf({ toolCallId, messages = [] }: CallInfo): AgentRun | undefined {
  if (messages.length === 0) return undefined;
  const results = messages.flatMap(({ role, content }) => (role === "tool" ? (content as CallInfo[]) : []));
  const answeredIds = results.flatMap((result) => result.toolCallId ?? []);
  const opening = messages.find(({ role }) => role === "user")?.content;
  return { keys: [currentRun.getStore() ?? messages], history: { callId: toolCallId, answeredIds, opening } };
}

/** The providers of chat-completions APIs, such as `openai.chat`, would send an image's base64 as text. */
export function takesImages({ toolCallId = "", messages = [] }: CallInfo): boolean {
  const provider = currentRun.getStore()?.provider;
  if (provider) return !provider.endsWith(".chat") || provider.startsWith("google");
  // ai 6 names no provider. Both of OpenAI's APIs make such ids, but only Responses leaves item ids in the history.
  return (
    !toolCallId.startsWith("call_") || messages.some(({ content }) => Array.isArray(content) && content.some(hasItemId))
  );
}

function hasItemId({ providerOptions = {} }: { providerOptions?: Record<string, { itemId?: string }> }): boolean {
  return Object.values(providerOptions).some((options) => options?.itemId !== undefined);
}
