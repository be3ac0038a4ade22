// What a game's page gains in a campaign: who sees the next roll, and the end of the log.
import {chipsControl, textControl} from '../components/controls.js';
import {panel} from '../components/panel.js';
import {fill, h} from '../core/dom.js';
import {schema} from '../core/schema.js';
import {say} from '../core/words.js';
import {feed} from './feed.js';

/** @type {(table: import('./table.js').CampaignTable, signal: AbortSignal) => {options: Content, log: Content}} */
export function fittings(table, signal) {
  const {nextRoll} = table;
  const hint = h('p', {class: 'hint full', 'aria-live': 'polite'}, say(`hint.${nextRoll.visibility}`));
  /** @param {string} visibility */
  const choose = (visibility) => {
    nextRoll.visibility = visibility;
    fill(hint, say(`hint.${visibility}`));
  };
  return {
    options: h('div', {class: 'roll-options'},
      chipsControl({label: say('roll.visibility', {name: table.campaign.name}), path: 'visibility', value: nextRoll.visibility, set: choose},
        schema.enums['campaign.Visibility'].map((value) => ({value, label: say(value)}))),
      hint,
      textControl({label: say('roll.label'), path: 'rollLabel', value: nextRoll.label, set: (label) => (nextRoll.label = label ?? '')})),
    log: panel(say('log.title'), h('a', {href: '#/campaign', class: 'hint'}, say('log.whole')), feed(table, signal, {length: 6, brief: true})),
  };
}
