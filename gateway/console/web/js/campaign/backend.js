// The backend of a campaign's member: sheets, rules and rolls go through the campaign service.
import {Refusal, callByName} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {compact, isMessage} from '../core/schema.js';
import {load, save} from '../core/storage.js';
import {say} from '../core/words.js';
import {requestFor, rolls, sheetsTaken, situationField} from '../page/calls.js';
import {actionOf, resultOf, wrapAction} from './entries.js';
import {Log} from './log.js';
import {VISIBILITIES, pageControls} from './pagecontrols.js';
import {serialized} from './serialized.js';
import {readSheet, sheetKinds, wrapState} from './sheetstate.js';

/** @typedef {CallsOf<'campaign'>} Calls */

const MOST_STALE_COMMITMENTS = 8;
const MOST_REQUESTS = 200;

/** @param {GameId} game */
const gameEnum = (game) => /** @type {`GAME_${Uppercase<GameId>}`} */ (`GAME_${game.toUpperCase()}`);

/** @type {(game: GameId, tableRules: api.campaign.TableRules[]) => RulesChoice} */
function lastChoice(game, tableRules) {
  const chosen = tableRules.filter((rules) => rules.game === gameEnum(game)).at(-1);
  const houseRules = chosen?.houseRules?.[game];
  return {pack: chosen?.pack, houseRules: houseRules && compact(`${game}.Rules`, {...houseRules})};
}

/**
 * Besides a backend's events, it fires `campaign` when its settings or its members change, and `requests` when roll requests do.
 * @implements {Backend}
 */
export class CampaignBackend extends EventTarget {
  /** @type {Pick<api.campaign.Campaign, 'name' | 'rules' | 'tableDiceAllowed'>} */
  campaign = {name: '', rules: [], tableDiceAllowed: false};
  /** @type {api.campaign.Member[]} */
  members = [];
  /** @type {api.campaign.Visibility} */
  #visibility;
  /** @type {api.campaign.RollRequest[]} The open ones that concern this member. */
  requests = [];
  /** @type {Sheet[]} */
  #sheets = [];
  #reloadSheets = serialized(() => this.#readSheets());
  #reloadRequests = serialized(() => this.#readRequests());

  /**
   * @param {Membership} membership
   * @param {api.campaign.Member} member
   */
  constructor(membership, member) {
    super();
    this.id = member.id;
    this.member = member;
    this.token = membership.token;
    this.campaignId = membership.campaignId;
    this.isGM = member.role === 'ROLE_GM';
    this.setsRules = this.isGM;
    this.log = new Log(this);
    const stored = load(`visibility/${this.id}`, (/** @type {api.campaign.Visibility} */ data) => VISIBILITIES.includes(data));
    this.#visibility = stored ?? 'VISIBILITY_PUBLIC';
  }

  /** Who will see the next roll. It is stored, so that a reload or another language does not make secret rolls public. */
  get visibility() {
    return this.#visibility;
  }

  set visibility(chosen) {
    this.#visibility = chosen;
    save(`visibility/${this.id}`, chosen);
  }

  /**
   * Calls the campaign service as this member.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name]['request']} request
   * @param {CallOptions} [options]
   */
  call(name, request, options = {}) {
    const answer = callByName(`campaign.${name}`, {campaignId: this.campaignId, ...request}, {token: this.token, ...options});
    return /** @type {Promise<Complete<Calls[Name]['response']>>} */ (answer);
  }

  async open() {
    const [head] = await Promise.all([this.reloadCampaign(), this.#reloadSheets(), this.#reloadRequests()]);
    await this.log.start(head.sequence);
  }

  async reloadCampaign() {
    const [{campaign, head}, {members}] = await Promise.all([this.call('GetCampaign', {}), this.call('ListMembers', {})]);
    const rulesChanged = JSON.stringify(campaign.rules) !== JSON.stringify(this.campaign.rules) ||
      campaign.tableDiceAllowed !== this.campaign.tableDiceAllowed;
    this.campaign = campaign;
    this.members = members;
    this.dispatchEvent(new Event(rulesChanged ? 'rules' : 'campaign'));
    return head;
  }

  async #readSheets() {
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
  }

  async #readRequests() {
    const {rollRequests} = await this.call('ListRollRequests', {pageSize: MOST_REQUESTS});
    if (JSON.stringify(rollRequests) === JSON.stringify(this.requests)) return;
    this.requests = rollRequests;
    this.dispatchEvent(new Event('requests'));
  }

