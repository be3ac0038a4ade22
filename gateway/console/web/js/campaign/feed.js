// Shows the log, newest first, and keeps it up to date.
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {outcomeText} from './entries.js';
import {entryView} from './entryview.js';

/** @typedef {import('./entryview.js').FeedOptions} FeedOptions */
/** @typedef {api.campaign.Entry} Entry */

const BRIEF_LENGTH = 6;
const PAGE_LENGTH = 40;

/**
 * Puts each run of turn-keeping in one group, and any other entry in a group of its own.
 * @type {(entries: Entry[]) => Entry[][]}
 */
function groupTurnKeeping(entries) {
  /** @type {Entry[][]} */
  const groups = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && entry.kind === 'ENTRY_KIND_TURN_KEEPING' && last[0].kind === entry.kind) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** A list of entries. It keeps the element of each, so that drawing it again closes nothing that the reader has opened. */
export class EntryList {
  /** @type {WeakMap<Entry, HTMLElement>} */
  #views = new WeakMap();
  /** @type {Set<number>} The open groups, by their oldest entry. */
  #unfolded = new Set();

  /**
   * @param {import('./backend.js').CampaignBackend} backend
   * @param {FeedOptions} options
   */
  constructor(backend, options) {
    this.backend = backend;
    this.options = options;
    this.element = h('ol', {class: `feed ${options.detail}`, 'aria-label': say('log.title')});
  }

  /** @param {Entry[]} entries Newest first. */
  show(entries) {
    fill(this.element, groupTurnKeeping(entries).map((group) =>
      group[0].kind === 'ENTRY_KIND_TURN_KEEPING' ? this.#folded(group) : this.#view(group[0])));
  }

  /** @param {Entry} entry */
  #view(entry) {
    const view = this.#views.get(entry) ?? entryView(this.backend, entry, this.options);
    this.#views.set(entry, view);
    return view;
  }

  /** @type {(group: Entry[]) => HTMLElement} */
  #folded(group) {
    const oldest = group[group.length - 1].sequence;
    const standing = group.find(({undoneBy}) => !undoneBy);
    const ontoggle = () => section.open ? this.#unfolded.add(oldest) : this.#unfolded.delete(oldest);
    /** @type {HTMLDetailsElement} */
    const section = h('details', {open: this.#unfolded.has(oldest), ontoggle},
      h('summary', {'data-key': `turns:${oldest}`},
        h('span', {}, standing ? outcomeText(standing) : say('log.undone')),
        group.length > 1 && h('small', {}, `+${group.length - 1}`)),
      h('ol', {class: 'feed'}, group.map((entry) => this.#view(entry))));
    return h('li', {class: 'turn-keeping'}, section);
  }
}

/** @type {(backend: import('./backend.js').CampaignBackend, signal: AbortSignal, options: FeedOptions) => Content} */
export function feed(backend, signal, options) {
  const {log} = backend;
  const list = new EntryList(backend, options);
  const brief = options.detail === 'brief';
  let shown = brief ? BRIEF_LENGTH : PAGE_LENGTH;
  const draw = () => {
    list.show([...log.entries.values()].slice(-shown).reverse());
    earlier.hidden = brief || (shown >= log.entries.size && log.entries.has(1));
  };
  const earlier = button(say('log.earlier'), () => {
    shown += PAGE_LENGTH;
    return shown > log.entries.size && !log.entries.has(1) ? log.restart() : draw();
  }, {class: 'small'});
  for (const event of ['entry', 'restart']) log.addEventListener(event, draw, {signal});
  draw();
  return [list.element, h('div', {}, earlier)];
}
