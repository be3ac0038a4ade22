// The campaign page: a way into a campaign, or the one that is in use.
import {textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {tiles} from '../components/figures.js';
import {panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {call, send, streamUrl, unreachable, withRetries} from '../core/api.js';
import {button, download, fill, h} from '../core/dom.js';
import {changeSettings} from '../core/settings.js';
import {say} from '../core/words.js';
import {feed} from './feed.js';
import {membersPanel, settingsPanel} from './members.js';
import {forgetMembership, memberships, saveMembership} from './memberships.js';
import {sheetsPanel} from './sheets.js';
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
      h('div', {class: 'panels'}, creationPanel(redraw), membershipsPanel(enter, redraw), sheetsPanel(backend, signal)),
    ];
  }
  return [
    h('div', {class: 'title spaced'}, h('h1', {}, backend.campaign.name),
      h('p', {}, `${backend.member.name} · ${say(backend.member.role)}`),
      h('div', {class: 'row'}, button(say('campaign.leave'), () => enter(''), {class: 'small', 'data-key': 'leave'}))),
    h('div', {class: 'panels'},
      panel(say('log.title'), undefined, h('div', {class: 'stack'}, feed(backend, signal, {length: 20}))),
      h('div', {class: 'stack'}, proofPanel(backend, signal), sheetsPanel(backend, signal)),
      h('div', {class: 'stack'}, membersPanel(backend, signal), settingsPanel(backend, redraw))),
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

/** @type {(backend: CampaignBackend, signal: AbortSignal) => HTMLElement} */
function proofPanel(backend, signal) {
  const body = h('div', {class: 'stack proof'});
  const draw = () => {
    if (!backend.log.proof) return;
    const {fault, checked, last, remembered} = backend.log.proof;
    const rolls = [...checked.values()].filter(({rolled}) => rolled).length;
    const hidden = [...backend.log.entries.values()].filter((entry) => entry.hidden).length;
    /** @type {(key: string, head: {sequence: number}, hash: string) => Content} */
    const line = (key, head, hash) => [h('dt', {}, say(key, {sequence: head.sequence})), h('dd', {}, h('code', {}, hash))];
    fill(body,
      fault ? h('p', {class: 'refusal'}, say(`proof.fault.${fault.kind}`, fault)) : h('p', {class: 'verified'}, say('proof.verified')),
      tiles(say, {'proof.entries': checked.size, 'proof.rolls': rolls, 'proof.hidden': hidden}),
      h('dl', {class: 'hashes'},
        remembered && line(fault ? 'proof.remembered' : 'proof.matches', remembered, remembered.hash),
        last && [line('proof.head', last, last.hash), line('proof.next', last, last.nextCommitment)]),
      h('p', {class: 'hint'}, say('proof.limit')));
  };
  for (const event of ['entry', 'restart']) backend.log.addEventListener(event, draw, {signal});
  draw();
  const exportLog = async () => {
    const {campaignId, token} = backend;
    const read = async () => {
      const response = await send(streamUrl('campaign.ExportEntries', {campaignId}), {token});
      return response.text().catch(unreachable);
    };
    download(`paravent-${campaignId}.jsonl`, await withRetries(read));
  };
  return panel(say('proof.title'), button(say('log.export'), exportLog, {class: 'small', 'data-key': 'export'}), body);
}
