// One field for plain dice and for notes, and the choice of who sees what this member does.
import {VISIBILITIES} from '../campaign/pagecontrols.js';
import {checkControl, menu} from '../components/controls.js';
import {button, h} from '../core/dom.js';
import {changeSettings, settings} from '../core/settings.js';
import {say} from '../core/words.js';

/** @typedef {import('./table.js').Table} Table */

/** What Enter takes for dice. It only chooses the button: the server reads the notation. */
const LOOKS_LIKE_DICE = /^[\d\s+−-]*d\s*[\d%][\ddoe%\s+−-]*$/i;

/** @type {(table: Table) => HTMLElement} */
export function composer(table) {
  /** @param {boolean} asDice */
  const send = async (asDice) => {
    const text = input.value.trim();
    if (!text) input.focus();
    const entry = text && await table.act({action: {table: asDice ? {rollDice: {notation: text}} : {note: {text}}}});
    if (entry && input.value.trim() === text) input.value = '';
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(LOOKS_LIKE_DICE.test(input.value));
  };
  const input = h('input', {
    type: 'text', autocomplete: 'off', placeholder: say('composer.field'), 'aria-label': say('composer.field'), 'data-key': 'composer',
  });
  return h('form', {class: 'composer', onsubmit}, input,
    button(say('composer.roll'), () => send(true), {'data-key': 'rollDice'}),
    button(say('composer.note'), () => send(false), {'data-key': 'note'}));
}

/** @type {(table: Table) => Content} */
export function rollSettings({backend}) {
  const visibility = menu({
    label: say('composer.visibility'), path: 'visibility', value: backend.visibility,
    set: (chosen) => {
      backend.visibility = VISIBILITIES.find((each) => each === chosen) ?? backend.visibility;
    },
  }, VISIBILITIES.map((value) => ({value, label: say(`composer.${value}`)})));
  return [
    backend.allowsRealDice &&
      checkControl({label: say('dice.real'), path: 'realDice', value: settings.realDice, set: (realDice) => changeSettings({realDice})}),
    visibility,
  ];
}
