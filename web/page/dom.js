// Finding and making elements. Text only ever enters the page as text nodes, never as markup.

/**
 * The first match of `selector`, which the page is known to hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page lacks ${selector}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function shape(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {string} style
 */
export function button(label, press, style = "") {
  const made = element("button", { type: "button", class: style }, label);
  made.addEventListener("click", press);
  return made;
}

/**
 * The text in a form's field, or nothing if the field is disabled.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  const value = new FormData(form).get(name);
  return typeof value === "string" ? value : "";
}

/**
 * Of the parts that list their cases in `data-for`, shows those that list this one.
 * @param {ParentNode} within
 * @param {string} wanted
 */
export function showOnly(within, wanted) {
  for (const part of within.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-for~="${wanted}"]`));
  }
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
