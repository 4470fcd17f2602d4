import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./hosts.js";

const [SITE, FIREFOX] = ["site.spec.js", "firefox.spec.js"];

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  // A test that passes only when tried again is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // Generous, since only a failing test waits them out.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: chromiumOptions(), screenshot: "only-on-failure" },
  // The harness takes the transport from the project's name.
  projects: [
    { name: "server", testIgnore: [SITE, FIREFOX] },
    { name: "worker", testIgnore: FIREFOX },
    { name: "firefox", testMatch: FIREFOX },
  ],
});
