/** What a PDF thread runs. The build puts the thread's bundled code here (see `build/inline-threads.ts`). */
export const script: URL | string = new URL("./pdf.thread.ts", import.meta.url);
