import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { DataType, PreTrainedModel, PreTrainedTokenizer, Tensor } from "@huggingface/transformers";
import { WebToolsError } from "@webtools/core";
import { type Hub, openHub } from "./hub.ts";

export interface LocalModelOptions {
  /** A model's name on the Hugging Face hub, or the absolute path of a folder that holds one. It needs ONNX weights. */
  model?: string;
  /** Where downloaded models are kept. Default: `webtools/models` in the user's cache folder. */
  folder?: string;
  /** The precision of the weights, such as `fp32`. Default `q8`. */
  dtype?: DataType;
  /** Threads for this model. Default 1, since short texts gain little from more. */
  threads?: number;
  /** The proxy for downloads, or `false` for none. Default: `HTTPS_PROXY` and the like. */
  proxy?: string | false;
  /** Receives a line for a person as the download goes on. */
  onProgress?: (message: string) => void;
}

/** A model that loads on first use. */
export interface LocalModel {
  /** Downloads the model if need be, and loads it. Call it early to keep that time out of the first query. */
  load(options?: Pick<LocalModelOptions, "onProgress">): Promise<void>;
  /** Frees the model's memory. Using it again loads it again. */
  close(): Promise<void>;
}

export interface LoadContext {
  folder: string;
  hub: Hub;
  report(message: string): void;
}

interface LoadedModel {
  tokenizer: PreTrainedTokenizer;
  network: PreTrainedModel;
}

export interface ModelRunner extends LocalModel {
  /** The model's outputs for one text or one pair. */
  run(
    text: string,
    pair: string | undefined,
    signal: AbortSignal | undefined,
  ): Promise<Record<string, Tensor | undefined>>;
}

/** Keeps one run, which holds the event loop, to a few tens of milliseconds. */
const MAX_TOKENS = 256;
const MAX_TEXT_CHARS = 2000;
const MIN_REPORTED_BYTES = 1_000_000;
/** A failed download is not tried again for every query. */
const RETRY_AFTER_MS = 30_000;

function defaultFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache");
  return join(cache, "webtools", "models");
}

/** Reports every tenth of each large file. */
export function progressReporter(
  model: string,
  report: LoadContext["report"],
): (info: { file: string; loaded: number; total: number }) => void {
  const reportedTenths = new Map<string, number>();
  return ({ file, loaded, total }) => {
    const tenths = Math.floor((10 * loaded) / total);
    if (total < MIN_REPORTED_BYTES || reportedTenths.get(file) === tenths) return;
    reportedTenths.set(file, tenths);
    report(`Loading ${model}: ${tenths * 10}% of ${Math.round(total / 1e6)} MB`);
  };
}

async function importTransformers(): Promise<typeof import("@huggingface/transformers")> {
  try {
    return await import("@huggingface/transformers");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new WebToolsError("invalid_config", "Local models need a runtime: npm install @huggingface/transformers", {
      cause,
    });
  }
}

export function createRunner(
  architecture: "AutoModel" | "AutoModelForSequenceClassification",
  {
    model,
    folder = defaultFolder(),
    dtype = "q8",
    threads = 1,
    proxy,
    onProgress,
  }: LocalModelOptions & { model: string },
  /** Chooses what to open, where that is more than the model's name. */
  choose: (open: (model: string) => Promise<LoadedModel>, context: LoadContext) => Promise<LoadedModel> = (open) =>
    open(model),
): ModelRunner {
  const listeners = new Set<NonNullable<LocalModelOptions["onProgress"]>>();
  let loading: Promise<LoadedModel> | undefined;

  function report(message: string): void {
    onProgress?.(message);
    for (const listener of listeners) listener(message);
  }

  async function open(name: string): Promise<LoadedModel> {
    const transformers = await importTransformers();
    const options = { cache_dir: folder, local_files_only: isAbsolute(name) };
    const onFileProgress = progressReporter(model, report);
    const network = await transformers[architecture].from_pretrained(name, {
      ...options,
      dtype,
      session_options: { intraOpNumThreads: threads, interOpNumThreads: 1 },
      progress_callback: (info) => info.status === "progress" && onFileProgress(info),
    });
    return { network, tokenizer: await transformers.AutoTokenizer.from_pretrained(name, options) };
  }

  async function startLoading(): Promise<LoadedModel> {
    const { env } = await importTransformers();
    try {
      const hub = openHub(env, proxy);
      return await hub.serve(() => choose(open, { folder, hub, report }));
    } catch (cause) {
      const failed = loading;
      setTimeout(() => {
        if (loading === failed) loading = undefined;
      }, RETRY_AFTER_MS).unref();
      const reason = cause instanceof Error ? cause.message : String(cause);
      const message = `Could not load ${model}. Check its name, that it has ${dtype} ONNX weights, and the connection. ${reason}`;
      throw new WebToolsError("model_failed", message, { cause });
    }
  }

  function loaded(): Promise<LoadedModel> {
    loading ??= startLoading();
    return loading;
  }

  return {
    async load({ onProgress: listener } = {}) {
      if (listener) listeners.add(listener);
      await loaded().finally(() => listener && listeners.delete(listener));
    },
    async run(text, pair, signal) {
      signal?.throwIfAborted();
      const { tokenizer, network } = await loaded();
      const options = { text_pair: pair?.slice(0, MAX_TEXT_CHARS), truncation: true, max_length: MAX_TOKENS };
      return network(tokenizer(text.slice(0, MAX_TEXT_CHARS), options));
    },
    async close() {
      const closing = loading;
      loading = undefined;
      await closing?.then(({ network }) => network.dispose()).catch(() => undefined);
    },
  };
}
