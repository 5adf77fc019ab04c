/** What a thread for binary formats runs. The build puts the thread's bundled code here (see `build/inline-threads.ts`). */
export const script: URL | string = new URL("./document.thread.ts", import.meta.url);
