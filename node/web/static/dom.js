// The only maker of nodes. It parses no markup, so what a peer wrote stays text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Content[]} content
 */
function filled(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) setAttribute(element, name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(content));
  return element;
}

/** The page's policy refuses a style as an attribute. @param {HTMLElement | SVGElement} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/** @param {Content} content @returns {Node[]} */
export function nodesOf(content) {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  if (content instanceof Node) return [content];
  return content || content === 0 ? [document.createTextNode(String(content))] : [];
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes | string} attributes or just the classes @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  return filled(document.createElement(tag), typeof attributes === "string" ? { class: attributes || undefined } : attributes, content);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Content[]} content */
export function svg(tag, attributes, ...content) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/**
 * Changes only what differs, so that focus, selection and scrolling outlast an update. Listeners are not carried over.
 * @param {Element} parent @param {Content} content
 */
export function patch(parent, content) {
  const wanted = nodesOf(content), had = [...parent.childNodes];
  had.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, i) => {
    const old = had[i];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if ((old instanceof HTMLElement || old instanceof SVGElement) && node instanceof Element) {
      for (const name of old.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) setAttribute(old, name, value);
      patch(old, [...node.childNodes]);
    } else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}
