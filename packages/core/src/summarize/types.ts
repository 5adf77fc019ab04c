/** A language model. */
export interface Model {
  /** The model's reply to one prompt. It should stop when `signal` aborts. */
  generate(request: {
    system: string;
    prompt: string;
    signal: AbortSignal;
    /**
     * Set when the reply must be JSON: the JSON Schema of an object, for the provider's structured output. The prompt
     * states it too, so a model may ignore it.
     */
    schema?: Record<string, unknown>;
  }): Promise<string>;
}
