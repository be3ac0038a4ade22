// The panel that acts: its buttons, the real dice, and the outcome.
import {checkControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {diceTray} from '../components/dice.js';
import {DicePad} from '../components/dicepad.js';
import {Form} from '../components/form.js';
import {refusal, working} from '../components/report.js';
import {randomId} from '../core/bytes.js';
import {announce, button, fill, h} from '../core/dom.js';
import {changeSettings, settings} from '../core/settings.js';
import {language, say} from '../core/words.js';
import {rolls, situationField, withinSituation} from './calls.js';

/** @type {Map<string, {outcome: Outcome, language: string}>} The last outcome of each tool, while the console is open. */
const shown = new Map();

/** @type {(table: Table, game: Game, tool: Tool) => string} */
const keyOf = (table, game, tool) => `${table.id}/${game.id}/${tool.id}`;

/**
 * Leaves an outcome for a tool's page to show.
 * @type {(table: Table, game: Game, tool: Tool, outcome: Outcome) => void}
 */
export function remember(table, game, tool, outcome) {
  shown.set(keyOf(table, game, tool), {outcome, language: language()});
}

export class Roller {
  #busy = false;
  #status = h('div');
  #outcome = h('div', {class: 'stack outcome'});
  /** @type {Record<string, Message>} What each prompt was last given. */
  #prompted = {};
  /** @type {DicePad | undefined} */
  #pad;

  /** @param {import('./workbench.js').Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    const {table, game, tool} = bench.draft;
    this.realDiceSwitch = table.allowsRealDice && tool.actions.some((name) => rolls(game, name)) && checkControl({
      label: say('dice.real'), path: 'realDice', value: settings.realDice, set: (realDice) => changeSettings({realDice}),
    });
    this.element = h('div', {class: 'stack'}, bench.fittings?.options,
      h('div', {class: 'row actions'}, tool.actions.map((name, index) => this.button(name, index === 0))),
      this.#status, this.#outcome);
    this.#restore().catch((error) => this.fail(error));
  }

  /** @type {(name: string, primary: boolean) => HTMLElement} */
  button(name, primary) {
    const {scene, draft} = this.bench;
    return button(scene.say(`do.${name}`), () => this.act(name, draft.situation), {class: primary ? 'primary' : '', 'data-key': name});
  }

  async #restore() {
    const {table, game, tool} = this.bench.draft;
    const last = shown.get(keyOf(table, game, tool));
    if (!last) return fill(this.#outcome, h('p', {class: 'empty'}, say('outcome.empty')));
    if (last.language !== language()) {
      for (let /** @type {Outcome | undefined} */ each = last.outcome; each; each = each.earlier) each.answer = await each.reword();
    }
    return this.#show(last.outcome);
  }

  /** @type {(error: unknown, name?: string) => void} */
  fail(error, name = '') {
    fill(this.#status, refusal(error, name ? this.bench.where(name) : {}));
    this.#status.scrollIntoView({block: 'nearest'});
  }

  /** @type {(name: string, situation: Message, follows?: Outcome) => Promise<void>} */
  act(name, situation, follows = undefined) {
    return this.#perform(name, situation, follows).catch((error) => this.fail(error, name));
  }

  /** @type {Stage['prompt']} */
  prompt(name, example, fixed) {
    const {scene} = this.bench;
    const value = this.#prompted[JSON.stringify([name, example])] ??= structuredClone(example);
    const hides = (/** @type {Field} */ _, /** @type {string} */ path) => path in fixed || path in scene.game.slots;
    const {type} = situationField(scene.game, name);
    const form = new Form({scene: {...scene, situation: fixed}, type, value, example, hides, onChange: () => {}});
    const title = scene.say(`do.${name}`);
    dialog({
      title, confirm: title, content: form.element, game: scene.game.id, wide: true,
      place: (violations) => form.showErrors(withinSituation(scene.game, name, violations)),
      // The dialog gives way as soon as real dice are asked for.
      submit: () => new Promise((resolve, reject) => {
        let asked = false;
        this.#perform(name, {...value, ...fixed}, undefined, () => resolve(asked = true))
          .then(resolve, (error) => asked ? this.fail(error) : reject(error));
      }),
    });
  }

  /** @type {(name: string, situation: Message, follows?: Outcome, onAsk?: () => void) => Promise<void>} */
  async #perform(name, situation, follows, onAsk = undefined) {
    if (this.#busy && !this.#pad?.waiting) return;
    const {bench} = this;
    const {draft} = bench;
    const {table, game} = draft;
    const foreign = follows?.foreign;
    const real = settings.realDice && table.allowsRealDice && rolls(game, name);
    const pad = this.#pad = real ? new DicePad(bench.scene, onAsk) : undefined;
    this.#busy = true;
    this.element.classList.add('acting');
    fill(this.#status, pad?.element);
    try {
      const deed = {game, call: name, situation: structuredClone(situation), requestId: randomId(), follows};
      if (!foreign) await draft.saveAll();
      const sheets = foreign ? {} : draft.sheetIds();
      const made = await (pad ? pad.roll((faces) => table.act({...deed, sheets, faces})) : table.act({...deed, sheets}));
      fill(this.#status);
      if (made) await this.#conclude({...made, earlier: follows, foreign});
    } finally {
      this.#busy = false;
      this.element.classList.remove('acting');
    }
  }

  /** @param {Outcome} outcome */
  async #conclude(outcome) {
    const {bench} = this;
    if (!outcome.foreign) bench.draft.absorb(outcome);
    this.#show(outcome);
    announce(outcome.answer?.report.summary ?? say('outcome.blind'));
    this.#outcome.firstElementChild?.scrollIntoView({block: matchMedia('(width < 75rem)').matches ? 'center' : 'nearest', behavior: 'smooth'});
    await bench.draft.saveAll().catch((error) => this.fail(error));
    bench.redraw();
  }

  /** @param {Outcome} outcome */
  #show(outcome) {
    const {scene, draft} = this.bench;
    const {call, answer} = outcome;
    remember(draft.table, scene.game, draft.tool, outcome);
    if (!answer) return fill(this.#outcome, h('p', {class: 'summary'}, say('outcome.blind')));
    /** @type {(last: Outcome | undefined) => Die[]} */
    const diceOf = (last) => last ? [...diceOf(last.earlier), ...last.answer?.report.roll?.dice ?? []] : [];
    return fill(this.#outcome,
      h('p', {class: 'summary', 'data-call': call}, answer.report.summary),
      diceTray(scene, diceOf(outcome), answer.report.packDigest),
      scene.game.views[call]?.(answer, this.bench.stage(outcome)),
      working(scene.game.id, answer.report, true));
  }
}
