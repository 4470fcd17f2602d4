// Carries requests to `chomp serve`. web/build puts web/site/transport.js in this file's place.

/** @import { Carry, Details } from "./api.js" */

/** @type {boolean} */
export const SOLVER_IS_IN_BROWSER = false;

/** @type {Details} */
export const UNREACHABLE = {
  message: "the server does not answer",
  hint: "check that `chomp serve` is still running",
};

/** @type {Carry} */
export async function carry(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(route, { method: "POST", headers, body, signal });
  return { status: response.status, json: await response.text() };
}
