// The panel that follows the form: odds, their chart, and advice.
import {refusal, working} from '../components/report.js';
import {Refusal, pause} from '../core/api.js';
import {fill, h} from '../core/dom.js';
import {say} from '../core/words.js';

/** Lets a word or a number be typed whole before anything is asked. */
const SETTLE_MS = 90;

export class Watcher {
  #latest = new AbortController();

  /** @param {import('./workbench.js').Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.element = h('div', {class: 'stack watch'});
    /** The first answer in one line, which a screen reader hears at each change. */
    this.headline = h('p', {'aria-live': 'polite'});
    bench.signal.addEventListener('abort', () => this.#latest.abort());
  }

  async refresh() {
    this.#latest.abort();
    const {signal} = this.#latest = new AbortController();
    const {bench} = this;
    const {tool, situation} = bench.draft;
    this.element.setAttribute('aria-busy', 'true');
    if (this.element.hasChildNodes()) await pause(SETTLE_MS);
    if (signal.aborted || bench.signal.aborted) return;
    const calls = tool.watch.filter((name) => !tool.skips?.(name, situation));
    const answers = await Promise.all(calls.map((name) => bench.ask(name, situation, signal).catch((error) => error)));
    if (signal.aborted) return;

    const stage = bench.stage();
    const failed = answers.findIndex((answer) => answer instanceof Error);
    bench.form.showErrors([]);
    fill(this.element, tool.lead?.(stage), answers.map((answer, index) => {
      if (index === failed) return refusal(answer, bench.where(calls[index]));
      return !(answer instanceof Error) && this.#section(calls[index], answer, stage);
    }), answers[0]?.report && working(stage.game.id, answers[0].report));
    fill(this.headline, answers[0] instanceof Refusal ? answers[0].message : answers[0]?.report.summary);
    this.element.removeAttribute('aria-busy');
  }

  /** @type {(name: string, answer: Message, stage: Stage) => Content} */
  #section(name, answer, stage) {
    const view = stage.game.views[name](answer, stage);
    return name.startsWith('Advise') && view
      ? [h('h3', {}, say('panel.advice')), h('p', {class: 'lead', 'data-call': name}, answer.report.summary), view]
      : view;
  }
}
