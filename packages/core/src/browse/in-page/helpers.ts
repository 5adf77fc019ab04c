import type { Watcher } from "../../chromium/index.ts";
import { takeClassChanges } from "./class-changes.ts";
import { createElementWriter } from "./element-lines.ts";
import { createDescriber, type Describer } from "./elements.ts";
import { createGrids } from "./grids.ts";
import { createLayoutReader } from "./layout.ts";
import { createLineWriter, type OutlineWriter } from "./lines.ts";
import { createNamer, type Namer } from "./names.ts";
import { trackPopups } from "./popups.ts";
import { createTextReader, type TextReader } from "./text.ts";
import { findWidgets, type Widgets } from "./widgets.ts";

/** What is sent along with the in-page functions that work on controls. */
export const controlHelpers = { createTextReader, createNamer, findWidgets };
export type ControlHelpers = typeof controlHelpers;

export const pickerHelpers = { ...controlHelpers, trackPopups };
export type PickerHelpers = typeof pickerHelpers;

export const outlineHelpers = {
  ...controlHelpers,
  createDescriber,
  createElementWriter,
  createGrids,
  createLayoutReader,
  createLineWriter,
  takeClassChanges,
};
export type OutlineHelpers = typeof outlineHelpers;

/** What the steps of one outline share. */
export interface OutlineParts {
  watcher: Watcher;
  reader: TextReader;
  namer: Namer;
  describer: Describer;
  widgets: Widgets;
  writer: OutlineWriter;
}
