// A campaign's entries as they arrive, each checked before it is shown.
import {follow} from './stream.js';
import {Proof} from './proof.js';

/** How far before the header that it remembers the browser starts to read. What lies earlier was checked on another visit. */
const ENTRIES_REREAD = 100;

/** It fires `entry` for one that is new or newly revealed, `restart`, and `end` when the feed is refused for good. */
export class Log extends EventTarget {
  /** @type {Map<number, Message>} */
  entries = new Map();
  /** @type {Proof | undefined} */
  proof;
  /** @type {Map<number, Message>} The nonce and the commitment of each roll made from this page. */
  #promises = new Map();
  #following = new AbortController();

  /** @param {import('./table.js').CampaignTable} table */
  constructor(table) {
    super();
    this.table = table;
  }

  /**
   * Reads up to the entry with this number, and then goes on listening.
   * @param {number} length
   * @param {boolean} [whole]
   * @returns {Promise<void>}
   */
  start(length, whole = false) {
    this.stop();
    const {signal} = this.#following = new AbortController();
    const {campaignId, token} = this.table;
    const proof = new Proof(campaignId, length);
    proof.fault ??= this.proof?.fault;
    this.proof = proof;
    this.entries.clear();
    const first = whole ? 0 : Math.max(0, Math.min(length, proof.remembered?.sequence ?? 0) - ENTRIES_REREAD);
    return new Promise((resolve, reject) => {
      /** @param {Message} event */
      const onEvent = ({entry, revealedEntry}) => {
        const news = this.entries.has(revealedEntry?.sequence) ? [entry, revealedEntry] : [entry];
        for (const each of news) this.#take(proof, each);
        if (entry.sequence === length) resolve();
        if (entry.sequence <= length) return;
        for (const detail of news) this.dispatchEvent(new CustomEvent('entry', {detail}));
        this.table.heed(entry);
      };
      follow(() => ({campaignId, afterSequence: proof.last?.sequence ?? first, withRecords: true}), onEvent, {token, signal}).catch((error) => {
        reject(error);
        this.dispatchEvent(new CustomEvent('end', {detail: error}));
      });
    });
  }

  /** Reads and checks the log again, from its first entry. */
  async restart() {
    await this.start(this.proof?.last?.sequence ?? 1, true);
    this.dispatchEvent(new Event('restart'));
  }

  stop() {
    this.#following.abort();
  }

  /** @type {(proof: Proof, entry: Message) => void} */
  #take(proof, entry) {
    proof.check(entry);
    this.entries.set(entry.sequence, entry);
    this.#checkPromise(entry.sequence);
  }

  /**
   * Has the log hold the server to the commitment and the nonce of a roll.
   * @type {(entry: Message, promise: Message) => void}
   */
  expect({sequence, hash}, promise) {
    this.#promises.set(sequence, {...promise, hash});
    this.#checkPromise(sequence);
  }

  /** @param {number} sequence */
  #checkPromise(sequence) {
    const [entry, promise] = [this.entries.get(sequence), this.#promises.get(sequence)];
    if (!entry || !promise || this.proof?.fault) return;
    const kept = entry.hash === promise.hash && JSON.parse(entry.record.header).commitment === promise.expectedCommitment &&
      (entry.hidden || JSON.parse(entry.record.body).nonce === promise.nonce);
    if (kept) return;
    this.proof?.fail(sequence, 'promise');
    this.dispatchEvent(new CustomEvent('entry', {detail: entry}));
  }
}
