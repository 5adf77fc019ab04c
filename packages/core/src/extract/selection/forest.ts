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
  roots: Int32Array;
  /** A node's first child and the column that it tests, in one number. */
  links: Int32Array;
  /** Infinite for a leaf. */
  thresholds: Float32Array;
  leafValues: Float32Array;
}

/**
 * Each step down a tree waits for the one before, so taking several rows down at once keeps the processor busy.
 * Neighbouring blocks are alike, and reach their leaves at about the same time.
 */
const ROWS_AT_ONCE = 8;
/** How many trees are walked between two looks for hopeless rows. */
const TREES_PER_STAGE = 4;
/**
 * Half of all blocks are plainly boilerplate after a few trees. At the learning rates of training, fewer than one likely
 * block in a thousand has log-odds that ever fall below this line.
 */
const EARLY_EXIT = { start: -0.9, perTree: -0.06, floor: -4 };
const COLUMN_BITS = 10;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
const LEAF = -1;

export function loadForest(trees: StoredForest): Forest {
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

/** The rows that are still being scored, with room for a last group that is not full. */
interface Batch {
  rows: Float32Array;
  /** Where each starts in `rows`. */
  offsets: Int32Array;
  logOdds: Float64Array;
}

/** Replaces each of `scores` that is at least `minScore` with the probability that the forest gives to its row. */
export function predict(forest: Forest, rows: Float32Array, scores: Float32Array, minScore: number): void {
  const width = rows.length / scores.length;
  const offsets = new Int32Array(scores.length + ROWS_AT_ONCE);
  const logOdds = new Float64Array(offsets.length);
  const batch: Batch = { rows, offsets, logOdds };
  let count = 0;
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) < minScore) continue;
    scores[i] = 0;
    offsets[count++] = i * width;
  }
  for (let from = 0; from < forest.roots.length && count > 0; from += TREES_PER_STAGE) {
    const to = Math.min(forest.roots.length, from + TREES_PER_STAGE);
    for (let group = 0; group < count; group += ROWS_AT_ONCE) walkTrees(forest, from, to, batch, group);
    count = dropHopeless(batch, count, to);
  }
  for (let i = 0; i < count; i++) scores[(offsets[i] as number) / width] = 1 / (1 + Math.exp(-(logOdds[i] as number)));
}

/** Adds what the trees from `from` up to `to` say to the log-odds of the eight rows from `group` on. */
function walkTrees(forest: Forest, from: number, to: number, { rows, offsets, logOdds }: Batch, group: number): void {
  const { roots, links, thresholds, leafValues } = forest;
  const rowA = offsets[group] as number;
  const rowB = offsets[group + 1] as number;
  const rowC = offsets[group + 2] as number;
  const rowD = offsets[group + 3] as number;
  const rowE = offsets[group + 4] as number;
  const rowF = offsets[group + 5] as number;
  const rowG = offsets[group + 6] as number;
  const rowH = offsets[group + 7] as number;
  for (let tree = from; tree < to; tree++) {
    let a = roots[tree] as number;
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    // Children come after their parents, so the sum stops growing when all are at leaves.
    let previousSum = -1;
    for (let sum = 0; sum !== previousSum; sum = (a + b + c + d + e + f + g + h) | 0) {
      previousSum = sum;
      a = stepDown(links, thresholds, rows, rowA, a);
      b = stepDown(links, thresholds, rows, rowB, b);
      c = stepDown(links, thresholds, rows, rowC, c);
      d = stepDown(links, thresholds, rows, rowD, d);
      e = stepDown(links, thresholds, rows, rowE, e);
      f = stepDown(links, thresholds, rows, rowF, f);
      g = stepDown(links, thresholds, rows, rowG, g);
      h = stepDown(links, thresholds, rows, rowH, h);
    }
    (logOdds[group] as number) += leafValues[a] as number;
    (logOdds[group + 1] as number) += leafValues[b] as number;
    (logOdds[group + 2] as number) += leafValues[c] as number;
    (logOdds[group + 3] as number) += leafValues[d] as number;
    (logOdds[group + 4] as number) += leafValues[e] as number;
    (logOdds[group + 5] as number) += leafValues[f] as number;
    (logOdds[group + 6] as number) += leafValues[g] as number;
    (logOdds[group + 7] as number) += leafValues[h] as number;
  }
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

/** Closes the gaps that such rows leave, and returns how many are left. */
function dropHopeless({ offsets, logOdds }: Batch, count: number, treesDone: number): number {
  const line = Math.max(EARLY_EXIT.floor, EARLY_EXIT.start + EARLY_EXIT.perTree * treesDone);
  let left = 0;
  for (let i = 0; i < count; i++) {
    if ((logOdds[i] as number) < line) continue;
    offsets[left] = offsets[i] as number;
    logOdds[left++] = logOdds[i] as number;
  }
  return left;
}
