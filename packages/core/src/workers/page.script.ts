/** What a page thread runs. The build puts the thread's bundled code here (see `build/inline-threads.ts`). */
export const script: URL | string = new URL("./page.thread.ts", import.meta.url);
