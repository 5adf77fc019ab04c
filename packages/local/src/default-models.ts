import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { bertGraph } from "./bert-graph.ts";
import { type LoadContext, progressReporter } from "./model.ts";

/** A model's ONNX export on the hub, and its authors' own weights. */
export interface DefaultModel {
  exported: string;
  original: string;
}

export const DEFAULT_EMBEDDER: DefaultModel = { exported: "Xenova/e5-small-v2", original: "intfloat/e5-small-v2" };
export const DEFAULT_RERANKER: DefaultModel = {
  exported: "Xenova/ms-marco-MiniLM-L-6-v2",
  original: "cross-encoder/ms-marco-MiniLM-L6-v2",
};
const GRAPH_FILE = "onnx/model_quantized.onnx";

async function download(model: string, file: string, { hub, report }: LoadContext): Promise<ArrayBuffer> {
  const response = await hub.fetchFile(model, file);
  if (!response.ok) throw new Error(`${file} of ${model} gave HTTP ${response.status}.`);
  const total = Number(response.headers.get("content-length"));
  const onProgress = progressReporter(model, report);
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, controller) {
      loaded += part.length;
      onProgress({ file, loaded, total });
      controller.enqueue(part);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** Another process may be loading the same folder, and must never see half a file. */
async function save(path: string, content: Uint8Array): Promise<void> {
  const partial = `${path}.${crypto.randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, content);
  await rename(partial, path);
}

async function convert(model: string, folder: string, context: LoadContext): Promise<void> {
  const config = Buffer.from(await download(model, "config.json", context));
  await save(join(folder, "config.json"), config);
  for (const file of ["tokenizer.json", "tokenizer_config.json"]) {
    await save(join(folder, file), Buffer.from(await download(model, file, context)));
  }
  await save(
    join(folder, GRAPH_FILE),
    bertGraph(await download(model, "model.safetensors", context), JSON.parse(config.toString())),
  );
}

/**
 * Loads a default model from its ONNX export. Mirrors of the hub often carry only the authors' own weights,
 * which are then converted, once.
 */
export async function openDefault<T>(
  { exported, original }: DefaultModel,
  open: (model: string) => Promise<T>,
  context: LoadContext,
): Promise<T> {
  const converted = resolve(context.folder, "converted", original);
  if (existsSync(join(converted, GRAPH_FILE))) return open(converted);
  try {
    return await open(exported);
  } catch (error) {
    // The weights are four times the export's size, so no other failure is reason enough to fetch them.
    if (!(error instanceof Error && error.name === "ModelFileNotFoundError")) throw error;
    await convert(original, converted, context);
    return open(converted);
  }
}
