// The table of a campaign's member: sheets, rules and rolls go through the campaign service.
import {Refusal, call} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {compact, fieldsOf} from '../core/schema.js';
import {say} from '../core/words.js';
import {requestFor, rolls, takes} from '../page/calls.js';
import {fittings} from './fittings.js';
import {Log} from './log.js';
import {unwrap} from './proof.js';

const MOST_STALE_COMMITMENTS = 8;

/** @type {(game: string) => string} */
const gameEnum = (game) => `GAME_${game.toUpperCase()}`;

/** @type {(game: string, tableRules: Message[]) => RulesChoice} */
function lastChoice(game, tableRules) {
  const chosen = tableRules.filter((rules) => rules.game === gameEnum(game)).at(-1);
  const houseRules = chosen?.houseRules?.[game];
  return {pack: chosen?.pack, houseRules: houseRules && compact(`${game}.Rules`, houseRules)};
}

/**
 * Each kind of sheet: its game, its field in SheetState, and its message.
 * @returns {{game: string, field: string, type: string}[]}
 */
const sheetKinds = () => fieldsOf('campaign.SheetState')
  .flatMap((game) => fieldsOf(game.type).map(({name, type}) => ({game: game.name, field: name, type})));

/** @type {(type: string, state: Message) => Message} */
const sheetState = (type, state) =>
  Object.fromEntries(sheetKinds().filter((kind) => kind.type === type).map(({game, field}) => [game, {[field]: state}]));

/** @type {(sheet: any) => Sheet[]} A kind that a later release adds is left out. */
const readSheet = (sheet) => sheetKinds().filter(({game, field}) => sheet.state[game]?.[field])
  .map(({game, field, type}) => ({...sheet, type, state: compact(type, sheet.state[game][field])}));

/**
 * Besides a table's events, it fires `campaign` when its settings or its members change.
 * @implements {Table}
 */
export class CampaignTable extends EventTarget {
  /** @type {Message} */
  campaign = {};
  /** @type {Message[]} */
  members = [];
  /** How the next roll is logged. */
  nextRoll = {visibility: 'VISIBILITY_PUBLIC', label: ''};
  /** @type {Sheet[]} */
  #sheets = [];
  /** Reloads run one after another, so that an older answer never replaces a newer one. */
  #reloading = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {Message} member
   */
  constructor(seat, member) {
    super();
    this.id = member.id;
    this.member = member;
    this.token = seat.token;
    this.campaignId = seat.campaignId;
    this.isGM = this.setsRules = member.role === 'ROLE_GM';
    this.log = new Log(this);
  }

  /** @type {(name: string, request?: Message, options?: CallOptions) => Promise<Message>} */
  call(name, request = {}, options = {}) {
    return call(`campaign.${name}`, {campaignId: this.campaignId, ...request}, {token: this.token, ...options});
  }

