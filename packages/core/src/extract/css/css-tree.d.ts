// These entries leave out the library's tables of CSS syntax, but have no types.
declare module "css-tree/parser" {
  export { parse as default } from "css-tree";
}
declare module "css-tree/tokenizer" {
  export { tokenize, tokenTypes } from "css-tree";
}
