/** A schema of any library that follows standardschema.dev, such as zod, Valibot or ArkType. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validation<Output> | Promise<Validation<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

export type Validation<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** The parts of a JSON Schema that are read here. The validator knows the rest. */
export interface JsonSchema {
  [keyword: string]: unknown;
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

export interface ReadAsResult<Value> {
  /** Valid under the schema. */
  value: Value;
  /** JSON Pointers, such as `/colour`, to the strings and numbers of `value` that are not on the page. */
  ungrounded: string[];
  /** The address after redirects. */
  url: string;
  /** What a reader should know, such as that the model saw only parts of a long page. */
  notes: string[];
}

/** The type of the values of a JSON Schema that is written as a literal. What it cannot tell is `unknown`. */
export type JsonSchemaValue<Schema> = Schema extends { enum: readonly (infer Choice)[] }
  ? Choice
  : Schema extends { type: infer Name }
    ? NamedType<Name extends readonly (infer Each)[] ? Each : Name, Schema>
    : unknown;

type NamedType<Name, Schema> = Name extends keyof TypesByName<Schema> ? TypesByName<Schema>[Name] : unknown;

interface TypesByName<Schema> {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: Schema extends { items: infer Item } ? JsonSchemaValue<Item>[] : unknown[];
  object: Schema extends { properties: infer Fields } ? ObjectOf<Fields, RequiredIn<Schema>> : Record<string, unknown>;
}

type RequiredIn<Schema> = Schema extends { required: readonly (infer Name)[] } ? Name : never;

type ObjectOf<Fields, Required> = {
  -readonly [Name in keyof Fields & Required]: JsonSchemaValue<Fields[Name]>;
} & { -readonly [Name in Exclude<keyof Fields, Required>]?: JsonSchemaValue<Fields[Name]> };
