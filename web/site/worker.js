// Answers one request at a time, off the page's thread. A crash reaches the page as an error event.

import { initSync, respond } from "chomp-solver";

import { beginWork } from "./host.js";

/** @import { Job } from "./pool.js" */

addEventListener("message", (/** @type {MessageEvent<Job>} */ { data }) => {
  const { module, path, body, seconds, mebibytes } = data;
  // After the first call, this gives the same instance.
  const { memory } = initSync({ module });
  beginWork();
  const reply = respond(path, body, seconds, mebibytes, Math.floor(Math.random() * 2 ** 32));
  const { status, json } = reply;
  reply.free();
  postMessage({ status, json, bytes: memory.buffer.byteLength });
});

addEventListener("messageerror", () => {
  throw new Error("the request did not reach the worker");
});
