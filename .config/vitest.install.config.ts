import { defineConfig } from "vitest/config";
import { common, INSTALL_TESTS } from "./vitest.config.ts";

export default defineConfig({ ...common, test: { ...common.test, include: [INSTALL_TESTS], maxWorkers: 2 } });
