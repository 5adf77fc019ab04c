import * as z from "zod";
import { hasMethod } from "../support/index.ts";

const isNames = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.every((name) => typeof name === "string"));

function isConverter(value: unknown): boolean {
  const { mediaTypes, extensions } = Object(value);
  const takesSomething = Boolean(mediaTypes ?? extensions) || hasMethod(value, "matches");
  return hasMethod(value, "convert") && takesSomething && isNames(mediaTypes) && isNames(extensions);
}

// Users' objects are checked and not copied, since their methods may need them.
export const convertersOption = z.array(
  z.custom(isConverter, "expected convert(), and a list of mediaTypes, a list of extensions or matches()"),
);

export const ocrOption = z.union(
  [
    z.literal(false),
    z.custom((value) => hasMethod(value, "recognize")),
    z.strictObject({
      language: z
        .string()
        .regex(/^[a-z_]{3,20}$/, 'expected one of Tesseract\'s codes, such as "deu"')
        .optional(),
    }),
  ],
  "expected false, { language }, or an engine with recognize()",
);
