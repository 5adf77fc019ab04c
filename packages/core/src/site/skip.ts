/** Why an address was left alone. */
export type SkipReason =
  /** robots.txt disallows it. */
  | "robots"
  /** It is on another site, or redirects to one. */
  | "off_site"
  /** It is outside `include`, or in `exclude`. */
  | "excluded"
  /** It spells the address of another page, or has the same content. */
  | "duplicate"
  /** It goes on with a calendar, a pager, a path or a set of filters that has stopped bringing anything new. */
  | "trap"
  /** It is an image, a script, a video or an archive. */
  | "file"
  /** Asking for it may delete something, or end the login. */
  | "action"
  /** It is an edit form, a history or the like. */
  | "not_content"
  /** It is further from a start than `maxDepth`. */
  | "depth"
  /** It was still waiting when `maxPages` was reached. */
  | "limit";
