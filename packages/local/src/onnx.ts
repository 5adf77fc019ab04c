// Just enough of ONNX's protobuf encoding to write a graph. The numbers are the fields of onnx.proto.

export const DataType = { float: 1, int8: 3, int64: 7 } as const;

/** Each method returns the name of the value that it adds. */
export interface GraphWriter {
  constant(values: ArrayBufferView, shape: number[], type?: number): string;
  /** An operator is `Name` or `domain:Name`. */
  node(operator: string, inputs: string[], attributes?: Record<string, number>, output?: string): string;
  /** The model's file. Its inputs are matrices of integers, and its output is floats in any shape. */
  finish(inputs: string[], output: string): Buffer;
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes.push((rest % 128) | 128);
  return Buffer.from([...bytes, rest]);
}

const integer = (field: number, value: number): Buffer => Buffer.concat([varint(field * 8), varint(value)]);
const float = (field: number, value: number): Buffer =>
  Buffer.concat([varint(field * 8 + 5), Buffer.from(Float32Array.of(value).buffer)]);

function bytes(field: number, ...parts: (string | Buffer)[]): Buffer {
  const body = parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part));
  return Buffer.concat([varint(field * 8 + 2), varint(body.reduce((sum, part) => sum + part.length, 0)), ...body]);
}

function attribute([name, value]: [string, number]): Buffer {
  const typed = Number.isInteger(value) ? [integer(3, value), integer(20, 2)] : [float(2, value), integer(20, 1)];
  return bytes(5, bytes(1, name), ...typed);
}

function port(field: number, name: string, type: number, ...shape: Buffer[]): Buffer {
  return bytes(field, bytes(1, name), bytes(2, bytes(1, integer(1, type), ...shape)));
}

export function graphWriter(): GraphWriter {
  const parts: Buffer[] = [];
  return {
    constant(values, shape, type = DataType.float) {
      const name = `constant${parts.length}`;
      const data = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
      parts.push(bytes(5, ...shape.map((size) => integer(1, size)), integer(2, type), bytes(8, name), bytes(9, data)));
      return name;
    },
    node(operator, inputs, attributes = {}, output = `value${parts.length}`) {
      const [name = "", domain = ""] = operator.split(":").reverse();
      const ends = [...inputs.map((input) => bytes(1, input)), bytes(2, output)];
      parts.push(bytes(1, ...ends, bytes(4, name), ...Object.entries(attributes).map(attribute), bytes(7, domain)));
      return output;
    },
    finish(inputs, output) {
      const matrix = bytes(2, bytes(1, bytes(2, "batch")), bytes(1, bytes(2, "length")));
      const ports = [...inputs.map((name) => port(11, name, DataType.int64, matrix)), port(12, output, DataType.float)];
      const operatorSets = [bytes(8, integer(2, 17)), bytes(8, bytes(1, "com.microsoft"), integer(2, 1))];
      return Buffer.concat([integer(1, 8), bytes(7, bytes(2, "graph"), ...parts, ...ports), ...operatorSets]);
    },
  };
}
