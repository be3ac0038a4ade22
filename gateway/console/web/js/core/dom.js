// Builds elements. Strings become text nodes, never markup.

/**
 * An `on…` attribute is a listener, and `--name` a custom property for the style sheets.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Content[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  populate(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @type {<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes, children: Content[]) => E} */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || (value === false && !name.startsWith('aria-'))) continue;
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), /** @type {EventListener} */ (value));
    else if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @type {(content: Content) => (Node | string)[]} */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (content === undefined || content === null || content === false) return [];
  return [content instanceof Node ? content : String(content)];
}

/**
 * Replaces an element's content. The keyboard's focus passes to the new element with the same
 * `data-key`, or else stays on the parent, so that nobody is sent back to the top of the page.
 * @param {HTMLElement} parent
 * @param {Content[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const inside = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...nodes(children));
  if (!inside) return;
  const refocused = focusKey(parent, focused?.getAttribute('data-key') ?? '');
  if (refocused) {
    keepCaret(focused, document.activeElement);
    return;
  }
  parent.tabIndex = -1;
  parent.focus({preventScroll: true});
}

/** @type {(from: Element | null, to: Element | null) => void} */
function keepCaret(from, to) {
  if (!(from instanceof HTMLInputElement && to instanceof HTMLInputElement) || to.selectionStart === null) return;
  to.setSelectionRange(from.selectionStart, from.selectionEnd);
}

/** @type {(parent: Element, key: string) => boolean} */
export function focusKey(parent, key) {
  const target = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (target instanceof HTMLElement) target.focus({preventScroll: true});
  return target !== null && target === document.activeElement;
}

/** @type {(label: Content, onclick: (event: Event) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) => h('button', {type: 'button', onclick, ...attributes}, label);

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let lastId = 0;

/** An id that ties a label or a description to its control. */
export function newId() {
  lastId++;
  return `id${lastId}`;
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  byId('announcer').replaceChildren(h('p', {}, text));
}

/**
 * Copies what a field holds. Resolves to whether the browser allowed it.
 * @type {(field: HTMLInputElement | HTMLTextAreaElement) => Promise<boolean>}
 */
export async function copyFrom(field) {
  field.select();
  // A plain HTTP page has no navigator.clipboard.
  return await navigator.clipboard?.writeText(field.value).then(() => true, () => false) || document.execCommand('copy');
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  h('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
