import type { Element } from "./tree.ts";

let readerCount = 0;

/** Reads something from the class attribute, once for all the elements of a page that have the same one. */
export function classReader<Fact>(read: (className: string) => Fact): (element: Element) => Fact {
  const place = readerCount++;
  const withoutClass = read("");
  return ({ className, classFacts }) => {
    if (className === "") return withoutClass;
    classFacts[place] ??= read(className);
    return classFacts[place] as Fact;
  };
}

export function classTest(pattern: RegExp): (element: Element) => boolean {
  return classReader((className) => pattern.test(className));
}
