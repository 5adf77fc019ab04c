import type { Json, WebToolsOptions } from "@webtools/core";
import type { Differences } from "./differences.ts";

/** What an adapter writes to join the suite. */
export interface Driver {
  name: string;
  differences?: Differences;
  /** Builds the tools and an agent, in this process or in a child of it. Several hosts may be alive at once. */
  start(setup: Setup): Host | Promise<Host>;
}

/** How the suite wants a host configured. Callbacks stand apart from the options, which can cross to any process. */
export interface Setup {
  /** The toolkit's options, as plain JSON. */
  options: Record<string, Json>;
  /** The base URL of an OpenAI-compatible chat model. It takes any model name and any key. */
  modelUrl: string;
  /** The person that `ask_user` must reach. */
  ask(question: string, choices?: string[]): Promise<string>;
  /** When present, the person who must approve the browser's launch. */
  approve?(message: string): Promise<boolean>;
}

/** One run of an agent. */
export interface HostRun {
  /** The user's message. The model finds its script by it, and ignores whatever history comes before it. */
  prompt: string;
  /** The conversation id. Runs with the same one share browser tabs; others must not. */
  scope: string;
  /** Cancels the run by the framework's own means. */
  signal: AbortSignal;
}

/** A framework with the tools in it. */
export interface Host {
  /**
   * Runs the framework's own loop until the model answers, allowing at least 20 turns. The suite looks only at what
   * the model and the site receive. A cancelled run may resolve or reject. Runs never overlap.
   */
  run(run: HostRun): Promise<unknown>;
  /** Releases everything, as the adapter's users would. */
  close(): unknown;
}

/** The options and callbacks of a setup in one object, for hosts in this process. */
export function toolkitOptions({ options, ask, approve }: Setup): WebToolsOptions {
  return {
    ...options,
    ask: (question, { choices }) => ask(question, choices),
    ...(approve && { browser: { ...(options.browser as object | undefined), approve } }),
  };
}
