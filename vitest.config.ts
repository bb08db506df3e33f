import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    // Many tests build a whole site. These limits catch a hang; speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
