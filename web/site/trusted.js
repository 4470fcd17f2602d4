// The content policy lets a worker start only from an address that is vouched for here.

/**
 * @typedef {{createScriptURL: (address: string) => string}} Policy
 * @typedef {{trustedTypes?: {createPolicy: (name: string, rules: Policy) => Policy}}} Browser
 */

/**
 * @param {"chomp-solver" | "chomp-offline"} name The browser accepts each of these just once.
 * @param {string} address
 */
export function trusted(name, address) {
  const { trustedTypes } = /** @type {Browser} */ (globalThis);
  const policy = trustedTypes?.createPolicy(name, { createScriptURL: () => address });
  return policy?.createScriptURL(address) ?? address;
}
