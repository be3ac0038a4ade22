// The panel that makes a tab's actions: their buttons, the real dice, and the outcome.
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
import {confirmIrreversible, resolveUnsavedEdits} from './confirmations.js';
import {addToHistory} from './history.js';

/** @typedef {{backend: Backend, game: Game, tool: Tool, isLinked?: boolean}} Tab */

/** @type {Map<string, {outcome: Outcome, language: string}>} The last outcome of each tab, while the console is open. */
const lastOutcomes = new Map();

/** @type {(tab: Tab) => string} */
const keyOf = ({backend, game, tool, isLinked}) => JSON.stringify([backend.id, game.id, tool.id, isLinked ? location.hash : '']);

/**
 * Sets the outcome that a tab shows when it opens.
 * @type {(tab: Tab, outcome: Outcome) => void}
 */
export function setLastOutcome(tab, outcome) {
  lastOutcomes.set(keyOf(tab), {outcome, language: language()});
}

/**
 * An outcome after all those that it follows up.
 * @type {(outcome: Outcome | undefined) => Outcome[]}
 */
const withEarlier = (outcome) => outcome ? [...withEarlier(outcome.earlier), outcome] : [];

export class ActionPanel {
  #busy = false;
  #status = h('div');
  #outcome = h('div', {class: 'stack outcome'});
  /** @type {Record<string, JsonObject>} What each prompt was last given. */
  #prompted = {};
  /** @type {DicePad | undefined} */
  #pad;

  /** @param {import('./toolpage.js').ToolPage} page */
  constructor(page) {
    this.page = page;
    const {backend, game, tool} = page.draft;
    this.realDiceSwitch = backend.allowsRealDice && tool.actions.some((name) => rolls(game, name)) && checkControl({
      label: say('dice.real'), path: 'realDice', value: settings.realDice, set: (realDice) => changeSettings({realDice}),
    });
    this.element = h('div', {class: 'stack'}, page.controls?.options,
      h('div', {class: 'row actions'}, tool.actions.map((name, index) => this.button(name, index === 0))),
      this.#status, this.#outcome);
    this.#restore().catch((error) => this.fail(error));
  }

  /** @type {(name: string, primary: boolean) => HTMLElement} */
  button(name, primary) {
    const {context, draft} = this.page;
    return button(context.say(`do.${name}`), () => this.act(name, draft.situation), {class: primary ? 'primary' : '', 'data-key': name});
  }

  async #restore() {
    const last = lastOutcomes.get(keyOf(this.page.draft));
    if (!last) {
      fill(this.#outcome, h('p', {class: 'empty'}, say('outcome.empty')));
      return;
    }
    if (last.language !== language()) {
      for (const outcome of withEarlier(last.outcome)) outcome.answer = await outcome.translate();
    }
    this.#show(last.outcome);
  }

  /** @type {(error: unknown, name?: string) => void} */
  fail(error, name = '') {
    fill(this.#status, refusal(error, name ? this.page.refusalOptions(name) : {}));
    this.#status.scrollIntoView({block: 'nearest'});
  }

  /** @type {(name: string, situation: JsonObject, follows?: Outcome) => Promise<void>} */
  act(name, situation, follows = undefined) {
    return this.#perform(name, situation, follows).catch((error) => this.fail(error, name));
  }

  /** @type {AnyPageContext['prompt']} */
  prompt(name, example, fixed) {
    const {context} = this.page;
    const key = JSON.stringify([name, example]);
    this.#prompted[key] ??= structuredClone(example);
    const value = this.#prompted[key];
    const form = new Form({
      context: {...context, situation: fixed}, type: situationField(context.game, name).type, value, example,
      hides: (_, path) => path in fixed || path in context.game.slots,
    });
    const title = context.say(`do.${name}`);
    dialog({
      title, confirm: title, content: form.element, game: context.game.id, wide: true,
      place: (violations) => form.showErrors(withinSituation(context.game, name, violations)),
      // The dialog closes as soon as real dice are asked for, since it would cover the pad.
      submit: () => new Promise((resolve, reject) => {
        let closed = false;
        const close = () => {
          closed = true;
          resolve(undefined);
        };
        this.#perform(name, {...value, ...fixed}, undefined, close).then(close, (error) => closed ? this.fail(error) : reject(error));
      }),
    });
  }

  /** @type {(name: string, situation: JsonObject, follows?: Outcome, onDiceAsked?: () => void) => Promise<void>} */
  async #perform(name, situation, follows, onDiceAsked = undefined) {
    if (this.#busy && !this.#pad?.waiting) return;
    const {context, draft, controls} = this.page;
    const {backend, game} = draft;
    if (!await confirmIrreversible(context, name, situation)) return;
    if (!follows && !await resolveUnsavedEdits(draft, name, () => this.page.redraw())) return;

    /** @type {ActionRequest} */
    const request = {game, call: name, situation: structuredClone(situation), sheets: draft.sheetIds(), requestId: randomId(), follows};
    const send = (/** @type {number[] | undefined} */ faces) => backend.act({...request, faces, label: controls?.label()});
    const usesRealDice = settings.realDice && backend.allowsRealDice && rolls(game, name);
    this.#pad = usesRealDice ? new DicePad(context, onDiceAsked) : undefined;
    this.#setBusy(true);
    fill(this.#status, this.#pad?.element);
    try {
      const outcome = await (this.#pad ? this.#pad.roll(send) : send(undefined));
      fill(this.#status);
      if (outcome) this.#finish(request, {...outcome, earlier: follows, fromLog: follows?.fromLog});
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    this.element.classList.toggle('acting', busy);
  }

  /** @type {(request: ActionRequest, outcome: Outcome) => void} */
  #finish(request, outcome) {
    const {draft, controls} = this.page;
    controls?.clearLabel();
    addToHistory(draft, request.situation);
    if (!outcome.fromLog) draft.applyOutcome(outcome);
    this.#show(outcome);
    announce(outcome.answer?.report.summary ?? say('outcome.blind'));
    const block = matchMedia('(width < 75rem)').matches ? 'center' : 'nearest';
    this.#outcome.firstElementChild?.scrollIntoView({block, behavior: 'smooth'});
    this.page.redraw();
  }

  /** @param {Outcome} outcome */
  #show(outcome) {
    const {context, draft} = this.page;
    const {call, answer} = outcome;
    setLastOutcome(draft, outcome);
    if (!answer) {
      fill(this.#outcome, h('p', {class: 'summary'}, say('outcome.blind')));
      return;
    }
    const dice = withEarlier(outcome).flatMap((each) => each.answer?.report.roll?.dice ?? []);
    fill(this.#outcome,
      h('p', {class: 'summary', 'data-call': call}, answer.report.summary),
      diceTray(context, dice, answer.report.packDigest),
      context.game.views[call]?.(answer, this.page.pageContext(outcome)),
      working(context.game.id, answer.report, true));
  }
}
