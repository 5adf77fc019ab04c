export { createWebTools } from "@webtools/core";
export { type Command, type CommandContext, webTools } from "./commands.ts";
export { type AnswerOptions, answerQuestion, type TextModel } from "./loop.ts";
export type { Step } from "./prompt.ts";
