import type { FragmentTarget } from "../../content/index.ts";

const PLAIN_ID = /^[\p{L}\p{M}\p{N}_.=()/~{}-]{1,60}$/u;

/** A fragment as a note names it. Its words would stand outside the markers, so only a plain id is repeated. */
export const nameOf = ({ name }: FragmentTarget): string => (PLAIN_ID.test(name) ? `#${name}` : "#…");
