/**
 * Boosted decision trees as they are stored. Each tree is in preorder: a split is its column and threshold followed by
 * the subtrees for "at most" and "above", and a leaf is -1 and its value.
 */
export type StoredForest = number[][];

/** The same laid out for speed. The two children of a split are adjacent, and a leaf leads back to itself. */
export interface Forest {
  /** Padded with empty trees to a multiple of `LANES`. */
  roots: Int32Array;
  /** A node's first child and the column that it tests, in one number. */
  links: Int32Array;
  /** Infinite for a leaf. */
  thresholds: Float32Array;
  leafValues: Float32Array;
}

/** Each step down a tree waits for the one before, so walking several trees at once keeps the processor busy. */
const LANES = 4;
/**
 * Half of all blocks are plainly boilerplate after a few trees. At the learning rates of training, fewer than one likely
 * block in a thousand has log-odds that ever fall below this line.
 */
const GIVE_UP = { start: -0.9, perTree: -0.06, floor: -4 };
const COLUMN_BITS = 10;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
const EMPTY_TREE = [-1, 0];

export function loadForest(stored: StoredForest): Forest {
  const trees = stored.concat(new Array((LANES - (stored.length % LANES)) % LANES).fill(EMPTY_TREE));
  const size = trees.reduce((sum, tree) => sum + tree.length / 2, 0);
  const forest: Forest = {
    roots: new Int32Array(trees.length),
    links: new Int32Array(size),
    thresholds: new Float32Array(size).fill(Number.POSITIVE_INFINITY),
    leafValues: new Float32Array(size),
  };
  let free = 0;
  trees.forEach((tree, i) => {
    forest.roots[i] = free;
    const pending = [free++];
    for (let at = 0; at < tree.length; at += 2) {
      const node = pending.pop() as number;
      const column = tree[at] as number;
      if (column === -1) {
        forest.links[node] = node << COLUMN_BITS;
        forest.leafValues[node] = tree[at + 1] as number;
        continue;
      }
      forest.links[node] = (free << COLUMN_BITS) | column;
      forest.thresholds[node] = tree[at + 1] as number;
      pending.push(free + 1, free);
      free += 2;
    }
  });
  return forest;
}

function stepDown(
  links: Int32Array,
  thresholds: Float32Array,
  rows: Float32Array,
  offset: number,
  node: number,
): number {
  const link = links[node] as number;
  return (link >> COLUMN_BITS) + +((rows[offset + (link & COLUMN_MASK)] as number) > (thresholds[node] as number));
}

/** The probability that the forest gives to the row that starts at `offset`. */
export function predict({ roots, links, thresholds, leafValues }: Forest, rows: Float32Array, offset: number): number {
  let logOdds = 0;
  for (let tree = 0; tree < roots.length; tree += LANES) {
    let a = roots[tree] as number;
    let b = roots[tree + 1] as number;
    let c = roots[tree + 2] as number;
    let d = roots[tree + 3] as number;
    // Children come after their parents, so the sum stops growing when all four are at leaves.
    for (let before = -1; before !== a + b + c + d; ) {
      before = a + b + c + d;
      a = stepDown(links, thresholds, rows, offset, a);
      b = stepDown(links, thresholds, rows, offset, b);
      c = stepDown(links, thresholds, rows, offset, c);
      d = stepDown(links, thresholds, rows, offset, d);
    }
    logOdds +=
      (leafValues[a] as number) + (leafValues[b] as number) + (leafValues[c] as number) + (leafValues[d] as number);
    if (logOdds < Math.max(GIVE_UP.floor, GIVE_UP.start + GIVE_UP.perTree * (tree + LANES))) return 0;
  }
  return 1 / (1 + Math.exp(-logOdds));
}
