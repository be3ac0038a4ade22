// A session's recap, to read, copy or print.
import {checkControl, selectControl} from '../components/controls.js';
import {copyButton, dialog} from '../components/dialog.js';
import {markdown} from '../components/markdown.js';
import {asyncContent} from '../components/panel.js';
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */

/**
 * The latest sessions, newest first.
 * @type {(backend: CampaignBackend) => Promise<Choice[]>}
 */
export async function sessionChoices(backend) {
  const {sessions} = await backend.call('ListSessions', {});
  return sessions.map(({number, title}) => ({value: String(number), label: title ? `${number}. ${title}` : `${say('session')} ${number}`}));
}

/** @type {(backend: CampaignBackend, request: {session?: number, publicOnly?: boolean}) => Promise<Content>} */
async function recapView(backend, request) {
  let text = '';
  let pageToken = '';
  do {
    const part = await backend.call('GetRecap', {...request, pageToken});
    text += part.markdown;
    pageToken = part.nextPageToken;
  } while (pageToken);
  const source = h('textarea', {class: 'visually-hidden', readonly: true, tabindex: -1, 'aria-hidden': true}, text);
  return [
    h('div', {class: 'row'}, copyButton(source), button(say('recap.print'), () => print()), source),
    h('article', {class: 'recap'}, markdown(text)),
  ];
}

/** @param {CampaignBackend} backend */
export async function showRecap(backend) {
  const sessions = await sessionChoices(backend);
  /** @type {{session?: number, publicOnly?: boolean}} A recap is made to be passed on, so at first it holds no secret. */
  const request = {publicOnly: true};
  const body = h('div');
  const draw = (changes = {}) => fill(body, asyncContent('', recapView(backend, {...Object.assign(request, changes)})));
  draw();
  const options = h('div', {class: 'fields'},
    sessions.length > 0 && selectControl(
      {label: say('session'), path: 'recap.session', value: sessions[0].value, set: (number) => draw({session: Number(number)})},
      [...sessions, {value: '0', label: say('session.before')}], 'wide'),
    h('div', {class: 'wide'},
      checkControl({label: say('recap.publicOnly'), path: 'publicOnly', value: true, set: (publicOnly) => draw({publicOnly})})));
  return dialog({title: say('recap'), wide: true, content: [options, body]});
}
