// Starts the page on a static host, and has the browser keep it for visits with no network.

import "../page/main.js";
import { trusted } from "./trusted.js";

// For the tests and the benchmark, which ask the solver without drawing its answers.
export * from "../page/api.js";

// A browser may refuse, as it does over plain HTTP. The page then works while it stays open.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register(trusted("chomp-offline", "offline.js")).catch(() => {});
}
