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

/** @type {(control: {label: string, path: string}, input: HTMLElement, around?: Content, kind?: string) => HTMLElement} */
function labelled({label, path}, input, around = input, kind = '') {
  input.id = newId();
  input.setAttribute('data-key', path);
  return h('div', {class: `field ${kind}`, 'data-path': path}, h('label', {for: input.id}, label), around);
}

/**
 * @param {Control<number | string>} control
 * @param {{min?: number, max?: number, step?: number, placeholder?: string}} limits
 * @returns {HTMLElement}
 */
export function numberControl(control, {min = -Infinity, max = Infinity, step = 1, placeholder = '0'} = {}) {
  const input = h('input', {
    type: 'text', role: 'spinbutton', autocomplete: 'off', placeholder, value: String(control.value ?? ''),
    inputmode: min >= 0 ? 'numeric' : undefined, // A phone's number pad has no minus sign.
    oninput: () => change(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      stepBy(event.key === 'ArrowUp' ? step : -step);
    },
  });
  const now = () => Number(readNumber(input.value)) || 0;
  const change = () => {
    input.setAttribute('aria-valuenow', String(now()));
    control.set(readNumber(input.value));
  };
  /** @param {number} by */
  const stepBy = (by) => {
    input.value = String(Math.min(max, Math.max(min, Number((now() + by).toFixed(6)))));
    change();
  };
  input.setAttribute('aria-valuenow', String(now()));
  const forPointers = {tabindex: -1, 'aria-hidden': true};
  return labelled(control, input,
    h('div', {class: 'stepper'}, button('−', () => stepBy(-step), forPointers), input, button('+', () => stepBy(step), forPointers)));
}

/** @type {(control: Control<string>, attributes?: Attributes) => HTMLElement} */
export function textControl(control, attributes = {}) {
  /** @type {HTMLInputElement} */
  const input = h('input', {
    type: 'text', autocomplete: 'off', value: String(control.value ?? ''), oninput: () => control.set(input.value || undefined),
    ...attributes,
  });
  return labelled(control, input, input, 'wide');
}

/** @type {(control: Control<boolean>) => HTMLElement} */
export function checkControl(control) {
  /** @type {HTMLInputElement} */
  const input = h('input', {type: 'checkbox', checked: Boolean(control.value), onchange: () => control.set(input.checked)});
  return labelled(control, input, input, 'check');
}

/** @type {(choices: Choice[]) => string} */
function widthFor(choices) {
  const longest = Math.max(...choices.map((choice) => choice.label.length));
  if (longest > 26) return 'full';
  return longest > 8 ? 'wide' : '';
}

/**
 * A value that is no longer among the choices stays listed, so that the form shows what it sends.
 * @type {(control: Control<string>, choices: Choice[], width?: string) => HTMLElement}
 */
export function selectControl(control, choices, width = undefined) {
  const value = String(control.value ?? '');
  const all = choices.some((choice) => choice.value === value) ? choices : [{value, label: value || say('form.choose')}, ...choices];
  /** @type {HTMLSelectElement} */
  const input = h('select', {onchange: () => control.set(input.value || undefined)},
    all.map((choice) => h('option', {value: choice.value, selected: choice.value === value}, capital(String(choice.label)))));
  return labelled(control, input, input, width ?? widthFor(all));
}

/**
 * A menu whose label only a screen reader says.
 * @type {(control: Control<string>, choices: Choice[]) => HTMLElement}
 */
export function menu({label, path, value, set}, choices) {
  /** @type {HTMLSelectElement} */
  const input = h('select', {'aria-label': label, 'data-key': path, class: 'menu', onchange: () => set(input.value || undefined)},
    choices.map((choice) => h('option', {value: choice.value, selected: choice.value === (value ?? '')}, choice.label)));
  return input;
}

/**
 * A button that stays pressed.
 * @type {(label: Content, pressed: boolean, onclick: () => unknown, attributes?: Attributes) => HTMLElement}
 */
export const toggle = (label, pressed, onclick, attributes = {}) =>
  button(label, onclick, {'aria-pressed': pressed, ...attributes, class: `toggle ${attributes['class'] ?? ''}`});

/**
 * Radio buttons drawn as a row of chips.
 * @type {<Value extends string>(control: Control<Value>, choices: Choice<Value | ''>[]) => HTMLElement}
 */
export function chipsControl({label, path, value, set}, choices) {
  const name = newId();
  const caption = newId();
  return h('div', {class: 'field full', role: 'radiogroup', 'aria-labelledby': caption, 'data-path': path},
    h('span', {class: 'label', id: caption}, label),
    h('div', {class: 'chips'}, choices.map((choice) => h('label', {class: 'chip'},
      h('input', {
        type: 'radio', name, checked: choice.value === (value ?? ''), 'data-key': `${path}=${choice.value}`,
        onchange: () => set(choice.value || undefined),
      }),
      h('span', {}, choice.label)))));
}
