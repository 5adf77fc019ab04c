import type { LoadRefiners } from "../find/index.ts";
import { type Embedder, failureNote, type Reranker } from "../rank/index.ts";
import { type CallContext, withinTime } from "../support/index.ts";
import type { EmbedderOption, LocalModelOption, RerankerOption } from "./model-options.ts";
import { importRequired } from "./optional-package.ts";
import type { WebToolsOptions } from "./options.ts";

type Role = "embedder" | "reranker";

/** What core needs of a model from `@webtools/local`, whose types it cannot import without depending on it. */
interface LoadableModel {
  load(options: { onProgress(message: string): void }): Promise<void>;
  close(): Promise<void>;
}

type LocalPackage = Record<"localEmbedder" | "localReranker", (options: object) => LoadableModel>;

/** The share of a call's time that it waits for a local model to download and load. */
const LOADING_SHARE_OF_TIME = 0.7;
const FACTORIES = { embedder: "localEmbedder", reranker: "localReranker" } as const;

const isLocal = (option: EmbedderOption | RerankerOption): option is "local" | LocalModelOption =>
  option === "local" || !("embed" in option || "rerank" in option);

/** A toolkit's embedder and reranker. Local ones are loaded on first use, and `close` frees them. */
export function createRefiners(options: Pick<WebToolsOptions, Role | "network">): {
  load: LoadRefiners;
  close(): Promise<void>;
} {
  const localModels = new Map<Role, Promise<LoadableModel>>();

  async function createLocalModel(role: Role, option: "local" | LocalModelOption): Promise<LoadableModel> {
    const { provider: _, ...settings } = option === "local" ? { provider: option } : option;
    const local = await importRequired<LocalPackage>("@webtools/local", '"local"');
    return local[FACTORIES[role]]({ ...settings, proxy: options.network?.proxy });
  }

  async function modelFor(role: Role, context: CallContext, notes: string[]): Promise<unknown> {
    const option = options[role];
    if (!option || !isLocal(option)) return option;
    try {
      return await withinTime(context.remainingMs() * LOADING_SHARE_OF_TIME, context.signal, async () => {
        const created = localModels.get(role) ?? createLocalModel(role, option);
        localModels.set(role, created);
        const model = await created;
        await model.load({ onProgress: (message) => context.emit({ type: "progress", message }) });
        return model;
      });
    } catch (error) {
      context.signal.throwIfAborted();
      notes.push(failureNote(role, error));
      return undefined;
    }
  }

  return {
    async load(context) {
      const notes: string[] = [];
      const [embedder, reranker] = await Promise.all([
        modelFor("embedder", context, notes) as Promise<Embedder | undefined>,
        modelFor("reranker", context, notes) as Promise<Reranker | undefined>,
      ]);
      return { refiners: { embedder, reranker }, notes };
    },
    async close() {
      await Promise.allSettled(Array.from(localModels.values(), async (model) => (await model).close()));
      localModels.clear();
    },
  };
}
