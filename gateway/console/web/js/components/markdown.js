// Draws the little Markdown that a recap uses: headings, lists, quotes, emphasis and escapes. Nothing in it becomes markup.
import {h} from '../core/dom.js';

const INLINE = /\\([!-/:-@[-`{-~])|&#(\d+);|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|\\$|[^]/g;
const LINE = /^(#+ |[-*] |> ?| {2,})?(.*)$/;

/** @type {(text: string) => Content} */
function inline(text) {
  return [...text.matchAll(INLINE)].map(([whole, escaped, code, strong, emphasized]) => {
    if (strong) return h('strong', {}, inline(strong));
    if (emphasized) return h('em', {}, inline(emphasized));
    if (code) return String.fromCodePoint(Number(code));
    return escaped ?? (whole === '\\' ? '' : whole);
  });
}

/** @type {(text: string) => HTMLElement[]} */
export function markdown(text) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  /** @type {(tag: 'ul' | 'blockquote') => HTMLElement} */
  const container = (tag) => {
    if (blocks.at(-1)?.localName !== tag) blocks.push(h(tag));
    return blocks[blocks.length - 1];
  };
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const [, mark = '', rest = line] = LINE.exec(line) ?? [];
    const content = inline(rest);
    if (mark.startsWith('#')) blocks.push(h(mark === '# ' ? 'h3' : 'h4', {}, content));
    else if (mark.startsWith('>')) container('blockquote').append(h('p', {}, content));
    else if (mark.startsWith(' ')) (blocks.at(-1)?.lastElementChild ?? container('ul')).append(h('div', {}, content));
    else if (mark) container('ul').append(h('li', {}, content));
    else blocks.push(h('p', {}, content));
  }
  for (const block of blocks) block.normalize();
  return blocks;
}
