// The backend of someone with no campaign: sheets and rules stay in the browser.
import {Refusal} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {compact, conforms, isMessage, same} from '../core/schema.js';
import {forget, load, names, save} from '../core/storage.js';
import {say} from '../core/words.js';
import {callUnder, requestFor, sheetsTaken} from './calls.js';

/** @type {(game: string, choice: RulesChoice) => boolean} */
export const isRulesChoice = (game, choice) =>
  Boolean(isMessage(choice)) && typeof (choice.pack ?? '') === 'string' && conforms(`${game}.Rules`, choice.houseRules ?? {});

/** @type {(sheet: Sheet) => boolean} */
const isSheet = (sheet) => typeof sheet.id === 'string' && typeof sheet.name === 'string' && Number.isInteger(sheet.version) &&
  typeof sheet.type === 'string' && conforms(sheet.type, sheet.state);

/** @implements {Backend} */
export class LocalBackend extends EventTarget {
  id = 'solo';
  allowsRealDice = true;
  setsRules = true;

  /** @type {Backend['rulesOf']} */
  rulesOf(game) {
    return load(`rules/${game}`, (/** @type {RulesChoice} */ choice) => isRulesChoice(game, choice)) ?? {};
  }

  /** @type {Backend['setRules']} */
  async setRules(game, choice) {
    save(`rules/${game}`, choice);
    this.dispatchEvent(new Event('rules'));
  }

  /** @returns {Sheet[]} */
  sheets() {
    return names('sheet/').flatMap((name) => load(name, isSheet) ?? []).sort((a, b) => a.name.localeCompare(b.name));
  }

  holds() {
    return true;
  }

  /** @type {Backend['createSheet']} */
  async createSheet(name, type, state) {
    return this.#write({id: randomId(), name, version: 1, type, state});
  }

  /** @type {Backend['updateSheet']} */
  async updateSheet(sheet, changes) {
    const stored = load(`sheet/${sheet.id}`, isSheet);
    if (!stored || stored.version !== sheet.version) throw new Refusal({message: say('sheet.stale', {name: sheet.name})}, 409);
    return this.#write({...stored, ...changes, version: sheet.version + 1});
  }

  /** @type {Backend['deleteSheet']} */
  async deleteSheet(sheet) {
    forget(`sheet/${sheet.id}`);
    this.dispatchEvent(new Event('sheets'));
  }

  /** @param {Sheet} sheet */
  #write(sheet) {
    save(`sheet/${sheet.id}`, sheet);
    this.dispatchEvent(new Event('sheets'));
    return sheet;
  }

  /** @type {Backend['act']} */
  async act(request) {
    const {game, call, situation, faces, follows} = request;
    const taken = sheetsTaken(request);
    const used = Object.entries(taken).flatMap(([slot, id]) => {
      const sheet = load(`sheet/${id}`, isSheet);
      return sheet ? [{slot, sheet}] : [];
    });
    const filled = {...situation, ...Object.fromEntries(used.map(({slot, sheet}) => [slot, sheet.state]))};
    const choice = this.rulesOf(game.id);
    /** @param {Input<api.common.Dice> | undefined} dice */
    const send = (dice) => callUnder(game, call, {...requestFor(game, call, filled), dice}, choice);
    const answer = await send(faces && {faces});
    for (const {slot, sheet} of used) {
      const state = answer[slot];
      if (isMessage(state) && !same(sheet.type, state, sheet.state)) await this.updateSheet(sheet, {state: compact(sheet.type, state)});
    }
    const seed = answer.report.roll?.seed;
    return {call, answer, sheets: follows?.sheets ?? taken, translate: () => send(seed ? {seed} : faces && {faces})};
  }
}

/** The backend of a shared link: it plays by the link's rules, and leaves the visitor's own alone. */
export class LinkBackend extends LocalBackend {
  id = 'link';
  setsRules = false;

  /** @param {RulesChoice} choice */
  constructor(choice) {
    super();
    this.rulesOf = () => choice;
  }
}
