import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    // The generator takes seconds to load, so files share a worker's modules.
    isolate: false,
    maxWorkers: "100%",
    // Many tests build a whole site. These limits catch a hang; speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
