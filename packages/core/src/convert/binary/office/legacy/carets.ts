// The records of these files have fixed sizes, so a `^` can only be written over a raised number's first character.
// The file is then read with and without them, and the two readings are merged.

const FIRST_CHARACTER = /[-−–+\d]/g;
const CARET = 0x5e;

/** One of the pieces of the file that hold a text. */
export interface StoredText {
  bytes: Buffer;
  charBytes: 1 | 2;
}

export interface Run {
  start: number;
  isRaised: boolean;
}

/** Changes `pieces` in place, and returns whether any of their text is raised. */
export function overwriteRaised(pieces: StoredText[], runs: Run[]): boolean {
  // Editors split one exponent into several runs.
  const raised = runs.filter(({ isRaised }, i) => isRaised && !runs[i - 1]?.isRaised);
  for (const { start } of raised) overwrite(pieces, start);
  return raised.length > 0;
}

function overwrite(pieces: StoredText[], position: number): void {
  let left = position;
  for (const { bytes, charBytes } of pieces) {
    const length = Math.floor(bytes.length / charBytes);
    if (left >= 0 && left < length) {
      const character = String.fromCharCode(bytes.readUIntLE(left * charBytes, charBytes));
      if (character.match(FIRST_CHARACTER)) bytes.writeUIntLE(CARET, left * charBytes, charBytes);
    }
    left -= length;
  }
}

/** Puts a `^` into each text that `reading` holds, wherever the same text of `overwritten` has one. */
export function mergeCarets(reading: object, overwritten: object): void {
  const inline: { text?: string } = reading;
  const { text: other = "" }: { text?: string } = overwritten;
  if (inline.text && inline.text !== other) {
    inline.text = inline.text.replace(FIRST_CHARACTER, (first, at) => (other[at] === "^" ? `^${first}` : first));
  }
  for (const [key, inner] of Object.entries(reading)) {
    if (typeof inner === "object" && inner) mergeCarets(inner, Reflect.get(overwritten, key) ?? {});
  }
}
