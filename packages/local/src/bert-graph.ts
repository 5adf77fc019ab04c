import { DataType, graphWriter } from "./onnx.ts";

export interface BertConfig {
  layer_norm_eps: number;
  num_attention_heads: number;
  num_hidden_layers: number;
}

interface Weights {
  shape: number[];
  values: Float32Array;
}

function readSafetensors(file: ArrayBuffer): { isClassifier: boolean; tensor(name: string): Weights } {
  const dataStart = 8 + Number(new DataView(file).getBigUint64(0, true));
  const header = JSON.parse(Buffer.from(file, 8, dataStart - 8).toString());
  return {
    isClassifier: "classifier.weight" in header,
    tensor(name) {
      // A classifier keeps its encoder under this prefix.
      const {
        shape,
        data_offsets: [start, end],
      } = header[name] ?? header[`bert.${name}`];
      return { shape, values: new Float32Array(file.slice(dataStart + start, dataStart + end)) };
    },
  };
}

/** A matrix transposed and in small integers, with a scale for each of its outputs. */
function quantize({ shape: [outputs = 0, inputs = 0], values }: Weights): { cells: Int8Array; scales: Float32Array } {
  const scales = new Float32Array(outputs);
  const cells = new Int8Array(values.length);
  for (let output = 0; output < outputs; output++) {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    // Seven bits, because processors without VNNI overflow on eight.
    const scale = row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 63;
    for (let at = 0; at < inputs; at++) cells[at * outputs + output] = Math.round((row[at] as number) / scale);
    scales[output] = scale;
  }
  return { cells, scales };
}

/** The ONNX file of a BERT encoder or classifier, quantised as the usual `q8` exports are. It takes one unpadded text. */
export function bertGraph(safetensors: ArrayBuffer, config: BertConfig): Buffer {
  const { tensor, isClassifier } = readSafetensors(safetensors);
  const { constant, node, finish } = graphWriter();
  const zero = (shape: number[]): string => constant(BigInt64Array.of(0n), shape, DataType.int64);
  const embedding = (kind: string): string => weights(`embeddings.${kind}_embeddings.weight`);

  function weights(name: string): string {
    const { values, shape } = tensor(name);
    return constant(values, shape);
  }

  function addAndNorm(name: string, a: string, b: string): string {
    const inputs = [node("Add", [a, b]), weights(`${name}.LayerNorm.weight`), weights(`${name}.LayerNorm.bias`)];
    return node("LayerNormalization", inputs, { epsilon: config.layer_norm_eps });
  }

  function linear(name: string, input: string): string {
    const matrix = tensor(`${name}.weight`);
    const { cells, scales } = quantize(matrix);
    const quantized = [constant(cells, matrix.shape.toReversed(), DataType.int8), constant(scales, [scales.length])];
    return node("com.microsoft:DynamicQuantizeMatMul", [input, ...quantized, "", weights(`${name}.bias`)]);
  }

  const positions = node("Slice", [embedding("position"), zero([1]), node("Shape", ["input_ids"], { start: 1 })]);
  const words = node("Gather", [embedding("word"), "input_ids"]);
  const sides = node("Gather", [embedding("token_type"), "token_type_ids"]);
  let state = addAndNorm("embeddings", node("Add", [words, sides]), positions);
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const name = `encoder.layer.${layer}`;
    const projections = ["query", "key", "value"].map((part) => linear(`${name}.attention.self.${part}`, state));
    const attended = node("com.microsoft:MultiHeadAttention", projections, { num_heads: config.num_attention_heads });
    state = addAndNorm(`${name}.attention.output`, linear(`${name}.attention.output.dense`, attended), state);
    const hidden = node("com.microsoft:Gelu", [linear(`${name}.intermediate.dense`, state)]);
    state = addAndNorm(`${name}.output`, linear(`${name}.output.dense`, hidden), state);
  }
  const inputs = ["input_ids", "token_type_ids"];
  if (!isClassifier) return finish(inputs, node("Identity", [state], {}, "last_hidden_state"));
  const pooled = node("Tanh", [linear("pooler.dense", node("Gather", [state, zero([])], { axis: 1 }))]);
  return finish(inputs, node("Identity", [linear("classifier", pooled)], {}, "logits"));
}
