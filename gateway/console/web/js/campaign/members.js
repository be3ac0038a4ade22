// The panels of a campaign's members and of its settings.
import {checkControl} from '../components/controls.js';
import {askText, dialog} from '../components/dialog.js';
import {asyncContent, panel} from '../components/panel.js';
import {call} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {button, fill, h} from '../core/dom.js';
import {changeSettings} from '../core/settings.js';
import {say} from '../core/words.js';
import {games} from '../games/index.js';
import {packTitle, rulesDialog, rulesLabel} from '../page/rulesdialog.js';
import {showInvitation} from './invitation.js';
import {forgetMembership} from './memberships.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */

/** @type {(answer: Answer<'campaign.CreateMember' | 'campaign.ReplaceToken'>) => Promise<boolean>} */
const showLinkOf = ({member: {name}, token}) => showInvitation(say('member.linkFor', {name}), say('member.linkHint', {name}), token);

/** @type {(backend: CampaignBackend, signal: AbortSignal) => HTMLElement} */
export function membersPanel(backend, signal) {
  const list = h('ul', {class: 'item-list'});
  const draw = () => fill(list, backend.members.map((member) => h('li', {'data-name': member.name},
    h('span', {}, h('b', {}, member.name), h('small', {}, say(member.role))), memberButtons(backend, member))));
  backend.addEventListener('campaign', draw, {signal});
  draw();
  const invite = async () => {
    const requestId = randomId();
    /** @type {Answer<'campaign.CreateMember'> | undefined} */
    let answer;
    await askText({title: say('member.invite'), label: say('member.name'), confirm: say('member.invite')}, async (name) => {
      answer = await backend.call('CreateMember', {name, requestId});
    });
    if (answer) showLinkOf(answer);
  };
  const inviteButton = backend.isGM && button(say('member.invite'), invite, {class: 'small primary', 'data-key': 'invite'});
  return panel(say('members.title'), inviteButton, list);
}

/** @type {(backend: CampaignBackend, member: api.campaign.Member) => Content} */
function memberButtons(backend, member) {
  const {name} = member;
  if (member.id === backend.id) {
    const showOwnLink = () => showInvitation(say('member.myLink'), say('member.myLinkHint'), backend.token);
    return button(say('member.myLink'), showOwnLink, {class: 'small'});
  }
  const replace = async () => {
    /** @type {Answer<'campaign.ReplaceToken'> | undefined} */
    let answer;
    await dialog({
      title: say('member.newLink'), content: say('member.newLinkHint', {name}), confirm: say('member.newLink'),
      submit: async () => {
        answer = await backend.call('ReplaceToken', {memberId: member.id}, {once: true});
      },
    });
    if (answer) showLinkOf(answer);
  };
  const remove = () => dialog({
    title: say('member.remove', {name}), content: say('member.removeHint'), confirm: say('delete'), danger: true,
    submit: () => backend.call('DeleteMember', {memberId: member.id}, {once: true}),
  });
  return backend.isGM && [
    button(say('member.newLink'), replace, {class: 'small', 'data-key': `replace:${member.id}`}),
    button('×', remove, {class: 'icon', 'aria-label': say('member.remove', {name}), 'data-key': `remove:${member.id}`}),
  ];
}

/** @type {(backend: CampaignBackend, redraw: () => void) => HTMLElement} */
export function settingsPanel(backend, redraw) {
  /** @param {api.Calls['campaign.UpdateCampaign']['request']} changes */
  const update = (changes) =>
    backend.call('UpdateCampaign', changes, {once: true}).then(() => backend.reloadCampaign()).finally(redraw);
  const rename = () => askText(
    {title: say('campaign.rename'), label: say('campaign.name'), value: backend.campaign.name, confirm: say('save')},
    (name) => update({name}));
  const remove = () => dialog({
    title: say('campaign.delete'), content: say('campaign.deleteHint', {name: backend.campaign.name}),
    confirm: say('delete'), danger: true,
    submit: async () => {
      await backend.call('DeleteCampaign', {}, {once: true});
      backend.log.stop();
      forgetMembership(backend.id);
      changeSettings({seat: ''});
      redraw();
    },
  });
  return panel(say('rules.title'), undefined, h('div', {class: 'stack'},
    h('ul', {class: 'item-list'}, games.map((game) => rulesRow(backend, game))),
    backend.isGM && [
      checkControl({
        label: say('campaign.realDice'), path: 'tableDiceAllowed', value: backend.allowsRealDice,
        set: (tableDiceAllowed) => update({tableDiceAllowed}),
      }),
      h('div', {class: 'row'},
        button(say('campaign.rename'), rename, {class: 'small'}), button(say('campaign.delete'), remove, {class: 'small'})),
    ]));
}

/** @type {(backend: CampaignBackend, game: Game) => HTMLElement} */
function rulesRow(backend, game) {
  const choice = backend.rulesOf(game.id);
  const describe = async () => {
    const {packs} = await call(`${game.id}.ListPacks`, {}, {token: backend.token});
    const pack = packs.find(({name, isDefault}) => choice.pack ? name === choice.pack : isDefault);
    return rulesLabel(pack ? packTitle(pack) : choice.pack ?? '', choice);
  };
  return h('li', {'data-game': game.id},
    h('span', {}, h('b', {}, say(`game.${game.id}`)), asyncContent(game.id, describe(), h('small'))),
    button(say(backend.isGM ? 'edit' : 'view'), () => rulesDialog(backend, game), {class: 'small', 'data-key': `rules:${game.id}`}));
}
