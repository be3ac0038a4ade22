// The campaign page: a way into a campaign, or the one that is in use.
import {textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {tiles} from '../components/figures.js';
import {panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {call, persist, route, send, unreachable} from '../core/api.js';
import {button, download, fill, h} from '../core/dom.js';
import {changeSettings} from '../core/settings.js';
import {say} from '../core/words.js';
import {feed} from './feed.js';
import {membersPanel, settingsPanel} from './members.js';
import {forgetSeat, seats, takeSeat} from './seats.js';
import {sheetsPanel} from './sheets.js';
import {CampaignTable} from './table.js';

/** @type {(table: Table, redraw: () => void, signal: AbortSignal) => Content} */
export function campaignPage(table, redraw, signal) {
  /** @param {string} seat */
  const sit = (seat) => {
    changeSettings({seat});
    redraw();
  };
  document.title = `${say('nav.campaign')} · Paravent`;
  if (!(table instanceof CampaignTable)) {
    return [
      h('div', {class: 'title spaced'}, h('h1', {}, say('nav.campaign')), h('p', {}, say('campaign.about'))),
      h('div', {class: 'panels'}, creationPanel(redraw), seatsPanel(sit, redraw), sheetsPanel(table, signal)),
    ];
  }
  return [
    h('div', {class: 'title spaced'}, h('h1', {}, table.campaign.name), h('p', {}, `${table.member.name} · ${say(table.member.role)}`),
      h('div', {class: 'row'}, button(say('campaign.leave'), () => sit(''), {class: 'small', 'data-key': 'leave'}))),
    h('div', {class: 'panels'},
      panel(say('log.title'), undefined, h('div', {class: 'stack'}, feed(table, signal, {length: 20}))),
      h('div', {class: 'stack'}, proofPanel(table, signal), sheetsPanel(table, signal)),
      h('div', {class: 'stack'}, membersPanel(table, signal), settingsPanel(table, redraw))),
  ];
}

/** @type {(redraw: () => void) => HTMLElement} */
function creationPanel(redraw) {
  /** @type {Message} */
  const request = {};
  const errors = h('div');
  const create = h('button', {class: 'primary', 'data-key': 'create'}, say('campaign.create'));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    create.disabled = true;
    try {
      const {campaign, gm, gmToken} = await call('campaign.CreateCampaign', request, {once: true});
      takeSeat(campaign, gm, gmToken);
      redraw();
    } catch (error) {
      create.disabled = false;
      fill(errors, refusal(error));
    }
  };
  /** @type {(path: string) => Control} */
  const control = (path) => ({label: say(`campaign.${path}`), path, value: '', set: (text) => (request[path] = text?.trim())});
  return panel(say('campaign.new'), undefined, h('form', {class: 'stack', onsubmit},
    h('p', {}, say('campaign.pitch')), textControl(control('name'), {required: true}), textControl(control('gmName')), errors, create));
}

/** @type {(sit: (seat: string) => void, redraw: () => void) => HTMLElement} */
function seatsPanel(sit, redraw) {
  return panel(say('campaign.yours'), undefined, seats().length === 0
    ? h('p', {class: 'empty'}, say('campaign.none'))
    : h('ul', {class: 'roster'}, seats().map(({id, campaignName: name, memberName}) => h('li', {},
      h('span', {}, h('b', {}, name), h('small', {}, memberName)),
      button(say('campaign.enter'), () => sit(id), {class: 'small primary', 'data-key': `enter:${id}`}),
      button('×', () => dialog({
        title: say('campaign.forget', {name}), content: say('campaign.forgetHint'), confirm: say('delete'), danger: true,
        submit: () => forgetSeat(id),
      }).then(redraw), {class: 'icon', 'aria-label': say('campaign.forget', {name})})))));
}

/** @type {(table: CampaignTable, signal: AbortSignal) => HTMLElement} */
function proofPanel(table, signal) {
  const body = h('div', {class: 'stack proof'});
  const draw = () => {
    if (!table.log.proof) return;
    const {fault, checked, last, remembered} = table.log.proof;
    const rolls = [...checked.values()].filter(({rolled}) => rolled).length;
    const hidden = [...table.log.entries.values()].filter((entry) => entry.hidden).length;
    /** @type {(key: string, head: {sequence: number}, hash: string) => Content} */
    const line = (key, head, hash) => [h('dt', {}, say(key, head)), h('dd', {}, h('code', {}, hash))];
    fill(body,
      fault ? h('p', {class: 'refusal'}, say(`proof.fault.${fault.kind}`, fault)) : h('p', {class: 'sound'}, say('proof.sound')),
      tiles(say, {'proof.entries': checked.size, 'proof.rolls': rolls, 'proof.hidden': hidden}),
      h('dl', {class: 'hashes'},
        remembered && line(fault ? 'proof.remembered' : 'proof.matches', remembered, remembered.hash),
        last && [line('proof.head', last, last.hash), line('proof.next', last, last.nextCommitment)]),
      h('p', {class: 'hint'}, say('proof.limit')));
  };
  for (const event of ['entry', 'restart']) table.log.addEventListener(event, draw, {signal});
  draw();
  const exportLog = async () => {
    const {campaignId, token} = table;
    const read = async () => (await send(route('campaign.ExportEntries', {campaignId}).url, {token})).text().catch(unreachable);
    download(`paravent-${campaignId}.jsonl`, await persist(read));
  };
  return panel(say('proof.title'), button(say('log.export'), exportLog, {class: 'small', 'data-key': 'export'}), body);
}
