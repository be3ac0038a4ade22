// The panel that is updated as the form changes: odds, their chart, and advice.
import {refusal, working} from '../components/report.js';
import {Refusal, pause} from '../core/api.js';
import {fill, h} from '../core/dom.js';
import {say} from '../core/words.js';

/** Lets a word or a number be typed whole before anything is asked. */
const DEBOUNCE_MS = 90;

export class OddsPanel {
  #latest = new AbortController();

  /** @param {import('./toolpage.js').ToolPage} page */
  constructor(page) {
    this.page = page;
    this.element = h('div', {class: 'stack watch'});
    /** The first answer in one line, which a screen reader says at each change. */
    this.headline = h('p', {'aria-live': 'polite'});
    page.signal.addEventListener('abort', () => this.#latest.abort());
  }

  async refresh() {
    this.#latest.abort();
    this.#latest = new AbortController();
    const {signal} = this.#latest;
    const {tool, situation} = this.page.draft;
    this.element.setAttribute('aria-busy', 'true');
    if (this.element.hasChildNodes()) await pause(DEBOUNCE_MS);
    if (signal.aborted || this.page.signal.aborted) return;
    const calls = tool.watch.filter((name) => !tool.skips?.(name, situation));
    const answers = await Promise.all(calls.map((name) =>
      this.page.ask(name, situation, signal).catch((/** @type {Error} */ error) => error)));
    if (!signal.aborted) this.#show(calls, answers);
  }

  /** @type {(calls: string[], answers: (AnyAnswer | Error)[]) => void} */
  #show(calls, answers) {
    const context = this.page.pageContext();
    const firstFailed = answers.findIndex((answer) => answer instanceof Error);
    this.page.form.showErrors([]);
    const sections = answers.map((answer, index) => {
      if (index === firstFailed) return refusal(answer, this.page.refusalOptions(calls[index]));
      return !(answer instanceof Error) && section(calls[index], answer, context);
    });
    const [first] = answers;
    const report = first instanceof Error ? undefined : first?.report;
    fill(this.element, this.page.draft.tool.mainView?.(context), sections, report && working(context.game.id, report));
    fill(this.headline, first instanceof Refusal ? first.message : report?.summary);
    this.element.removeAttribute('aria-busy');
  }
}

/** @type {(name: string, answer: AnyAnswer, context: AnyPageContext) => Content} */
function section(name, answer, context) {
  const view = context.game.views[name]?.(answer, context);
  if (!view || !name.startsWith('Advise')) return view;
  return [h('h3', {}, say('panel.advice')), h('p', {class: 'lead', 'data-call': name}, answer.report.summary), view];
}
