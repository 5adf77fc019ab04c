import { defineConfig } from "vitest/config";
import usual, { INSTALL_TESTS } from "./vitest.config.ts";

export default defineConfig({ ...usual, test: { ...usual.test, include: [INSTALL_TESTS], exclude: [] } });
