// One labelled control for each kind of value.
import {button, h, newId} from '../core/dom.js';
import {capital, say} from '../core/words.js';

/**
 * Reads a number as people type it: `+15`, `−5`, `0,5`, `60 %`. Anything else stays
 * text, for the server to refuse by name.
 * @type {(typed: string) => number | string | undefined}
 */
function readNumber(typed) {
  const clean = typed.normalize('NFKC').replace(/[\s%]/g, '').replace(/^[−–]/, '-').replace(/,(?=\d{1,2}$)/, '.');
  if (clean === '') return undefined;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(clean) ? Number(clean) : typed;
}

/** @type {(control: Control, input: HTMLElement, around?: Content, kind?: string) => HTMLElement} */
function labelled({label, path}, input, around = input, kind = '') {
  input.id = newId();
  input.dataset.key = path;
  return h('div', {class: `field ${kind}`, 'data-path': path}, h('label', {for: input.id}, label), around);
}

/** @type {(control: Control, limits?: {min?: number, max?: number, step?: number, placeholder?: string}) => HTMLElement} */
export function numberControl(control, {min = -Infinity, max = Infinity, step = 1, placeholder = '0'} = {}) {
  const input = h('input', {
    type: 'text', role: 'spinbutton', autocomplete: 'off', placeholder, value: control.value ?? '',
    inputmode: min >= 0 ? 'numeric' : undefined, // A phone's number pad has no minus sign.
    oninput: () => change(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      nudge(event.key === 'ArrowUp' ? step : -step);
    },
  });
  const now = () => Number(readNumber(input.value)) || 0;
  const change = () => {
    input.setAttribute('aria-valuenow', String(now()));
    control.set(readNumber(input.value));
  };
  /** @param {number} by */
  const nudge = (by) => {
    input.value = String(Math.min(max, Math.max(min, Number((now() + by).toFixed(6)))));
    change();
  };
  input.setAttribute('aria-valuenow', String(now()));
  const forPointers = {tabindex: -1, 'aria-hidden': true};
  return labelled(control, input,
    h('div', {class: 'stepper'}, button('−', () => nudge(-step), forPointers), input, button('+', () => nudge(step), forPointers)));
}

/** @type {(control: Control, attributes?: Attributes) => HTMLElement} */
export function textControl(control, attributes = {}) {
  /** @type {HTMLInputElement} */
  const input = h('input', {
    type: 'text', autocomplete: 'off', value: control.value ?? '', oninput: () => control.set(input.value || undefined), ...attributes,
  });
  return labelled(control, input, input, 'wide');
}

/** @type {(control: Control) => HTMLElement} */
export function checkControl(control) {
  /** @type {HTMLInputElement} */
  const input = h('input', {type: 'checkbox', checked: Boolean(control.value), onchange: () => control.set(input.checked)});
  return labelled(control, input, input, 'check');
}

/**
 * A value that is no longer among the choices stays listed, so that the form shows what it sends.
 * @type {(control: Control, choices: Choice[]) => HTMLElement}
 */
export function selectControl(control, choices) {
  const value = control.value ?? '';
  const all = choices.some((choice) => choice.value === value) ? choices : [{value, label: value || say('form.choose')}, ...choices];
  /** @type {HTMLSelectElement} */
  const input = h('select', {onchange: () => control.set(input.value || undefined)},
    all.map((choice) => h('option', {value: choice.value, selected: choice.value === value}, capital(String(choice.label)))));
  const longest = Math.max(...all.map((choice) => choice.label.length));
  return labelled(control, input, input, longest > 26 ? 'full' : longest > 8 ? 'wide' : '');
}

/**
 * Radio buttons that look like a row of keys.
 * @type {(control: Control, choices: Choice[]) => HTMLElement}
 */
export function chipsControl({label, path, value, set}, choices) {
  const [name, caption] = [newId(), newId()];
  return h('div', {class: 'field full', role: 'radiogroup', 'aria-labelledby': caption, 'data-path': path},
    h('span', {class: 'label', id: caption}, label),
    h('div', {class: 'chips'}, choices.map((choice) => h('label', {class: 'chip'},
      h('input', {
        type: 'radio', name, checked: choice.value === (value ?? ''), 'data-key': `${path}=${choice.value}`,
        onchange: () => set(choice.value || undefined),
      }),
      h('span', {}, choice.label)))));
}
