// What a campaign adds to a game's page: who sees the next roll, its label, and the end of the log.
import {chipsControl, textControl} from '../components/controls.js';
import {panel} from '../components/panel.js';
import {fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {feed} from './feed.js';

/** @type {api.campaign.Visibility[]} */
export const VISIBILITIES = ['VISIBILITY_PUBLIC', 'VISIBILITY_PRIVATE', 'VISIBILITY_BLIND'];

/**
 * The visibility lasts from page to page, so that no secret roll becomes public by accident. A label is for one roll on one page.
 * @type {(backend: import('./backend.js').CampaignBackend, signal: AbortSignal) => PageControls}
 */
export function pageControls(backend, signal) {
  const hint = h('p', {class: 'hint full', 'aria-live': 'polite'}, say(`hint.${backend.visibility}`));
  /** @type {Control<api.campaign.Visibility>} */
  const visibility = {
    label: say('roll.visibility', {name: backend.campaign.name}), path: 'visibility', value: backend.visibility,
    set: (chosen) => {
      backend.visibility = chosen ?? backend.visibility;
      fill(hint, say(`hint.${backend.visibility}`));
    },
  };
  const labelField = textControl({label: say('roll.label'), path: 'rollLabel', value: '', set: () => {}});
  const labelInput = labelField.querySelectorAll('input')[0];
  const wholeLog = h('a', {href: '#/campaign', class: 'hint'}, say('log.whole'));
  return {
    options: h('div', {class: 'roll-options'},
      chipsControl(visibility, VISIBILITIES.map((value) => ({value, label: say(value)}))), hint, labelField),
    log: panel(say('log.title'), wholeLog, feed(backend, signal, {detail: 'brief'})),
    label: () => labelInput.value,
    clearLabel: () => {
      labelInput.value = '';
    },
  };
}
