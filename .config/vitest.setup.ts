import { afterAll, vi } from "vitest";

// Test files share their worker, so none may leave its variables or its clock to the next.
afterAll(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
