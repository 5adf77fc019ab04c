/** Ways in which a framework changes what the model sees, whatever its adapter does. */
export interface Differences {
  /** What the framework writes before the text of a failed call. */
  errorPrefix?: string;
  /** The framework runs the calls of one turn one after another. */
  serialCalls?: boolean;
  /** The framework rewrites schemas so that every field is required, and those that were optional may be null. */
  strictSchemas?: boolean;
  /** The description that the framework gives a field which has none. */
  fieldDescription?: (name: string) => string;
}
