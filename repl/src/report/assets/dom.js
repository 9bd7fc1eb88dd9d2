// Making elements. Words only ever become text nodes, so nothing that a user wrote is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Replaces an element's content, leaving out the children that are absent.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
function fill(element, children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {Child[]} children
 */
function html(tag, classes, ...children) {
  return fill(Object.assign(document.createElement(tag), { className: classes }), children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return fill(element, children);
}

/**
 * An element that the template is known to have.
 * @param {string} id
 */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Prose in which backticks enclose ids.
 * @param {string} text
 * @returns {Child[]}
 */
function prose(text) {
  return text.split("`").map((words, index) => (index % 2 ? html("code", "", words) : words));
}

/**
 * The class of something that this step may have changed.
 * @param {unknown} now
 * @param {unknown} before
 */
function changed(now, before) {
  return JSON.stringify(now) === JSON.stringify(before) ? "" : "changed";
}

/** @param {number} change */
function signed(change) {
  return change > 0 ? `+${change}` : `−${-change}`;
}
