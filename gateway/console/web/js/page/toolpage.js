// One tab of one game: the form, the odds and the outcome, side by side.
import {showLink} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {panel} from '../components/panel.js';
import {button, h} from '../core/dom.js';
import {encode, linkTo} from '../core/link.js';
import {compact} from '../core/schema.js';
import {say} from '../core/words.js';
import {ActionPanel} from './actionpanel.js';
import {callUnder, requestFor, withinSituation} from './calls.js';
import {historyOf} from './history.js';
import {OddsPanel} from './oddspanel.js';
import {sheetBar} from './sheetbar.js';

export class ToolPage {
  /**
   * @param {GameContext} context
   * @param {import('./draft.js').Draft} draft
   * @param {AbortSignal} signal Aborts when the user leaves the page.
   */
  constructor(context, draft, signal) {
    this.context = context;
    this.draft = draft;
    this.signal = signal;
    const {backend, game, tool, situation} = draft;
    this.controls = backend.pageControls?.(signal);
    const listeners = {changed: () => this.redraw(), failed: (/** @type {unknown} */ error) => this.actionPanel.fail(error)};
    /** @type {Form} */
    this.form = new Form({
      context: {...context, situation, history: () => historyOf(draft)},
      type: `${game.id}.${tool.type}`, value: situation, example: tool.example,
      hides: (_, path) => Boolean(tool.hides?.includes(path)),
      aside: (type, path) => sheetBar(draft, type, path, listeners),
      onChange: (path) => this.#onEdit(path),
    });
    /** @type {OddsPanel} */
    this.oddsPanel = new OddsPanel(this);
    /** @type {ActionPanel} */
    this.actionPanel = new ActionPanel(this);
    backend.addEventListener('sheets', () => this.#onSheetsChanged(), {signal});
    this.oddsPanel.refresh();
  }

  /** @returns {Content} */
  content() {
    const {tool} = this.draft;
    const reset = () => {
      this.draft.reset();
      this.redraw();
    };
    const formButtons = h('div', {},
      button(say('page.reset'), reset, {class: 'quiet', 'data-key': 'reset'}),
      button(say('page.share'), () => this.#share(), {class: 'quiet', 'data-key': 'share'}));
    const hasActions = tool.actions.length > 0;
    return [
      h('div', {class: tool.mainView ? 'panels has-main-view' : 'panels'},
        panel(say('panel.situation'), formButtons, this.form.element),
        (tool.watch.length > 0 || tool.mainView) && panel(this.#oddsTitle(), undefined, this.oddsPanel.element),
        hasActions && panel(say('panel.outcome'), this.actionPanel.realDiceSwitch, this.actionPanel.element),
        this.controls?.log),
      h('div', {class: 'bottom-bar'}, this.oddsPanel.headline, hasActions && this.actionPanel.button(tool.actions[0], true)),
    ];
  }

  #oddsTitle() {
    const {tool} = this.draft;
    if (tool.mainView) return this.context.say(`lead.${tool.id}`);
    return say(tool.watch.some((name) => name.endsWith('Odds')) ? 'panel.odds' : 'panel.figures');
  }

  redraw() {
    this.form.draw();
    this.oddsPanel.refresh();
  }

  #onSheetsChanged() {
    const formChanged = this.draft.sync();
    // Drawing the form only to update its menus would interrupt typing, and remove the errors that it shows.
    const inUse = this.form.element.querySelector('input:focus, select:focus, .field-error');
    if (formChanged) this.redraw();
    else if (!inUse) this.form.draw();
  }

  /** @param {string} path */
  #onEdit(path) {
    this.draft.recordEdit(path);
    const unsaved = this.draft.unsavedSlots();
    for (const buttons of this.form.element.querySelectorAll('[data-slot]')) {
      buttons.toggleAttribute('hidden', !unsaved.includes(buttons.getAttribute('data-slot') ?? ''));
    }
    this.oddsPanel.refresh();
  }

  #share() {
    const {backend, game, tool, situation} = this.draft;
    const shared = encode({version: 1, situation: compact(`${game.id}.${tool.type}`, situation), rules: backend.rulesOf(game.id)});
    return showLink(say('page.share'), say('page.shareHint'), linkTo(`${game.id}/${tool.id}`, {shared}));
  }

  /** @type {(name: string, situation: JsonObject, signal?: AbortSignal) => Promise<AnyAnswer>} */
  ask(name, situation, signal = this.signal) {
    const {backend, game} = this.draft;
    return callUnder(game, name, requestFor(game, name, situation), backend.rulesOf(game.id), {signal, token: backend.token});
  }

  /** @type {(call: string) => RefusalOptions} */
  refusalOptions(call) {
    const {game} = this.draft;
    return {game: game.id, place: (violations) => this.form.showErrors(withinSituation(game, call, violations))};
  }

  /** @type {(outcome?: Outcome) => AnyPageContext} */
  pageContext(outcome = undefined) {
    const {draft} = this;
    return {
      ...this.context,
      situation: draft.situation,
      kept: draft.kept,
      get carried() {
        return outcome ? draft.stateAfter(outcome) : {};
      },
      edit: (change) => {
        draft.edit(change);
        this.redraw();
      },
      ask: (name, situation) => this.ask(name, situation),
      act: (name, situation) => this.actionPanel.act(name, situation),
      followUp: (name, situation) => this.actionPanel.act(name, situation, outcome),
      prompt: (name, example, fixed) => this.actionPanel.prompt(name, example, fixed),
    };
  }
}
