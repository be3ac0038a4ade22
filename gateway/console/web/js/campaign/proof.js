// Checks a log as it arrives: its chain, its commitments and its dice. docs/verifying.md gives the format.
import {load, save} from '../core/storage.js';
import {diceOf} from './entries.js';
import {hmac, sha256} from './sha256.js';

const FORMATS = [1, 2];

/** @typedef {Input<api.campaign.Header>} Header */

/**
 * Rolls dice again from a seed.
 * @type {(seed: string, sides: number[]) => number[]}
 */
function facesFrom(seed, sides) {
  /** @type {number[]} */
  let unread = [];
  let blocks = 0;
  return sides.map((n) => {
    for (;;) {
      if (unread.length === 0) {
        unread = [...hmac(seed, String(blocks))];
        blocks++;
      }
      const byte = unread.shift() ?? 0;
      if (byte < 256 - (256 % n)) return (byte % n) + 1;
    }
  });
}

/** @type {(dice: api.common.Die[]) => string} */
const diceText = (dice) => dice.map(({sides, face}) => `${face}/${sides}`).join();

/** @type {(text?: string) => object} */
function parseOrEmpty(text = '') {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * The stored form of an entry, which is what the hashes cover.
 * @type {(entry: api.campaign.Entry) => {header: Header, body: Input<api.campaign.Entry>}}
 */
export const parseRecord = ({record}) => ({header: parseOrEmpty(record?.header), body: parseOrEmpty(record?.body)});

/**
 * In format 2, what only some may read is in parts, whose hashes the body holds.
 * @type {(record: api.campaign.Record, body: Input<api.campaign.Entry>) => boolean}
 */
const partsMatch = ({parts = []}, {partHashes = []}) => parts.every(({salt, text}) => partHashes.includes(sha256(`${salt}:${text}`)));

/**
 * What is wrong with an entry taken alone. The dice on show must be those that were hashed.
 * @type {(entry: api.campaign.Entry, parsed: ReturnType<typeof parseRecord>) => string | undefined}
 */
function faultWithin(entry, {header, body}) {
  const {record} = entry;
  if (!record || sha256(record.header) !== entry.hash || header.sequence !== entry.sequence) return 'header';
  if (!FORMATS.includes(header.format ?? 0)) return 'format';
  if (entry.hidden) return header.visibility === 'VISIBILITY_PUBLIC' ? 'withheld' : undefined;
  if (sha256(`${record.salt}:${record.body}`) !== header.bodyHash) return 'body';
  if (!partsMatch(record, body)) return 'part';
  if (sha256(body.secret ?? '') !== header.commitment) return 'commitment';
  const dice = diceOf(body);
  if (diceText(dice) !== diceText(diceOf(entry)) || Boolean(body.tableDice) !== entry.tableDice) return 'body';
  if (body.tableDice) return undefined;
  const fair = dice.every(({sides}) => sides >= 1 && sides <= 256) &&
    facesFrom(`${body.secret}:${body.nonce ?? ''}`, dice.map(({sides}) => sides)).every((face, index) => face === dice[index].face);
  return fair ? undefined : 'dice';
}

export class Proof {
  /** @type {{sequence: number, kind: string} | undefined} The first thing that was found wrong. */
  fault;
  /** @type {(Head & {nextCommitment: string}) | undefined} */
  last;
  /** @type {Map<number, {hash: string, rolled: boolean}>} */
  checked = new Map();

  /**
   * @param {string} campaignId
   * @param {number} length How many entries the server says that the log has.
   */
  constructor(campaignId, length) {
    this.campaignId = campaignId;
    this.remembered = this.#loadHead();
    if (this.remembered && this.remembered.sequence > length) this.fault = {sequence: this.remembered.sequence, kind: 'cut'};
  }

  /** @returns {Head | undefined} */
  #loadHead() {
    return load(`head/${this.campaignId}`, (/** @type {Head} */ head) => Number.isInteger(head.sequence) && typeof head.hash === 'string');
  }

  /**
   * Checks the next entry, or an earlier one that comes again because it has been revealed.
   * @param {api.campaign.Entry} entry
   */
  check(entry) {
    const {sequence, hash} = entry;
    const parsed = parseRecord(entry);
    const {header} = parsed;
    const known = this.checked.get(sequence);
    const kind = faultWithin(entry, parsed) ?? (known ? known.hash !== hash && 'rewritten' : this.#faultBetween(entry, header));
    if (kind) this.fail(sequence, kind);
    this.checked.set(sequence, {hash, rolled: !entry.tableDice && diceOf(entry).length > 0});
    if (known) return;
    this.last = {sequence, hash, nextCommitment: header.nextCommitment ?? ''};
    // After a fault the stored header stays, since it is the evidence that the log was rewritten.
    if (!this.fault && sequence > (this.#loadHead()?.sequence ?? 0)) save(`head/${this.campaignId}`, {sequence, hash});
  }

  /** @type {(entry: api.campaign.Entry, header: Header) => string | undefined} */
  #faultBetween({sequence, hash}, header) {
    const {last, remembered} = this;
    if (header.campaignId !== this.campaignId) return 'header';
    if (last && (sequence !== last.sequence + 1 || header.previousHash !== last.hash)) return 'chain';
    if (last && header.commitment !== last.nextCommitment) return 'commitment';
    if (!last && sequence > (remembered?.sequence ?? 1)) return 'chain';
    return sequence === remembered?.sequence && hash !== remembered?.hash ? 'rewritten' : undefined;
  }

  /** @type {(sequence: number, kind: string) => void} */
  fail(sequence, kind) {
    this.fault ??= {sequence, kind};
  }
}
