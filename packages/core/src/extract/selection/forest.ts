/**
 * Boosted decision trees as they are stored. Each tree is in preorder: a split is its column and threshold followed by
 * the subtrees for "at most" and "above", and a leaf is -1 and its value.
 */
export type StoredForest = number[][];

/**
 * The same laid out for speed, in arrays with an entry for each node. The two children of a split are adjacent, and a
 * leaf leads back to itself.
 */
export interface Forest {
  /** Padded with empty trees to a multiple of `TREES_AT_ONCE`. */
  roots: Int32Array;
  /** A node's first child and the column that it tests, in one number. */
  links: Int32Array;
  /** Infinite for a leaf. */
  thresholds: Float32Array;
  leafValues: Float32Array;
}

/** Each step down a tree waits for the one before, so walking several trees at once keeps the processor busy. */
const TREES_AT_ONCE = 8;
/**
 * Half of all blocks are plainly boilerplate after a few trees. At the learning rates of training, fewer than one likely
 * block in a thousand has log-odds that ever fall below this line.
 */
const EARLY_EXIT = { start: -0.9, perTree: -0.06, floor: -4 };
const COLUMN_BITS = 10;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
const LEAF = -1;
const EMPTY_TREE = [LEAF, 0];

export function loadForest(stored: StoredForest): Forest {
  const trees = [...stored];
  while (trees.length % TREES_AT_ONCE > 0) trees.push(EMPTY_TREE);
  const nodeCount = trees.reduce((sum, tree) => sum + tree.length / 2, 0);
  const forest: Forest = {
    roots: new Int32Array(trees.length),
    links: new Int32Array(nodeCount),
    thresholds: new Float32Array(nodeCount).fill(Number.POSITIVE_INFINITY),
    leafValues: new Float32Array(nodeCount),
  };
  let root = 0;
  for (const [i, tree] of trees.entries()) {
    forest.roots[i] = root;
    layOutTree(forest, tree, root);
    root += tree.length / 2;
  }
  return forest;
}

function layOutTree({ links, thresholds, leafValues }: Forest, tree: number[], root: number): void {
  const pending = [root];
  let nextFree = root + 1;
  for (let at = 0; at < tree.length; at += 2) {
    const node = pending.pop() as number;
    const column = tree[at] as number;
    const value = tree[at + 1] as number;
    if (column === LEAF) {
      links[node] = node << COLUMN_BITS;
      leafValues[node] = value;
    } else {
      links[node] = (nextFree << COLUMN_BITS) | column;
      thresholds[node] = value;
      pending.push(nextFree + 1, nextFree);
      nextFree += 2;
    }
  }
}

/** The probability that the forest gives to the row that starts at `offset`. */
export function predict({ roots, links, thresholds, leafValues }: Forest, rows: Float32Array, offset: number): number {
  let logOdds = 0;
  for (let tree = 0; tree < roots.length; tree += TREES_AT_ONCE) {
    let a = roots[tree] as number;
    let b = roots[tree + 1] as number;
    let c = roots[tree + 2] as number;
    let d = roots[tree + 3] as number;
    let e = roots[tree + 4] as number;
    let f = roots[tree + 5] as number;
    let g = roots[tree + 6] as number;
    let h = roots[tree + 7] as number;
    // Children come after their parents, so the sum stops growing when all are at leaves.
    let previousSum = -1;
    for (let sum = 0; sum !== previousSum; sum = a + b + c + d + e + f + g + h) {
      previousSum = sum;
      a = stepDown(links, thresholds, rows, offset, a);
      b = stepDown(links, thresholds, rows, offset, b);
      c = stepDown(links, thresholds, rows, offset, c);
      d = stepDown(links, thresholds, rows, offset, d);
      e = stepDown(links, thresholds, rows, offset, e);
      f = stepDown(links, thresholds, rows, offset, f);
      g = stepDown(links, thresholds, rows, offset, g);
      h = stepDown(links, thresholds, rows, offset, h);
    }
    logOdds += (leafValues[a] as number) + (leafValues[b] as number);
    logOdds += (leafValues[c] as number) + (leafValues[d] as number);
    if (isHopeless(logOdds, tree + TREES_AT_ONCE / 2)) return 0;
    logOdds += (leafValues[e] as number) + (leafValues[f] as number);
    logOdds += (leafValues[g] as number) + (leafValues[h] as number);
    if (isHopeless(logOdds, tree + TREES_AT_ONCE)) return 0;
  }
  return 1 / (1 + Math.exp(-logOdds));
}

function stepDown(
  links: Int32Array,
  thresholds: Float32Array,
  rows: Float32Array,
  offset: number,
  node: number,
): number {
  const link = links[node] as number;
  const firstChild = link >> COLUMN_BITS;
  // `| 0` spares each sum its check for overflow.
  const value = rows[(offset + (link & COLUMN_MASK)) | 0] as number;
  return (firstChild + +(value > (thresholds[node] as number))) | 0;
}

function isHopeless(logOdds: number, treesDone: number): boolean {
  return logOdds < EARLY_EXIT.floor || logOdds < EARLY_EXIT.start + EARLY_EXIT.perTree * treesDone;
}
