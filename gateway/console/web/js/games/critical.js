// After a charge, asks which critical the attack table gave, and shows what the charge adds to it.
import {enumChoices} from '../components/choices.js';
import {chipsControl} from '../components/controls.js';
import {figures} from '../components/figures.js';
import {asyncContent} from '../components/panel.js';
import {working} from '../components/report.js';
import {h} from '../core/dom.js';

/** @type {(page: PageContext<'mounted'>) => HTMLElement} */
export function chargeCritical(page) {
  const result = h('div', {class: 'stack', 'aria-live': 'polite'});
  /** @param {api.mounted.Severity | undefined} severity */
  const resolve = async (severity) => {
    const {report, unbalancing} = await page.ask('ResolveCritical', {severity, charging: true});
    return [figures(page, {unbalancing}), working('mounted', report)];
  };
  /** @type {Control<api.mounted.Severity>} */
  const control = {
    label: page.say('charge.critical'), path: 'critical', value: undefined,
    set: (severity) => asyncContent('mounted', resolve(severity), result),
  };
  const severities = /** @type {Choice<api.mounted.Severity>[]} */ (enumChoices(page, 'mounted.Severity'));
  return h('div', {class: 'stack'}, chipsControl(control, severities), result);
}
