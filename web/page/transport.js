// Carries requests to `chomp serve`. web/build puts web/site/transport.js in this file's place.

/** @import { Carry, Details, Work } from "./api.js" */

/** @type {boolean} */
export const SOLVER_IS_IN_BROWSER = false;

/** @type {Details} */
export const UNREACHABLE = {
  message: "the server does not answer",
  hint: "check that `chomp serve` is still running",
};

/** A slow reply comes as lines of JSON, of which all but the last are progress. */
const LINES = "application/x-ndjson";

/** @type {Carry} */
export async function carry(route, body, signal, hear) {
  const headers = { "Content-Type": "application/json", Accept: `application/json, ${LINES}` };
  const response = await fetch(route, { method: "POST", headers, body, signal });
  if (response.headers.get("Content-Type") !== LINES || !response.body) {
    return { status: response.status, json: await response.text() };
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const news = /** @type {Work | Awaited<ReturnType<Carry>>} */ (JSON.parse(line));
      if ("status" in news) return news;
      hear(news);
    }
  }
  throw new Error("the reply was cut short");
}
