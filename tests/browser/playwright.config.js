import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const candidates = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
if (!executablePath) throw new Error("put Chromium on PATH, or give its path in CHROMIUM");

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // Generous, since only a failing test waits them out.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
    screenshot: "only-on-failure",
  },
});
