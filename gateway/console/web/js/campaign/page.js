// The campaign page: a way into a campaign, or the one that is in use.
import {textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {call} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {changeSettings} from '../core/settings.js';
import {say} from '../core/words.js';
import {logPanel} from './logpanel.js';
import {membersPanel, settingsPanel} from './members.js';
import {forgetMembership, memberships, saveMembership} from './memberships.js';
import {proofBadge} from './proofbadge.js';
import {CampaignBackend} from './backend.js';

/** @type {(backend: Backend, redraw: () => void, signal: AbortSignal) => Content} */
export function campaignPage(backend, redraw, signal) {
  /** @param {string} memberId */
  const enter = (memberId) => {
    changeSettings({seat: memberId});
    redraw();
  };
  document.title = `${say('nav.campaign')} · Paravent`;
  if (!(backend instanceof CampaignBackend)) {
    return [
      h('div', {class: 'title spaced'}, h('h1', {}, say('nav.campaign')), h('p', {}, say('campaign.about'))),
      h('div', {class: 'two-columns'}, creationPanel(redraw), membershipsPanel(enter, redraw)),
    ];
  }
  return [
    h('div', {class: 'title spaced'}, h('h1', {}, backend.campaign.name),
      h('p', {}, `${backend.member.name} · ${say(backend.member.role)}`),
      h('div', {class: 'row'},
        proofBadge(backend, signal), button(say('campaign.leave'), () => enter(''), {class: 'small', 'data-key': 'leave'}))),
    h('div', {class: 'two-columns'},
      h('div', {class: 'stack'}, membersPanel(backend, signal), settingsPanel(backend, redraw)),
      logPanel(backend, signal, {detail: 'full'})),
  ];
}

/** @type {(redraw: () => void) => HTMLElement} */
function creationPanel(redraw) {
  /** @type {api.Calls['campaign.CreateCampaign']['request']} */
  const request = {};
  const errors = h('div');
  const create = h('button', {class: 'primary', 'data-key': 'create'}, say('campaign.create'));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    create.disabled = true;
    try {
      const {campaign, gm, gmToken} = await call('campaign.CreateCampaign', request, {once: true});
      saveMembership(campaign, gm, gmToken);
      redraw();
    } catch (error) {
      create.disabled = false;
      fill(errors, refusal(error));
    }
  };
  /** @type {(path: 'name' | 'gmName') => Control<string>} */
  const control = (path) => ({
    label: say(`campaign.${path}`), path, value: '',
    set: (text) => {
      request[path] = text?.trim();
    },
  });
  return panel(say('campaign.new'), undefined, h('form', {class: 'stack', onsubmit},
    h('p', {}, say('campaign.pitch')), textControl(control('name'), {required: true}), textControl(control('gmName')), errors, create));
}

/** @type {(enter: (memberId: string) => void, redraw: () => void) => HTMLElement} */
function membershipsPanel(enter, redraw) {
  return panel(say('campaign.yours'), undefined, memberships().length === 0
    ? h('p', {class: 'empty'}, say('campaign.none'))
    : h('ul', {class: 'item-list'}, memberships().map(({id, campaignName: name, memberName}) => h('li', {},
      h('span', {}, h('b', {}, name), h('small', {}, memberName)),
      button(say('campaign.enter'), () => enter(id), {class: 'small primary', 'data-key': `enter:${id}`}),
      button('×', () => dialog({
        title: say('campaign.forget', {name}), content: say('campaign.forgetHint'), confirm: say('delete'), danger: true,
        submit: () => forgetMembership(id),
      }).then(redraw), {class: 'icon', 'aria-label': say('campaign.forget', {name})})))));
}
