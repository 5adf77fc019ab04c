/** A typed array that grows. */
export class IntList {
  values = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  toArray(): Int32Array {
    return this.values.slice(0, this.length);
  }
}

/** Lists of numbers in two arrays: list `i` is `values[starts[i]..starts[i + 1])`. */
export interface Lists {
  starts: Int32Array;
  values: Int32Array;
}

export function listAt({ starts, values }: Lists, index: number): Int32Array {
  return values.subarray(starts[index], starts[index + 1]);
}

export function lengthAt({ starts }: Lists, index: number): number {
  return (starts[index + 1] as number) - (starts[index] as number);
}

/** For each value below `valueCount`, the lists that hold it: in order, and once for each time that they do. */
export function invert({ starts, values }: Lists, valueCount: number): Lists {
  const inverted = { starts: new Int32Array(valueCount + 1), values: new Int32Array(values.length) };
  const ends = inverted.starts;
  for (let at = 0; at < values.length; at++) (ends[values[at] as number] as number)++;
  for (let value = 1; value <= valueCount; value++) (ends[value] as number) += ends[value - 1] as number;
  for (let list = starts.length - 2; list >= 0; list--) {
    for (let at = (starts[list + 1] as number) - 1; at >= (starts[list] as number); at--) {
      inverted.values[--(ends[values[at] as number] as number)] = list;
    }
  }
  return inverted;
}
