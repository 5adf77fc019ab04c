export { createWebTools } from "@webtools/core";
