// Describe elements with `h`; `render` changes only what differs, so focus and transitions survive.
// Text is only ever set as text: nothing here parses markup.

/** @typedef {{ tag: string, props: Record<string, any>, children: Array<Tree | string> }} Tree */
/** @typedef {Tree | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Array<Leaf | Leaf[]>} Child */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
/** @type {WeakMap<Node, Tree>} */
const described = new WeakMap();

/** A child that is absent keeps its place, so its siblings keep their elements. @param {Child[]} children */
function flatten(children) {
  return children.flat(2).map((child) => (typeof child === "number" ? String(child) : child || ""));
}

/**
 * A different `key` makes a new element, which restarts its animations.
 * @param {string} tag @param {Record<string, any>} [props] @param {...Child} children @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: flatten(children) };
}

/** @param {string} always @param {Record<string, unknown>} sometimes */
export function classes(always, sometimes) {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

/** @param {Element} parent @param {...Child} children */
export function render(parent, ...children) {
  const wanted = flatten(children);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && suits(old, child) ? old : create(parent, child);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Tree | string} child */
function suits(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  const was = described.get(node);
  return was?.tag === child.tag && was.props.key === child.props.key;
}

/** @param {Element} parent @param {Tree | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** `holds` names an element that something else fills. @param {HTMLElement} element @param {Tree} tree */
function update(element, tree) {
  const before = described.get(element)?.props ?? {};
  described.set(element, tree);
  const { holds } = tree.props;
  if (!holds) render(element, ...tree.children);
  else if (element.firstChild !== holds) element.replaceChildren(holds);
  for (const name in { ...before, ...tree.props }) {
    const value = tree.props[name];
    if (LIVE.has(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value !== before[name]) setProp(element, name, value, before[name]);
  }
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function setProp(element, name, value, old) {
  if (name === "key" || name === "holds") return;
  // A handler that happened to return false would cancel its event.
  if (name.startsWith("on"))
    Reflect.set(element, name, value ? (/** @type {Event} */ event) => void value(event) : null);
  // A default is where a field starts; changing it later could undo the player's choice.
  else if (name.startsWith("default")) old === undefined && Reflect.set(element, name, value);
  else if (name === "style") {
    for (const part in { ...old, ...value }) {
      if (value?.[part] !== old?.[part]) element.style.setProperty(part, value?.[part] ?? null);
    }
  } else if (typeof value === "boolean" && name.startsWith("aria-"))
    element.setAttribute(name, String(value));
  else if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** @param {string} className */
export function newElement(className) {
  return Object.assign(document.createElement("div"), { className });
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} href */
export function loadStyle(href) {
  const loading =
    styles.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      );
    });
  styles.set(href, loading);
  return loading;
}
