// Modal dialogs, and notices at the top of the page.
import {button, byId, copyFrom, fill, h, newId} from '../core/dom.js';
import {say} from '../core/words.js';
import {textControl} from './controls.js';
import {refusal} from './report.js';

/**
 * Opens a dialog. It stays open, with all that was typed, while `submit` is refused.
 * @param {DialogOptions} options
 * @returns {Promise<boolean>} Whether it was submitted.
 */
export function dialog({title, content, confirm, submit, alternative, danger, wide, ...refusalOptions}) {
  const heading = newId();
  const errors = h('div');
  let busy = false;
  /** @param {(() => unknown) | undefined} action */
  const accept = async (action) => {
    if (busy) return;
    busy = true;
    try {
      await action?.();
      element.close('done');
    } catch (error) {
      fill(errors, refusal(error, refusalOptions));
    } finally {
      busy = false;
    }
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (confirm) accept(submit);
  };
  /** @type {HTMLDialogElement} */
  const element = h('dialog', {'aria-labelledby': heading, class: wide ? 'wide' : ''}, h('form', {onsubmit},
    h('h2', {id: heading}, title), h('div', {class: 'dialog-body'}, content), errors,
    h('div', {class: 'row end'},
      button(say(confirm ? 'cancel' : 'close'), () => element.close(), {'data-key': 'close'}),
      alternative && button(alternative.label, () => accept(alternative.submit), {'data-key': 'alternative'}),
      confirm && h('button', {class: danger ? 'danger' : 'primary', 'data-key': 'confirm'}, confirm))));
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => element.addEventListener('close', () => {
    element.remove();
    resolve(element.returnValue === 'done');
  }));
}

/**
 * Asks for one line of text.
 * @param {Omit<DialogOptions, 'submit'> & {label: string, value?: string, input?: Attributes}} options
 * @param {(text: string) => unknown} submit
 */
export function askText({label, value = '', input, content, ...options}, submit) {
  let text = value;
  const set = (typed = '') => {
    text = typed;
  };
  const field = textControl({label, path: 'text', value, set}, {required: true, pattern: '.*\\S.*', ...input});
  return dialog({...options, content: [content, field], submit: () => submit(text.trim())});
}

/** @type {(field: HTMLInputElement | HTMLTextAreaElement) => HTMLElement} */
export function copyButton(field) {
  const copier = button(say('link.copy'), async () => {
    if (await copyFrom(field)) fill(copier, say('link.copied'));
  }, {class: 'primary', 'aria-live': 'polite', 'data-key': 'copy'});
  return copier;
}

/** @type {(label: string, link: string) => HTMLElement} */
export function linkField(label, link) {
  /** @type {HTMLInputElement} */
  const input = h('input', {
    type: 'text', readonly: true, value: link, 'aria-label': label, 'data-key': 'link', onfocus: () => input.select(),
  });
  return h('div', {class: 'row'}, input, copyButton(input));
}

/** @type {(title: string, explanation: string, link: string) => Promise<boolean>} */
export const showLink = (title, explanation, link) => dialog({title, content: [h('p', {}, explanation), linkField(title, link)]});

/**
 * Closes the dialog that holds an element.
 * @param {Element} element
 */
export function closeDialogOf(element) {
  element.closest('dialog')?.close();
}

/**
 * Shows a notice, in place of any other of that name. Without content, takes it down.
 * @type {(name: string, ...content: Content[]) => void}
 */
export function notice(name, ...content) {
  const old = byId('notices').querySelector(`[data-notice="${name}"]`);
  old?.remove();
  if (content.length === 0) return;
  byId('notices').append(h('div', {class: 'notice', 'data-notice': name}, content,
    button('×', () => notice(name), {class: 'icon', 'aria-label': say('close')})));
}
