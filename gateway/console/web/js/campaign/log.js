// A campaign's entries as they arrive, each checked before it is shown.
import {follow} from './stream.js';
import {Proof, parseRecord} from './proof.js';

/** @typedef {{nonce: string, expectedCommitment?: string}} Seed */

/** How many entries before the last checked header are read again. Earlier ones were checked on another visit. */
const ENTRIES_REREAD = 100;

/**
 * It fires `entry` for one that is new, or newly revealed, undone or followed up; `request` with a roll request that an entry
 * has changed; `restart`; and `end` when the feed is refused for good.
 */
export class Log extends EventTarget {
  /** @type {Map<number, api.campaign.Entry>} */
  entries = new Map();
  /** @type {Proof | undefined} */
  proof;
  /** @type {Map<number, Seed & {hash: string}>} The nonce and the commitment of each roll made from this page. */
  #ownRolls = new Map();
  #following = new AbortController();

  /** @param {import('./backend.js').CampaignBackend} backend */
  constructor(backend) {
    super();
    this.backend = backend;
  }

  /**
   * Reads up to the entry with this number, and then goes on listening.
   * @param {number} length
   * @param {boolean} [whole]
   * @returns {Promise<void>}
   */
  start(length, whole = false) {
    this.stop();
    this.#following = new AbortController();
    const {signal} = this.#following;
    const {campaignId, token} = this.backend;
    const proof = new Proof(campaignId, length);
    proof.fault ??= this.proof?.fault;
    this.proof = proof;
    this.entries.clear();
    const first = whole ? 0 : Math.max(0, Math.min(length, proof.remembered?.sequence ?? 0) - ENTRIES_REREAD);
    return new Promise((resolve, reject) => {
      /** @param {Answer<'campaign.WatchEntries'>} event */
      const onEvent = ({entry, revealedEntry, rollRequest}) => {
        const arrived = this.entries.has(revealedEntry?.sequence) ? [entry, revealedEntry] : [entry];
        for (const each of arrived) this.#add(proof, each);
        if (entry.sequence === length) resolve();
        if (entry.sequence <= length) return;
        for (const detail of [...arrived, ...this.#markEarlier(entry)]) this.dispatchEvent(new CustomEvent('entry', {detail}));
        if (rollRequest) this.dispatchEvent(new CustomEvent('request', {detail: rollRequest}));
        this.backend.reloadAfter(entry);
      };
      const request = () => ({campaignId, afterSequence: proof.last?.sequence ?? first, withRecords: true});
      follow(request, onEvent, {token, signal}).catch((error) => {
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

  /** @type {(proof: Proof, entry: api.campaign.Entry) => void} */
  #add(proof, entry) {
    proof.check(entry);
    this.entries.set(entry.sequence, entry);
    this.#checkOwnRoll(entry.sequence);
  }

  /**
   * Notes on earlier entries that a new one undoes or follows them, and returns them.
   * @type {(entry: api.campaign.Entry) => api.campaign.Entry[]}
   */
  #markEarlier({sequence, change, follows}) {
    const mark = follows ? {followedBy: sequence} : {undoneBy: sequence};
    return (change?.entriesUndone?.sequences ?? [follows]).flatMap((number) => {
      const earlier = this.entries.get(number);
      if (!earlier) return [];
      const marked = {...earlier, ...mark};
      this.entries.set(number, marked);
      return [marked];
    });
  }

  /**
   * Has the log check that a roll used the commitment and the nonce that this page sent.
   * @type {(entry: api.campaign.Entry, seed: Seed) => void}
   */
  expect({sequence, hash}, seed) {
    this.#ownRolls.set(sequence, {...seed, hash});
    this.#checkOwnRoll(sequence);
  }

  /** @param {number} sequence */
  #checkOwnRoll(sequence) {
    const entry = this.entries.get(sequence);
    const sent = this.#ownRolls.get(sequence);
    if (!entry || !sent || this.proof?.fault) return;
    const {header, body} = parseRecord(entry);
    if (entry.hash === sent.hash && header.commitment === sent.expectedCommitment && (entry.hidden || body.nonce === sent.nonce)) return;
    this.proof?.fail(sequence, 'promise');
    this.dispatchEvent(new CustomEvent('entry', {detail: entry}));
  }
}
