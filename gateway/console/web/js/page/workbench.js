// One tool of one game: the situation, the odds and the roll, side by side like the panels of a screen.
import {showLink} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {panel} from '../components/panel.js';
import {button, h} from '../core/dom.js';
import {encode, linkTo} from '../core/link.js';
import {compact} from '../core/schema.js';
import {say} from '../core/words.js';
import {callUnder, requestFor, withinSituation} from './calls.js';
import {Roller} from './roller.js';
import {sheetBar} from './sheetbar.js';
import {Watcher} from './watcher.js';

export class Workbench {
  /**
   * @param {Scene} scene
   * @param {import('./draft.js').Draft} draft
   * @param {AbortSignal} signal Ends when the user leaves the page.
   */
  constructor(scene, draft, signal) {
    this.scene = scene;
    this.draft = draft;
    this.signal = signal;
    const {table, game, tool, situation} = draft;
    this.fittings = table.fittings?.(signal);
    const page = {changed: () => this.redraw(), failed: (/** @type {unknown} */ error) => this.roller.fail(error)};
    /** @type {Form} */
    this.form = new Form({
      scene: {...scene, situation}, type: `${game.id}.${tool.type}`, value: situation, example: tool.example,
      hides: (_, path) => Boolean(tool.hides?.includes(path)),
      aside: (type, path) => sheetBar(draft, type, path, page), onChange: (path) => this.#edited(path),
    });
    /** @type {Watcher} */
    this.watcher = new Watcher(this);
    /** @type {Roller} */
    this.roller = new Roller(this);
    table.addEventListener('sheets', () => draft.sync() ? this.redraw() : this.#offerSheets(), {signal});
    this.watcher.refresh();
  }

  /** @returns {Content} */
  content() {
    const {tool} = this.draft;
    const reset = () => {
      this.draft.reset();
      this.redraw();
    };
    const odds = tool.watch.some((name) => name.endsWith('Odds'));
    return [
      h('div', {class: tool.lead ? 'panels led' : 'panels'},
        panel(say('panel.situation'), h('div', {},
          button(say('page.reset'), reset, {class: 'quiet', 'data-key': 'reset'}),
          button(say('page.share'), () => this.#share(), {class: 'quiet', 'data-key': 'share'})), this.form.element),
        (tool.watch.length > 0 || tool.lead) &&
          panel(tool.lead ? this.scene.say(`lead.${tool.id}`) : say(odds ? 'panel.odds' : 'panel.figures'), undefined, this.watcher.element),
        tool.actions.length > 0 && panel(say('panel.outcome'), this.roller.realDiceSwitch, this.roller.element),
        this.fittings?.log),
      h('div', {class: 'dock'}, this.watcher.headline, tool.actions.length > 0 && this.roller.button(tool.actions[0], true)),
    ];
  }

  redraw() {
    this.form.draw();
    this.watcher.refresh();
  }

  /** Lists the sheets anew, unless that would move a field under someone's fingers. */
  #offerSheets() {
    if (!this.form.element.querySelector('input:focus, select:focus, .field-error')) this.form.draw();
  }

  /** @param {string} path */
  #edited(path) {
    this.draft.edited(path);
    for (const buttons of this.form.element.querySelectorAll('span')) {
      if (buttons.dataset.slot) buttons.hidden = !this.draft.binding(buttons.dataset.slot)?.edited;
    }
    this.watcher.refresh();
  }

  #share() {
    const {table, game, tool, situation} = this.draft;
    const shared = encode({version: 1, situation: compact(`${game.id}.${tool.type}`, situation), rules: table.rulesOf(game.id)});
    return showLink(say('page.share'), say('page.shareHint'), linkTo(`${game.id}/${tool.id}`, {shared}));
  }

  /** @type {(name: string, situation: Message, signal?: AbortSignal) => Promise<Message>} */
  ask(name, situation, signal = this.signal) {
    const {table, game} = this.draft;
    return callUnder(game, name, requestFor(game, name, situation), table.rulesOf(game.id), {signal, token: table.token});
  }

  /**
   * Where the refusal of a call is shown.
   * @param {string} name
   */
  where(name) {
    const {game} = this.draft;
    return {game: game.id, place: (/** @type {Violation[]} */ violations) => this.form.showErrors(withinSituation(game, name, violations))};
  }

  /** @type {(outcome?: Outcome) => Stage} */
  stage(outcome = undefined) {
    const {draft} = this;
    const {game, tool, situation} = draft;
    return {
      ...this.scene,
      situation,
      kept: draft.kept,
      get carried() {
        /** @type {(slot: string) => Message | undefined} */
        const state = (slot) => (!outcome?.foreign && tool.slots.includes(slot) && situation[slot]) || outcome?.answer?.[slot];
        return Object.fromEntries(Object.keys(game.slots).flatMap((slot) => outcome?.answer?.[slot] ? [[slot, state(slot)]] : []));
      },
      edit: (change) => {
        const before = structuredClone(situation);
        change(situation);
        for (const name of Object.keys({...before, ...situation})) {
          if (JSON.stringify(before[name]) !== JSON.stringify(situation[name])) draft.edited(`${name}.`);
        }
        this.redraw();
      },
      ask: (name, asked) => this.ask(name, asked),
      act: (name, asked) => this.roller.act(name, asked),
      followUp: (name, asked) => this.roller.act(name, asked, outcome),
      prompt: (name, example, fixed) => this.roller.prompt(name, example, fixed),
    };
  }
}
