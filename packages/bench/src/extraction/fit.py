"""Fits boosted trees with LightGBM. Run by train.ts, which writes the examples and reads the trees.

Usage: fit.py JOB.json. The job names a file of float32 rows (features, then label, weight and fold) and lists, for
each forest to fit, the folds to leave out. The forests are printed as JSON in the layout that core's forest.ts loads.
"""

import json
import sys
from typing import Any

import lightgbm
import numpy


def flatten(node: dict[str, Any]) -> list[float]:
    """A tree in preorder, rounded to keep the weights small."""
    if "leaf_value" in node:
        return [-1, round(node["leaf_value"], 3)]
    split = [node["split_feature"], float(f"{node['threshold']:.4g}") if abs(node["threshold"]) > 1e-20 else 0]
    return split + flatten(node["left_child"]) + flatten(node["right_child"])


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        job = json.load(file)
    table = numpy.fromfile(job["examples"], dtype=numpy.float32).reshape(-1, job["columns"] + 3)
    labels, weights, folds = table[:, -3:].T.copy()
    parameters = {
        "objective": "cross_entropy",
        "max_bin": 63,
        "use_missing": False,
        "deterministic": True,
        "force_col_wise": True,
        "seed": 1,
        "verbose": -1,
        **job["parameters"],
    }
    everything = lightgbm.Dataset(table[:, :-3].copy(), labels, weight=weights, params=parameters, free_raw_data=False)
    forests = []
    for left_out in job["leaveOut"]:
        examples = everything.subset(numpy.flatnonzero(~numpy.isin(folds, left_out)).tolist())
        trees = lightgbm.train(parameters, examples).dump_model()["tree_info"]
        forests.append([flatten(tree["tree_structure"]) for tree in trees])
    json.dump(forests, sys.stdout)


if __name__ == "__main__":
    main()
