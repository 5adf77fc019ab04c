import { createDescriber } from "./elements.ts";
import { createGrids } from "./grids.ts";
import { createLineWriter } from "./lines.ts";
import { createNamer } from "./names.ts";
import { createTextReader } from "./text.ts";
import { findWidgets } from "./widgets.ts";

/** What is sent along with the in-page functions that work on controls. */
export const controlHelpers = { createTextReader, createNamer, findWidgets };
export type ControlHelpers = typeof controlHelpers;

export const outlineHelpers = { ...controlHelpers, createDescriber, createGrids, createLineWriter };
export type OutlineHelpers = typeof outlineHelpers;
