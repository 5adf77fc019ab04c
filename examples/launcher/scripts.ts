// What the scripted model does in each example. The steps are fixed; every fact comes from a tool's result.
import type { Conversation, Reply, ToolCall } from "@webtools/conformance";
import { bestSentence } from "../shared/best-sentence.ts";

export type ModelScript = (conversation: Conversation) => Reply | Promise<Reply>;

/** Searches, reads the first hit, and cites it. */
export const research: ModelScript = async ({ prompt, results: [found, read] }) => {
  if (found === undefined) return [{ name: "web_search", input: { query: prompt } }];
  const url = firstUrl(found);
  if (!url) return `I found no source. ${found}`;
  if (read === undefined) return [{ name: "web_fetch", input: { url, query: prompt } }];
  return citedAnswer(read, prompt, url);
};

/** Speaks the text protocol of `@webtools/commands`: asks the person, searches, and reads the first hit. */
export const askFirst: ModelScript = async ({ prompt }) => {
  const question = /^QUESTION: (.*)/.exec(prompt)?.[1];
  const [reply, found, read] = prompt
    .split("\nOBSERVATION: ")
    .slice(1)
    .map((turn) => turn.replace(/\nACTION: .*$/, ""));
  if (reply === undefined) return "ACTION: ask Who is it for: an adult, a child or a dog? STOP_ACTION";
  if (found === undefined) return `ACTION: search ${question} STOP_ACTION`;
  const url = firstUrl(found);
  if (!url) return `ANSWER: I found no source. ${found}`;
  if (read === undefined) return `ACTION: scrape ${url} STOP_ACTION`;
  return `ANSWER: ${await citedAnswer(read, reply, url)}`;
};

/** Opens the task's URL, fills each field for which the task has a "Label: value", and sends the form. */
export const fillForm: ModelScript = ({ prompt, results }) => {
  const [form] = results;
  if (form === undefined) return browser({ action: "open", url: firstUrl(prompt) });
  const failure = results.find((result) => result.startsWith("Error"));
  if (failure) return `I could not finish. ${failure}`;

  const elements = Array.from(form.matchAll(/^(\w+) "(.+?)" \[ref=(\w+)\]/gm));
  const facts = new Map(Array.from(prompt.matchAll(/(\w[\w ]*): ([^;]+)/g), ([, label, value]) => [label, value]));
  const steps = elements.flatMap(([, role, label, target]): ToolCall["input"][] => {
    const text = facts.get(label);
    if (text === undefined) return label?.startsWith("Send") ? [{ action: "click", target }, { action: "read" }] : [];
    if (role === "checkbox") return [{ action: text === "yes" ? "check" : "uncheck", target }];
    return [{ action: role === "combobox" ? "select" : "type", target, text }];
  });
  const next = steps[results.length - 1];
  return next ? browser(next) : `The site says:\n${contentOf(results.at(-1) ?? "")}`;
};

const browser = (input: ToolCall["input"]): Reply => [{ name: "browser", input }];

const firstUrl = (text: string): string | undefined => /https?:\/\/\S*[\w/]/.exec(text)?.[0];

const contentOf = (result: string): string =>
  result.split(/\n?<\/?untrusted_content>\n?/)[1]?.replace(/^(?:(?:Title|URL): .*\n)+\n/, "") ?? "";

async function citedAnswer(result: string, query: string, url: string): Promise<string> {
  if (result.startsWith("Error")) return `I could not read ${url}. ${result}`;
  const best = await bestSentence([{ text: contentOf(result) }], query);
  return best ? `${best.text} [1]\n\n[1] ${url}` : `${url} does not say.`;
}
