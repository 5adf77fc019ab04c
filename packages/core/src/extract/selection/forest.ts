/**
 * Boosted decision trees as they are stored. Each tree is in preorder: a split is its column and threshold followed by
 * the subtrees for "at most" and "above", and a leaf is -1 and its value.
 */
export type StoredForest = number[][];

/** The same laid out for speed. The two children of a split are adjacent. */
export interface Forest {
  roots: Int32Array;
  /** Negative for a leaf. */
  columns: Int16Array;
  /** A split's threshold or a leaf's value. */
  values: Float32Array;
  firstChild: Int32Array;
}

/** Most blocks are plainly furniture after a few trees, and the rest would only make that plainer. */
const EARLY_EXIT = { afterTrees: 16, belowLogOdds: -4.5 };

export function loadForest(trees: StoredForest): Forest {
  const size = trees.reduce((sum, tree) => sum + tree.length / 2, 0);
  const forest: Forest = {
    roots: new Int32Array(trees.length),
    columns: new Int16Array(size),
    values: new Float32Array(size),
    firstChild: new Int32Array(size),
  };
  let free = 0;
  trees.forEach((tree, i) => {
    forest.roots[i] = free;
    const pending = [free++];
    for (let at = 0; at < tree.length; at += 2) {
      const node = pending.pop() as number;
      forest.columns[node] = tree[at] as number;
      forest.values[node] = tree[at + 1] as number;
      if (tree[at] === -1) continue;
      forest.firstChild[node] = free;
      pending.push(free + 1, free);
      free += 2;
    }
  });
  return forest;
}

/** The probability that the forest gives to the row that starts at `offset`. */
export function predict({ roots, columns, values, firstChild }: Forest, rows: Float32Array, offset: number): number {
  let logOdds = 0;
  for (let tree = 0; tree < roots.length; tree++) {
    let node = roots[tree] as number;
    for (let column = columns[node] as number; column >= 0; column = columns[node] as number) {
      node = (firstChild[node] as number) + +((rows[offset + column] as number) > (values[node] as number));
    }
    logOdds += values[node] as number;
    if (tree >= EARLY_EXIT.afterTrees && logOdds < EARLY_EXIT.belowLogOdds) break;
  }
  return 1 / (1 + Math.exp(-logOdds));
}
