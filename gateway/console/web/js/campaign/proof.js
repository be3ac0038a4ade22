// Checks a log as it arrives: its chain, its commitments and its dice. docs/campaigns.md gives the format.
import {load, save} from '../core/storage.js';
import {hmac, sha256} from './sha256.js';

const FORMAT = 1;

/**
 * The game, the call and the message in an Action or a Result.
 * @type {(wrapped: Message | undefined) => {game: string, call: string, message: Message} | undefined}
 */
export function unwrap(wrapped) {
  const [game, calls] = Object.entries(wrapped ?? {})[0] ?? [];
  const [name, message] = Object.entries(calls ?? {})[0] ?? [];
  return name ? {game, call: name[0].toUpperCase() + name.slice(1), message} : undefined;
}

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
      if (unread.length === 0) unread = [...hmac(seed, String(blocks++))];
      const byte = unread.shift() ?? 0;
      if (byte < 256 - (256 % n)) return (byte % n) + 1;
    }
  });
}

/** @type {(entry: Message) => Die[]} */
const diceOf = (entry) => unwrap(entry.result)?.message.report?.roll?.dice ?? [];

/** @type {(dice: Die[]) => string} */
const spelt = (dice) => dice.map(({sides, face}) => `${face}/${sides}`).join();

/** @type {(text: string) => Message} */
function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * What is wrong with an entry taken alone. The dice on show must be those that were hashed.
 * @type {(entry: Message, header: Message) => string | undefined}
 */
function faultWithin(entry, header) {
  const {record} = entry;
  if (sha256(record.header) !== entry.hash || header.sequence !== entry.sequence) return 'header';
  if (header.format !== FORMAT) return 'format';
  if (entry.hidden) return header.visibility === 'VISIBILITY_PUBLIC' ? 'withheld' : undefined;
  if (sha256(`${record.salt}:${record.body}`) !== header.bodyHash) return 'body';
  const body = parsed(record.body);
  if (sha256(body.secret ?? '') !== header.commitment) return 'commitment';
  const dice = diceOf(body);
  if (spelt(dice) !== spelt(diceOf(entry)) || Boolean(body.tableDice) !== entry.tableDice) return 'body';
  if (body.tableDice) return undefined;
  const sound = dice.every(({sides}) => sides >= 1 && sides <= 256) &&
    facesFrom(`${body.secret}:${body.nonce ?? ''}`, dice.map(({sides}) => sides)).every((face, index) => face === dice[index].face);
  return sound ? undefined : 'dice';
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
    this.remembered = this.#recall();
    if (this.remembered && this.remembered.sequence > length) this.fault = {sequence: this.remembered.sequence, kind: 'cut'};
  }

  /** @returns {Head | undefined} */
  #recall() {
    return load(`head/${this.campaignId}`, (head) => Number.isInteger(head.sequence) && typeof head.hash === 'string');
  }

  /**
   * Checks the next entry, or an earlier one that comes again because it has been revealed.
   * @param {Message} entry
   */
  check(entry) {
    const {sequence, hash} = entry;
    const header = parsed(entry.record.header);
    const known = this.checked.get(sequence);
    const kind = faultWithin(entry, header) ?? (known ? known.hash !== hash && 'rewritten' : this.#faultBetween(entry, header));
    if (kind) this.fail(sequence, kind);
    this.checked.set(sequence, {hash, rolled: !entry.tableDice && diceOf(entry).length > 0});
    if (known) return;
    this.last = {sequence, hash, nextCommitment: header.nextCommitment};
    // A header is the evidence against a rewritten log, so that such a log must never replace it.
    if (!this.fault && sequence > (this.#recall()?.sequence ?? 0)) save(`head/${this.campaignId}`, {sequence, hash});
  }

  /** @type {(entry: Message, header: Message) => string | undefined} */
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
