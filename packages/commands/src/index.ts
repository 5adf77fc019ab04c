export { createWebTools } from "@webtools/core";
export { type Command, webTools } from "./commands.ts";
export { answerQuestion, type TextModel } from "./loop.ts";
export type { Step } from "./prompt.ts";
