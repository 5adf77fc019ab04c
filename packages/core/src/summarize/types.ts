/** A language model. */
export interface Model {
  /** The model's reply to one prompt. It should stop when `signal` aborts. */
  generate(request: { system: string; prompt: string; signal: AbortSignal }): Promise<string>;
}
