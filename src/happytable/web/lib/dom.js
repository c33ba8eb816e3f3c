// Describe elements with `h`; `render` changes only what differs, so focus and transitions survive.
// Text is only ever set as text: nothing here parses markup.

import { equal } from "./values.js";

/** @typedef {{ tag: string, props: Record<string, any>, children: Array<Tree | Part | string> }} Tree */
/** @typedef {{ view: (...inputs: any[]) => Tree, inputs: unknown[], edition: number }} Part */
/** @typedef {Tree | Part | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
const ONLY_TEXT = new Set(["option", "textarea"]);
const NOT_ATTRIBUTES = new Set(["key", "created", "unmanaged"]);
/** What each element was last drawn from. @type {WeakMap<Node, { tree: Tree, part: Part | null }>} */
const drawn = new WeakMap();
/** How many changes to each field are still on their way. @type {WeakMap<Element, number>} */
const changing = new WeakMap();
let edition = 0;
/** @typedef {(words: string) => Element | null} Annotate Makes an element to stand for a string, if it needs one. */
/** @type {Annotate | null} */
let annotate = null;
/** The words that each of those elements stands for. @type {WeakMap<Node, string>} */
const annotated = new WeakMap();

/** A child that is absent keeps its place, so its siblings keep their elements. @param {Child[]} children @param {Tree["children"]} flat */
function flatten(children, flat = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, flat);
    else flat.push(typeof child === "number" ? String(child) : child || "");
  }
  return flat;
}

/**
 * Props are attributes, but for these. A different `key` makes a new element, which restarts its animations.
 * `created` is called with a new element. An `unmanaged` element is filled by other code. `style` is an
 * object. `onclick` and the like are called with the event and the element.
 * @param {string} tag @param {Record<string, any>} [props] @param {...Child} children @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: flatten(children) };
}

/**
 * Stands for `view(...inputs)`, which is neither called nor compared while the inputs stay equal. So the view
 * may depend on nothing else, and a function among its inputs must be the same one each time.
 * @template {unknown[]} Inputs @param {(...inputs: Inputs) => Tree} view @param {Inputs} inputs @returns {Part}
 */
export function part(view, ...inputs) {
  return { view: /** @type {Part["view"]} */ (view), inputs, edition };
}

/** Call when something changes that any part may have read, such as a preference. */
export function outdateParts() {
  edition++;
}

/** For all text that is drawn from now on. @param {Annotate | null} chosen */
export function annotateWith(chosen) {
  if (chosen !== annotate) outdateParts();
  annotate = chosen;
}

/** Leaves a field as the player set it until their change has been answered. @param {Element} field @param {unknown} answer */
export async function keepUntil(field, answer) {
  changing.set(field, (changing.get(field) ?? 0) + 1);
  await answer;
  changing.set(field, (changing.get(field) ?? 1) - 1);
}

/** @param {string} always @param {Record<string, unknown>} sometimes */
export function classes(always, sometimes) {
  let all = always;
  for (const name in sometimes) if (sometimes[name]) all += ` ${name}`;
  return all;
}

/** @param {Element} parent @param {...Child} children */
export function render(parent, ...children) {
  fill(parent, flatten(children));
}

/** @param {Element} parent @param {Tree["children"]} children */
function fill(parent, children) {
  /** @type {ChildNode | null} */
  let old = parent.firstChild;
  for (const child of children) {
    const node = typeof child === "string" ? text(parent, old, child) : element(parent, old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = node.nextSibling;
  }
  while (old) {
    const surplus = old;
    old = old.nextSibling;
    surplus.remove();
  }
}

/** @param {Element} parent @param {ChildNode | null} old @param {string} words */
function text(parent, old, words) {
  if (annotate && words && !takesOnlyText(parent)) {
    const wrapper = old && annotated.get(old) === words ? old : annotate(words);
    if (wrapper) {
      annotated.set(wrapper, words);
      return wrapper;
    }
  }
  if (old?.nodeType !== Node.TEXT_NODE) return document.createTextNode(words);
  if (old.nodeValue !== words) old.nodeValue = words;
  return old;
}

/** It cannot hold elements, or is only for a screen reader. @param {Element} parent */
function takesOnlyText(parent) {
  const unseen = /\bunseen\b/.test(drawn.get(parent)?.tree.props.class ?? "");
  return unseen || parent.namespaceURI === SVG || ONLY_TEXT.has(parent.localName);
}

/** @param {Element} parent @param {ChildNode | null} old @param {Tree | Part} child @returns {ChildNode} */
function element(parent, old, child) {
  const was = old && drawn.get(old);
  const part = "view" in child ? child : null;
  if (old && part && equal(was?.part, part)) return old;
  const tree = "view" in child ? child.view(...child.inputs) : child;
  const kept = was && was.tree.tag === tree.tag && was.tree.props.key === tree.props.key;
  const node = /** @type {HTMLElement} */ (kept ? old : create(parent, tree.tag));
  drawn.set(node, { tree, part });
  if (!tree.props.unmanaged) fill(node, tree.children);
  const before = kept ? was.tree.props : {};
  for (const name in before) if (!(name in tree.props)) setProp(node, name, undefined, before[name]);
  for (const name in tree.props) setProp(node, name, tree.props[name], before[name]);
  if (!kept) tree.props.created?.(node);
  return node;
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {HTMLElement} node @param {string} name @param {any} value @param {any} old */
function setProp(node, name, value, old) {
  // The player can change these, so they are compared with the element and not with the last description.
  if (LIVE.has(name))
    changing.get(node) || Reflect.get(node, name) === value || Reflect.set(node, name, value);
  else if (value === old || NOT_ATTRIBUTES.has(name)) return;
  else if (name.startsWith("on")) old || document.addEventListener(name.slice(2), deliver, true);
  // A default is where a field starts; changing it later could undo the player's choice.
  else if (name.startsWith("default")) old === undefined && Reflect.set(node, name, value);
  else if (name === "style") {
    for (const property in { ...old, ...value }) {
      if (value?.[property] !== old?.[property]) node.style.setProperty(property, value?.[property] ?? null);
    }
  } else if (typeof value === "boolean" && name.startsWith("aria-")) node.setAttribute(name, String(value));
  else if (value === undefined || value === null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/** One listener of each type serves every element, so a new handler touches none. @param {Event} event */
function deliver(event) {
  for (const target of event.bubbles ? event.composedPath() : [event.target]) {
    drawn.get(/** @type {Node} */ (target))?.tree.props[`on${event.type}`]?.(event, target);
  }
}

/** Once it has been laid out. @param {Element} element */
export function bringIntoView(element) {
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}
