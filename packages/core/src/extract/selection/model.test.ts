import { expect, test } from "vitest";
import { fingerprintOf, probeFeatures } from "../testing/fingerprint.ts";
import { ROW_WIDTH } from "./features.ts";
import { featureFingerprint, weights } from "./weights.generated.ts";

const features = probeFeatures();

test("the weights were trained on today's features", () => {
  const advice = "The model's features have changed. Retrain it with `./run bench extraction train`";
  expect(fingerprintOf(features), advice).toBe(featureFingerprint);
});

test("the probe pages give each feature values of its own, so that no swap or change goes unseen", () => {
  const columns = features.map((values) => values.join());
  const copies = [...columns.keys()].filter((column) => columns.indexOf(columns[column]) !== column);
  const constants = [...features.keys()].filter((column) => new Set(features[column]).size === 1);
  expect({ copies, constants }).toEqual({ copies: [], constants: [] });
});

test("the features fit in a row", () => {
  expect(features.length).toBeLessThanOrEqual(ROW_WIDTH);
});

test("the weights are under 300 KB", () => {
  expect(weights.length).toBeLessThan(300_000);
});