  /**
   * Reads again whatever a new entry may have changed. A hidden one may have changed anything but the settings.
   * @param {api.campaign.Entry} entry
   */
  async reloadAfter({kind, sheets, hidden}) {
    const changesSheets = hidden || sheets.length > 0 || kind === 'ENTRY_KIND_SHEET' || kind === 'ENTRY_KIND_UNDO';
    // The dice that an open request shows follow the sheets.
    const changesRequests = hidden || kind === 'ENTRY_KIND_ROLL_REQUEST' || kind === 'ENTRY_KIND_UNDO' || this.requests.length > 0;
    await Promise.all([
      changesSheets && this.#reloadSheets(),
      changesRequests && this.#reloadRequests(),
      kind === 'ENTRY_KIND_CAMPAIGN' && this.reloadCampaign().then(this.#reloadSheets),
    ]);
  }

  get allowsRealDice() {
    return this.campaign.tableDiceAllowed;
  }

  /** @type {Backend['rulesOf']} */
  rulesOf(game) {
    return lastChoice(game, this.campaign.rules);
  }

  /**
   * The rules that an entry was judged by, as far as the loaded entries tell.
   * @type {(game: GameId, sequence: number) => RulesChoice}
   */
  rulesAt(game, sequence) {
    const changes = [...this.log.entries.values()].filter(({change}) => change?.rulesSet?.game === gameEnum(game));
    const earlier = changes.filter((entry) => entry.sequence < sequence);
    return changes.length === 0 ? this.rulesOf(game) : lastChoice(game, earlier.flatMap(({change}) => change?.rulesSet ?? []));
  }

  /** @type {Backend['setRules']} */
  async setRules(game, {pack, houseRules}) {
    await this.call('SetRules', {game: gameEnum(game), pack, houseRules: houseRules && {[game]: houseRules}}, {once: true});
    await this.reloadCampaign();
  }

  sheets() {
    return this.#sheets;
  }

  /** @type {Backend['holds']} */
  holds(type) {
    return sheetKinds().some((kind) => kind.type === type);
  }

  /** @type {Backend['createSheet']} */
  async createSheet(name, type, state, options = {}) {
    const {sheet} = await this.call('CreateSheet', {name, state: wrapState(type, state), requestId: randomId(), ...options});
    await this.#reloadSheets();
    return readSheet(sheet)[0];
  }

  /** @type {Backend['updateSheet']} */
  async updateSheet({id, name, version, type}, {state, ...changes}) {
    /** @type {Calls['UpdateSheet']['request']} */
    const request = {sheetId: id, version, ...changes, state: state && wrapState(type, state), updateMask: '*'};
    const {sheet} = await this.call('UpdateSheet', request, {once: true}).catch((error) => {
      const isStale = error instanceof Refusal && error.reason === 'STALE_VERSION';
      throw isStale ? new Refusal({message: say('sheet.stale', {name})}, error.http) : error;
    });
    await this.#reloadSheets();
    return readSheet(sheet)[0];
  }

  /** @type {Backend['deleteSheet']} */
  async deleteSheet({id, version}) {
    await this.call('DeleteSheet', {sheetId: id, version}, {once: true});
    await this.#reloadSheets();
  }

  /** @type {Backend['act']} */
  async act(request) {
    const {game, call, situation, requestId, label, faces, follows} = request;
    const sheets = follows?.sheets ?? sheetsTaken(request);
    // A change to a sheet that a player can read would disclose a blind result, so such a roll takes a copy.
    const blind = this.visibility === 'VISIBILITY_BLIND';
    const named = follows ? [] : Object.entries(sheets).filter(([, id]) => !blind || this.#isSecret(id));
    // The service takes a follow-up's sheets, and the result that it acts on, from the log.
    const filled = follows ? [game.followsUp, ...Object.keys(sheets)] : named.map(([slot]) => slot);
    const inline = Object.fromEntries(Object.entries(situation).filter(([field]) => !filled.includes(field)));
    const entry = await this.play({
      requestId,
      label,
      action: wrapAction(game, call, {...requestFor(game, call, inline), dice: faces && {faces}}),
      sheets: named.map(([field, sheetId]) => ({sheetId, field})),
      follows: follows?.entry?.sequence,
      visibility: follows ? undefined : this.visibility,
    }, rolls(game, call) && !faces);
    return {...this.outcomeOf(entry, call), sheets};
  }

  /**
   * Logs an action, and then reads again what it changed.
   * @param {Move} move
   * @param {boolean} seeded
   * @param {() => void} [check] Runs on the sheets exactly as the action will find them, and may throw.
   * @returns {Promise<api.campaign.Entry>}
   */
  async play(move, seeded, check) {
    const entry = await this.#createEntry(move, seeded, check);
    await Promise.all([entry.sheets.length > 0 && this.#reloadSheets(), move.answers && this.#reloadRequests()]);
    return entry;
  }

  /** @type {(sheetId: string) => boolean} */
  #isSecret(sheetId) {
    return this.isGM && this.#sheets.some(({id, ownerId, shared}) => id === sheetId && ownerId === this.id && !shared);
  }

  /**
   * Dice come from the secret that the server has already committed to and from a nonce drawn after
   * that commitment, so that neither side chooses them. The commitment also keeps any other entry from slipping in after `check`.
   * @type {(request: Move, seeded: boolean, check?: () => void) => Promise<api.campaign.Entry>}
   */
  async #createEntry(request, seeded, check) {
    let expectedCommitment = this.log.proof?.last?.nextCommitment;
    for (let stale = 0; ; stale++) {
      const seed = seeded ? {nonce: randomId(), expectedCommitment} : undefined;
      if (check) {
        await this.#reloadSheets();
        check();
      }
      try {
        const {entry} = await this.call('CreateEntry', {...request, ...check && {expectedCommitment}, ...seed});
        if (seed) this.log.expect(entry, seed);
        return entry;
      } catch (error) {
        if (!(error instanceof Refusal) || error.reason !== 'STALE_COMMITMENT' || stale === MOST_STALE_COMMITMENTS) throw error;
        expectedCommitment = error.metadata['commitment'];
      }
    }
  }

  /** @type {(entry: api.campaign.Entry, call: string) => Outcome} */
  outcomeOf(entry, call) {
    return {
      call,
      entry,
      answer: resultOf(entry)?.answer,
      sheets: Object.fromEntries(entry.sheets.filter(({field}) => field).map(({field, sheetId}) => [field, sheetId])),
      translate: async () => {
        const translated = await this.call('GetEntry', {sequence: entry.sequence});
        return resultOf(translated.entry)?.answer;
      },
    };
  }

  /** @type {NonNullable<Backend['lastAnswer']>} */
  lastAnswer(sheetId) {
    const last = [...this.log.entries.values()].filter((entry) => entry.sheets.some((use) => use.sheetId === sheetId)).at(-1);
    return last && resultOf(last)?.answer;
  }

  /** @type {NonNullable<Backend['loggedSituations']>} */
  loggedSituations(game, call) {
    const field = situationField(game, call).name;
    return [...this.log.entries.values()].map(actionOf)
      .filter((action) => action?.game === game.id && action.call === call)
      .map((action) => action?.message[field]).filter(isMessage);
  }

  /** @type {NonNullable<Backend['pageControls']>} */
  pageControls(signal) {
    return pageControls(this, signal);
  }
}
