import { decodeText, isBotChallenge } from "../content/index.ts";
import { extract } from "../extract/index.ts";
import { headerOf } from "./body.ts";
import type { HttpReply } from "./send.ts";

// A bot check is a small page, and a large one would hold the calling thread.
const MAX_CHALLENGE_TAGS = 1000;
const EXPLANATION_BYTES = 8 * 1024;
/** A shorter value is no secret, and hiding it would garble the text. */
const MIN_SECRET_CHARS = 6;

export function showsChallenge(body: Uint8Array): boolean {
  const html = decodeText(body, { isHtml: true });
  if (html.split("<", MAX_CHALLENGE_TAGS + 1).length > MAX_CHALLENGE_TAGS) return false;
  const { title, markdown } = extract(html, { view: "full" });
  return isBotChallenge({ html, title, text: markdown });
}

/** What an API says about its error, without the credentials that it may repeat. An HTML page seldom says anything. */
export function explanationOf(reply: HttpReply, sentHeaders: Record<string, string>): string {
  const contentType = headerOf(reply, "content-type");
  const isForPrograms = /json|xml|^text\/plain|^$/i.test(contentType) && !/html/i.test(contentType);
  if (!isForPrograms) return "";
  const text = decodeText(reply.body.subarray(0, EXPLANATION_BYTES), { contentType });
  if (/<(?:!doctype )?html|\0/i.test(text)) return "";
  return secretsIn(sentHeaders).reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}

function secretsIn(headers: Record<string, string>): string[] {
  const secrets = Object.entries(headers)
    .filter(([name]) => !/^(?:accept|if-|user-agent)/.test(name))
    .flatMap(([, value]) => [value, ...value.split(/[\s;=]/)]);
  const basic = /^basic (.*)/i.exec(headers.authorization ?? "")?.[1] ?? "";
  const login = Buffer.from(basic, "base64").toString();
  const password = login.slice(login.indexOf(":") + 1);
  return [...secrets, password].filter((secret) => secret.length >= MIN_SECRET_CHARS && !/^bearer$/i.test(secret));
}
