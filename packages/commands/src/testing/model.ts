import { vi } from "vitest";

/** A text model that gives these replies in turn. A reply may be a function of the prompt. */
export function scripted(...replies) {
  return vi.fn(async ({ prompt }) => {
    const reply = replies.shift();
    return typeof reply === "function" ? reply(prompt) : reply;
  });
}
