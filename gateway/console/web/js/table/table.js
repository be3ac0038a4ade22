// What the table's panels share: the fight in progress, and one way to act.
import {actionOf} from '../campaign/entries.js';
import {DicePad} from '../components/dicepad.js';
import {refusal} from '../components/report.js';
import {Refusal} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {announce, button, fill, h} from '../core/dom.js';
import {settings} from '../core/settings.js';
import {say} from '../core/words.js';
import {rolls} from '../page/calls.js';
import {confirmIrreversible} from '../page/confirmations.js';
import {characterOf, fightOf, identity, nextMove} from './fight.js';

/** @type {(move: Move, faces: number[]) => Move} */
function withFaces(move, faces) {
  const copy = structuredClone(move);
  Object.assign(actionOf(copy)?.message ?? copy, {dice: {faces}});
  return copy;
}

/** It fires `change` when the sheets or the choice of a character change, and `roll` with an entry to put on show. */
export class Table extends EventTarget {
  /** Refusals and real dice show here, over the page, wherever the button was. */
  status = h('div', {class: 'table-status'});
  element = h('div', {class: 'table', 'data-game': 'shadowrun'});
  #chosenFight = '';
  /** A character who was chosen by hand, until the turn moves on. */
  #chosen = {id: '', moment: ''};
  #busy = false;

  /**
   * @param {import('../campaign/backend.js').CampaignBackend} backend
   * @param {GameContext<RulesOf<'shadowrun'>>} context
   * @param {AbortSignal} signal
   */
  constructor(backend, context, signal) {
    super();
    this.backend = backend;
    this.context = context;
    this.signal = signal;
    backend.addEventListener('sheets', () => this.#changed(), {signal});
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }

  /**
   * Draws now, and after each change.
   * @param {() => void} draw
   */
  watch(draw) {
    this.addEventListener('change', draw, {signal: this.signal});
    draw();
  }

  fightSheets() {
    return this.backend.sheets().filter(({type}) => type === 'shadowrun.Combat');
  }

  /**
   * The fight that this member chose, or else the one that the log last touched.
   * @returns {Fight | undefined}
   */
  fight() {
    const sheets = this.fightSheets();
    const touched = [...this.backend.log.entries.values()]
      .flatMap((entry) => [entry.change?.sheetCreated?.id, ...entry.sheets.map(({sheetId}) => sheetId)]);
    const id = [...touched, this.#chosenFight].reverse().find((each) => sheets.some((sheet) => sheet.id === each));
    const sheet = sheets.find((each) => each.id === id) ?? sheets.at(-1);
    return sheet && fightOf(sheet, this.backend);
  }

  /** @param {string} sheetId */
  chooseFight(sheetId) {
    this.#chosenFight = sheetId;
    this.#changed();
  }

  /**
   * Whom this member can act with: those in the fight, then the others.
   * @returns {Character[]}
   */
  characters() {
    const fighters = this.fight()?.fighters.filter(({usable}) => usable) ?? [];
    const others = this.backend.sheets().filter(({id}) => !fighters.some(({sheetId}) => sheetId === id)).flatMap(characterOf);
    return [...fighters, ...others];
  }

  /**
   * The players' runners and vehicles, as the GM sees them.
   * @returns {Character[]}
   */
  party() {
    return this.backend.sheets().filter(({ownerId}) => ownerId !== this.backend.id).flatMap(characterOf);
  }

  /** Changes whenever the place passes to someone else. */
  moment() {
    const fight = this.fight();
    return JSON.stringify([fight?.sheet.id, fight?.turn, fight?.pass, fight?.fighters.map(isActing)]);
  }

  /**
   * The character whose weapons are on show: the chosen one, else one whose place it is, else a player's first runner.
   * @returns {Character | undefined}
   */
  actor() {
    const characters = this.characters();
    const chosen = this.#chosen.moment === this.moment() ? characters.find((each) => identity(each) === this.#chosen.id) : undefined;
    const acting = characters.filter(isActing);
    const fallback = this.backend.isGM ? undefined : characters.find(({isVehicle}) => !isVehicle) ?? characters[0];
    return chosen ?? acting.find(({controller}) => !controller) ?? acting[0] ?? fallback;
  }

  /** @param {Character} character */
  choose(character) {
    this.#chosen = {id: identity(character), moment: this.moment()};
    this.#changed();
  }

  /** @param {api.campaign.Entry} entry */
  showRoll(entry) {
    this.dispatchEvent(new CustomEvent('roll', {detail: entry}));
  }

  /** @type {(move: Move, options: {advice?: boolean, signal?: AbortSignal}) => Promise<api.campaign.PreviewEntryResponse>} */
  preview(move, {advice, signal = this.signal}) {
    return this.backend.call('PreviewEntry', {...move, withoutAdvice: !advice}, {signal});
  }

  /** @type {(move: Move) => boolean} */
  #rolls(move) {
    const action = actionOf(move);
    if (!action) return true; // It answers a request.
    return action.game === 'table' ? action.call === 'RollDice' : rolls(this.context.game, action.call);
  }

  /**
   * Logs an action, with the visibility that this member has chosen unless it has its own. A refusal is shown.
   * @param {Move} move
   * @param {() => void} [check] Throws a refusal if the action no longer fits the sheets.
   * @returns {Promise<api.campaign.Entry | undefined>} Undefined unless it was logged.
   */
  async act(move, check) {
    if (this.#busy) return undefined;
    this.#busy = true;
    fill(this.status);
    try {
      const confirmed = await confirmIrreversible(this.context, actionOf(move)?.call ?? '', {...move});
      const entry = confirmed ? await this.#send(move, check) : undefined;
      if (entry?.hidden) this.#tell(h('p', {role: 'status'}, say('outcome.blind')));
      else if (entry) announce(entry.summary);
      return entry;
    } catch (error) {
      this.#tell(refusal(error, {game: 'shadowrun'}));
      return undefined;
    } finally {
      this.#busy = false;
      this.element.classList.remove('acting');
    }
  }

  /**
   * Ends the place on show, unless someone else has just done so: two clicks for one place would skip a combatant.
   * @param {Fight} fight
   */
  next(fight) {
    const shown = this.moment();
    return this.act(nextMove(fight.sheet.id, fight.pass > 0), () => {
      if (this.moment() !== shown) throw new Refusal({message: say('fight.movedOn')}, 409);
    });
  }

  /** @type {(move: Move, check?: () => void) => Promise<api.campaign.Entry | undefined>} */
  async #send(move, check) {
    const {backend} = this;
    this.element.classList.add('acting');
    const request = {requestId: randomId(), visibility: move.follows || move.answers ? undefined : backend.visibility, ...move};
    const rolled = this.#rolls(move);
    if (!rolled || !settings.realDice || !backend.allowsRealDice) return backend.play(request, rolled, check);
    const pad = new DicePad(this.context);
    fill(this.status, pad.element);
    const entry = await pad.roll((faces) => backend.play(withFaces(request, faces), false, check));
    fill(this.status);
    return entry;
  }

  /** @param {Content} message */
  #tell(message) {
    const close = button('×', () => fill(this.status), {class: 'icon', 'aria-label': say('close'), 'data-key': 'dismiss'});
    fill(this.status, h('div', {class: 'toast'}, message, close));
  }
}

/** @type {(character: Character) => boolean} */
export const isActing = ({place}) => place?.stage === 'STAGE_ACTING';
