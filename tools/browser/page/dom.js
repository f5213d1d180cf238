// Finds the parts of the page.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * The elements that have a `data-` attribute, each with its value.
 * @param {string} name
 * @param {ParentNode} within
 * @returns {[Element, string][]}
 */
export function marked(name, within = document) {
  const found = [...within.querySelectorAll(`[data-${name}]`)];
  return found.map((part) => [part, part.getAttribute(`data-${name}`) ?? ""]);
}
