import {fill, h, newId} from '../core/dom.js';
import {refusal} from './report.js';

/** @type {(title: string, tools: Content, ...content: Content[]) => HTMLElement} */
export function panel(title, tools, ...content) {
  const id = newId();
  return h('section', {class: 'panel', 'aria-labelledby': id}, h('header', {}, h('h2', {id}, title), tools), content);
}

/**
 * Fills an element with content that waits on a call, or with why the call failed.
 * @type {(game: string, content: Promise<Content>, element?: HTMLElement) => HTMLElement}
 */
export function asyncContent(game, content, element = h('div', {class: 'stack'})) {
  element.setAttribute('aria-busy', 'true');
  content.catch((error) => error.name !== 'AbortError' && refusal(error, {game})).then((ready) => {
    fill(element, ready);
    element.removeAttribute('aria-busy');
  });
  return element;
}
