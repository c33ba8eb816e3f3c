// Describe elements with `h`; `render` changes only what differs, so focus and transitions survive.
// Text is only ever set as text: nothing here parses markup.

import { equal } from "./values";

export type Tree = { tag: string; props: Record<string, any>; children: Array<Tree | Part | string> };
export type Part = { view: (...inputs: any[]) => Tree; inputs: unknown[]; generation: number };
export type Leaf = Tree | Part | string | number | false | null | undefined;
export type Child = Leaf | Children;
export type Children = Child[];

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
const ONLY_TEXT = new Set(["option", "textarea"]);
const NOT_ATTRIBUTES = new Set(["key", "created", "unmanaged"]);
/** What each element was last drawn from. */
const drawn: WeakMap<Node, { tree: Tree; part: Part | null }> = new WeakMap();
/** How many changes to each field are still on their way. */
const changing: WeakMap<Element, number> = new WeakMap();
let generation = 0;
/** Makes an element to stand for a string, if it needs one. */
export type Annotate = (words: string) => Element | null;
let annotate: Annotate | null = null;
/** The words that each of those elements stands for. */
const annotated: WeakMap<Node, string> = new WeakMap();

/** A child that is absent keeps its place, so its siblings keep their elements. */
function flatten(children: Child[], flat: Tree["children"] = []) {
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
 */
export function h(tag: string, props: Record<string, any> = {}, ...children: Child[]): Tree {
  return { tag, props, children: flatten(children) };
}

/**
 * Stands for `view(...inputs)`, which is neither called nor compared while the inputs stay equal. So the view
 * may depend on nothing else, and a function among its inputs must be the same one each time.
 */
export function part<Inputs extends unknown[]>(view: (...inputs: Inputs) => Tree, ...inputs: Inputs): Part {
  return { view: view as Part["view"], inputs, generation };
}

/** Call when something changes that any part may have read, such as a preference. */
export function outdateParts() {
  generation++;
}

/** For all text that is drawn from now on. */
export function annotateWith(chosen: Annotate | null) {
  if (chosen !== annotate) outdateParts();
  annotate = chosen;
}

/** Leaves a field as the player set it until their change has been answered. */
export async function keepUntil(field: Element, answer: unknown) {
  changing.set(field, (changing.get(field) ?? 0) + 1);
  await answer;
  changing.set(field, (changing.get(field) ?? 1) - 1);
}

export function classes(always: string, sometimes: Record<string, unknown>) {
  let all = always;
  for (const name in sometimes) if (sometimes[name]) all += ` ${name}`;
  return all;
}

export function render(parent: Element, ...children: Child[]) {
  fill(parent, flatten(children));
}

function fill(parent: Element, children: Tree["children"]) {
  let old: ChildNode | null = parent.firstChild;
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

function text(parent: Element, old: ChildNode | null, words: string) {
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

/** It cannot hold elements, or is only for a screen reader. */
function takesOnlyText(parent: Element) {
  const unseen = /\bunseen\b/.test(drawn.get(parent)?.tree.props.class ?? "");
  return unseen || parent.namespaceURI === SVG || ONLY_TEXT.has(parent.localName);
}

function element(parent: Element, old: ChildNode | null, child: Tree | Part): ChildNode {
  const was = old && drawn.get(old);
  const part = "view" in child ? child : null;
  if (old && part && equal(was?.part, part)) return old;
  const tree = "view" in child ? child.view(...child.inputs) : child;
  const kept = was && was.tree.tag === tree.tag && was.tree.props.key === tree.props.key;
  const node = (kept ? old : create(parent, tree.tag)) as HTMLElement;
  drawn.set(node, { tree, part });
  if (!tree.props.unmanaged) fill(node, tree.children);
  const before = kept ? was.tree.props : {};
  for (const name in before) if (!(name in tree.props)) setProp(node, name, undefined, before[name]);
  for (const name in tree.props) setProp(node, name, tree.props[name], before[name]);
  if (!kept) tree.props.created?.(node);
  return node;
}

function create(parent: Element, tag: string) {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function setProp(node: HTMLElement, name: string, value: any, old: any) {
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

/** One listener of each type serves every element, so a new handler touches none. */
function deliver(event: Event) {
  for (const target of event.bubbles ? event.composedPath() : [event.target]) {
    drawn.get(target as Node)?.tree.props[`on${event.type}`]?.(event, target);
  }
}

/** Once it has been laid out. */
export function bringIntoView(element: Element) {
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}