  async open() {
    const [head] = await Promise.all([this.reloadCampaign(), this.#reloadSheets()]);
    await this.log.start(head.sequence);
  }

  async reloadCampaign() {
    const [{campaign, head}, {members}] = await Promise.all([this.call('GetCampaign'), this.call('ListMembers')]);
    /** @type {(of: Message) => string} */
    const terms = (of) => JSON.stringify([of.rules, of.tableDiceAllowed]);
    const changed = terms(this.campaign) !== terms(campaign);
    Object.assign(this, {campaign, members});
    this.dispatchEvent(new Event(changed ? 'rules' : 'campaign'));
    return head;
  }

  #reloadSheets() {
    const reload = async () => {
      const sheets = [];
      let pageToken = '';
      do {
        const page = await this.call('ListSheets', {pageToken});
        sheets.push(...page.sheets.flatMap(readSheet));
        pageToken = page.nextPageToken;
      } while (pageToken);
      if (JSON.stringify(sheets) === JSON.stringify(this.#sheets)) return;
      this.#sheets = sheets;
      this.dispatchEvent(new Event('sheets'));
    };
    return (this.#reloading = this.#reloading.then(reload, reload));
  }

  /**
   * Reads again whatever a new entry may have changed. A hidden one may have closed a sheet.
   * @param {Message} entry
   */
  async heed({change, sheets, hidden}) {
    const kind = Object.keys(change ?? {})[0] ?? '';
    if (hidden || sheets.length > 0 || kind.startsWith('sheet')) await this.#reloadSheets();
    else if (kind) await this.reloadCampaign();
  }

  get allowsRealDice() {
    return this.campaign.tableDiceAllowed;
  }

  /** @type {Table['rulesOf']} */
  rulesOf(game) {
    return lastChoice(game, this.campaign.rules);
  }

  /**
   * The rules that an entry was judged by, as far as the entries in hand tell.
   * @type {(game: string, sequence: number) => RulesChoice}
   */
  rulesAt(game, sequence) {
    const changes = [...this.log.entries.values()].filter(({change}) => change?.rulesSet?.game === gameEnum(game));
    const earlier = changes.filter((entry) => entry.sequence < sequence);
    return changes.length === 0 ? this.rulesOf(game) : lastChoice(game, earlier.map(({change}) => change.rulesSet));
  }

  /** @type {Table['setRules']} */
  async setRules(game, {pack, houseRules}) {
    await this.call('SetRules', {game: gameEnum(game), pack, houseRules: houseRules && {[game]: houseRules}}, {once: true});
    await this.reloadCampaign();
  }

  sheets() {
    return this.#sheets;
  }

  /** @type {Table['holds']} */
  holds(type) {
    return sheetKinds().some((kind) => kind.type === type);
  }

  /** @type {Table['createSheet']} */
  createSheet(name, type, state) {
    return this.#write('CreateSheet', {name, state: sheetState(type, state), requestId: randomId()});
  }

  /** @type {Table['updateSheet']} */
  updateSheet({id, name, version, type}, {state, ...changes}) {
    return this.#write('UpdateSheet', {sheetId: id, version, ...changes, state: state && sheetState(type, state)}).catch((error) => {
      throw error.reason === 'STALE_VERSION' ? new Refusal({message: say('sheet.stale', {name})}, error.http) : error;
    });
  }

  /** @type {Table['deleteSheet']} */
  async deleteSheet({id, version}) {
    await this.call('DeleteSheet', {sheetId: id, version}, {once: true});
    await this.#reloadSheets();
  }

  /** @type {(name: string, request: Message) => Promise<Sheet>} */
  async #write(name, request) {
    const {sheet} = await this.call(name, request, {once: !request.requestId});
    await this.#reloadSheets();
    return readSheet(sheet)[0];
  }

  /** @type {Table['act']} */
  async act({game, call: name, situation, sheets, requestId, faces, follows}) {
    const used = follows ? [] : Object.entries(sheets).filter(([slot]) => situation[slot] && takes(game, name, slot));
    // A change to a sheet that a player can read would give a blind result away, so such a roll takes a copy.
    const blind = this.nextRoll.visibility === 'VISIBILITY_BLIND';
    const named = used.filter(([, id]) => !blind || this.#isSecret(id));
    // A follow-up takes its sheets, and the result that it acts on, from the log.
    const filled = [...named.map(([slot]) => slot), ...follows ? [game.followsUp, ...follows.stored] : []];
    const inline = Object.fromEntries(Object.entries(situation).filter(([field]) => !filled.includes(field)));
    const entry = await this.#createEntry({
      requestId,
      action: {[game.id]: {[name[0].toLowerCase() + name.slice(1)]: {...requestFor(game, name, inline), dice: faces && {faces}}}},
      sheets: named.map(([field, sheetId]) => ({sheetId, field})),
      ...follows ? {follows: follows.entry?.sequence} : this.nextRoll,
    }, rolls(game, name) && !faces);
    if (entry.sheets.length > 0) await this.#reloadSheets();
    return {...this.outcomeOf(entry, name), stored: follows?.stored ?? used.map(([slot]) => slot)};
  }

  /** @type {(sheetId: string) => boolean} */
  #isSecret(sheetId) {
    return this.isGM && this.#sheets.some(({id, ownerId, shared}) => id === sheetId && ownerId === this.id && !shared);
  }

  /**
   * Dice come from the secret that the server has already promised and from a nonce drawn after
   * that promise, so that neither side chooses them.
   * @type {(request: Message, seeded: boolean) => Promise<Message>}
   */
  async #createEntry(request, seeded) {
    let expectedCommitment = this.log.proof?.last?.nextCommitment;
    for (let stale = 0; ; stale++) {
      const promise = seeded ? {nonce: randomId(), expectedCommitment} : undefined;
      try {
        const {entry} = await this.call('CreateEntry', {...request, ...promise});
        if (promise) this.log.expect(entry, promise);
        return entry;
      } catch (error) {
        if (!(error instanceof Refusal) || error.reason !== 'STALE_COMMITMENT' || stale === MOST_STALE_COMMITMENTS) throw error;
        expectedCommitment = error.metadata.commitment;
      }
    }
  }

  /** @type {(entry: Message, name: string) => Outcome} */
  outcomeOf(entry, name) {
    return {
      call: name, entry, answer: unwrap(entry.result)?.message, stored: entry.sheets.map((/** @type {Message} */ use) => use.field),
      reword: async () => unwrap((await this.call('GetEntry', {sequence: entry.sequence})).entry.result)?.message,
    };
  }

  /** @type {NonNullable<Table['lastAnswer']>} */
  lastAnswer(sheetId) {
    const uses = [...this.log.entries.values()].filter((entry) => entry.sheets.some((/** @type {Message} */ use) => use.sheetId === sheetId));
    return unwrap(uses.at(-1)?.result)?.message;
  }

  /** @type {NonNullable<Table['fittings']>} */
  fittings(signal) {
    return fittings(this, signal);
  }
}
