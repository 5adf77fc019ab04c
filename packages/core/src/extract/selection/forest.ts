/**
 * Boosted decision trees as they are stored. Each tree is in preorder: a split is its column and threshold followed by
 * the subtrees for "at most" and "above", and a leaf is -1 and its value.
 */
export type StoredForest = number[][];

/** The same in arrays with an entry for each node. A split's "at most" child follows it. */
export interface Forest {
  roots: Int32Array;
  /** The column that a split tests, or -1 for a leaf. */
  columns: Int32Array;
  /** A split's threshold, or a leaf's value. */
  values: Float32Array;
  /** A split's "above" child. */
  above: Int32Array;
}

/** How many trees are walked between two looks at whether a row is hopeless. */
const TREES_PER_STAGE = 4;
/**
 * Half of all blocks are plainly boilerplate after a few trees. At the learning rates of training, fewer than one likely
 * block in a thousand has log-odds that ever fall below this line.
 */
const EARLY_EXIT = { start: -0.9, perTree: -0.06, floor: -4 };
const LEAF = -1;

export function loadForest(trees: StoredForest): Forest {
  const size = trees.reduce((sum, tree) => sum + tree.length / 2, 0);
  const [columns, values, above] = [new Int32Array(size), new Float32Array(size), new Int32Array(size)];
  let count = 0;

  /** Copies the subtree whose root is next, and returns that root. */
  function copy(tree: number[], root: number): number {
    const node = count++;
    columns[node] = tree[2 * (node - root)] as number;
    values[node] = tree[2 * (node - root) + 1] as number;
    if (columns[node] === LEAF) return node;
    copy(tree, root);
    above[node] = copy(tree, root);
    return node;
  }

  return { roots: Int32Array.from(trees, (tree) => copy(tree, count)), columns, values, above };
}

/** Replaces each of `scores` that is at least `minScore` with the probability that the forest gives to its row. */
export function predict(forest: Forest, rows: Float32Array, scores: Float32Array, minScore: number): void {
  const width = rows.length / scores.length;
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) >= minScore) scores[i] = probabilityOf(forest, rows, i * width);
  }
}

function probabilityOf({ roots, columns, values, above }: Forest, rows: Float32Array, offset: number): number {
  let logOdds = 0;
  for (let done = 1; done <= roots.length; done++) {
    let node = roots[done - 1] as number;
    for (let column = columns[node] as number; column !== LEAF; column = columns[node] as number) {
      node = (rows[offset + column] as number) > (values[node] as number) ? (above[node] as number) : node + 1;
    }
    logOdds += values[node] as number;
    const endsStage = done % TREES_PER_STAGE === 0 || done === roots.length;
    if (endsStage && logOdds < Math.max(EARLY_EXIT.floor, EARLY_EXIT.start + EARLY_EXIT.perTree * done)) return 0;
  }
  return 1 / (1 + Math.exp(-logOdds));
}
