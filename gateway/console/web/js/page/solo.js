// The table of someone with no campaign: sheets and rules stay in the browser.
import {Refusal} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {conforms, isMessage} from '../core/schema.js';
import {forget, load, names, save} from '../core/storage.js';
import {say} from '../core/words.js';
import {callUnder, requestFor} from './calls.js';

/** @type {(game: string, choice: any) => boolean} */
export const isRulesChoice = (game, choice) =>
  isMessage(choice) && typeof (choice.pack ?? '') === 'string' && conforms(`${game}.Rules`, choice.houseRules ?? {});

/** @type {(sheet: any) => boolean} */
const isSheet = (sheet) => typeof sheet.id === 'string' && typeof sheet.name === 'string' && Number.isInteger(sheet.version) &&
  typeof sheet.type === 'string' && conforms(sheet.type, sheet.state);

/** @implements {Table} */
export class SoloTable extends EventTarget {
  id = 'solo';
  allowsRealDice = true;
  setsRules = true;

  /** @type {Table['rulesOf']} */
  rulesOf(game) {
    return load(`rules/${game}`, (choice) => isRulesChoice(game, choice)) ?? {};
  }

  /** @type {Table['setRules']} */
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

  /** @type {Table['createSheet']} */
  async createSheet(name, type, state) {
    return this.#write({id: randomId(), name, version: 1, type, state});
  }

  /** @type {Table['updateSheet']} */
  async updateSheet(sheet, changes) {
    const stored = load(`sheet/${sheet.id}`, isSheet);
    if (stored?.version !== sheet.version) throw new Refusal({message: say('sheet.stale', {name: sheet.name})}, 409);
    return this.#write({...stored, ...changes, version: sheet.version + 1});
  }

  /** @type {Table['deleteSheet']} */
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

  /** @type {Table['act']} */
  async act({game, call, situation, faces}) {
    const [request, choice] = [requestFor(game, call, situation), this.rulesOf(game.id)];
    /** @param {Message} [dice] */
    const make = (dice) => callUnder(game, call, {...request, dice}, choice);
    const answer = await make(faces && {faces});
    const seed = answer.report.roll?.seed;
    return {call, answer, stored: [], reword: () => make(seed ? {seed} : faces && {faces})};
  }
}

/** The table of a shared link: it plays by the link's rules, and leaves the visitor's own alone. */
export class LinkTable extends SoloTable {
  id = 'link';
  setsRules = false;

  /** @param {RulesChoice} choice */
  constructor(choice) {
    super();
    this.rulesOf = () => choice;
  }
}
