import { AsyncLocalStorage } from "node:async_hooks";
import { channel } from "node:diagnostics_channel";

interface Run {
  provider?: string;
}

const currentRun = new AsyncLocalStorage<Run>();

/** A tool is not told which model called it, but ai 7 publishes that on its tracing channel. */
export function trackProviders(): void {
  channel("tracing:ai:telemetry:start").bindStore(currentRun, (message) => {
    const { type, event } = message as { type: string; event?: Run };
    const isNewRun = type === "generateText" || type === "streamText";
    const run = (isNewRun ? undefined : currentRun.getStore()) ?? {};
    run.provider = event?.provider ?? run.provider;
    return run;
  });
}

/** The providers of chat-completions APIs, such as `openai.chat`, would send an image's base64 as text. */
export function currentModelTakesImages(): boolean {
  const provider = currentRun.getStore()?.provider ?? "";
  return !provider.endsWith(".chat") || provider.startsWith("google");
}
