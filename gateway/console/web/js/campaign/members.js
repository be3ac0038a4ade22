// The panels of a campaign's members and of its settings.
import {checkControl} from '../components/controls.js';
import {askText, dialog, showLink} from '../components/dialog.js';
import {panel} from '../components/panel.js';
import {randomId} from '../core/bytes.js';
import {button, fill, h} from '../core/dom.js';
import {changeSettings} from '../core/settings.js';
import {say} from '../core/words.js';
import {games} from '../games/index.js';
import {rulesDialog} from '../page/rulesdialog.js';
import {forgetSeat, invitation} from './seats.js';

/** @typedef {import('./table.js').CampaignTable} CampaignTable */

/** @type {(answer: Message) => Promise<boolean>} */
const showInvitation = ({member, token}) => showLink(say('member.linkFor', member), say('member.linkHint', member), invitation(token));

/** @type {(table: CampaignTable, signal: AbortSignal) => HTMLElement} */
export function membersPanel(table, signal) {
  const list = h('ul', {class: 'roster'});
  const draw = () => fill(list, table.members.map((member) => h('li', {'data-name': member.name},
    h('span', {}, h('b', {}, member.name), h('small', {}, say(member.role))), memberButtons(table, member))));
  table.addEventListener('campaign', draw, {signal});
  draw();
  const invite = () => {
    const requestId = randomId();
    /** @type {Message} */
    let answer;
    askText({title: say('member.invite'), label: say('member.name'), confirm: say('member.invite')},
      async (name) => (answer = await table.call('CreateMember', {name, requestId}))).then((done) => done && showInvitation(answer));
  };
  return panel(say('members.title'), table.isGM && button(say('member.invite'), invite, {class: 'small primary', 'data-key': 'invite'}), list);
}

/** @type {(table: CampaignTable, member: Message) => Content} */
function memberButtons(table, member) {
  if (member.id === table.id) {
    return button(say('member.myLink'), () => showLink(say('member.myLink'), say('member.myLinkHint'), invitation(table.token)), {class: 'small'});
  }
  /** @type {Message} */
  let answer;
  const replace = () => dialog({
    title: say('member.newLink'), content: say('member.newLinkHint', member), confirm: say('member.newLink'),
    submit: async () => (answer = await table.call('ReplaceToken', {memberId: member.id}, {once: true})),
  }).then((done) => done && showInvitation(answer));
  const remove = () => dialog({
    title: say('member.remove', member), content: say('member.removeHint'), confirm: say('delete'), danger: true,
    submit: () => table.call('DeleteMember', {memberId: member.id}, {once: true}),
  });
  return table.isGM && [
    button(say('member.newLink'), replace, {class: 'small', 'data-key': `replace:${member.id}`}),
    button('×', remove, {class: 'icon', 'aria-label': say('member.remove', member), 'data-key': `remove:${member.id}`}),
  ];
}

/** @type {(table: CampaignTable, redraw: () => void) => HTMLElement} */
export function settingsPanel(table, redraw) {
  /** @param {Message} changes */
  const update = (changes) => table.call('UpdateCampaign', changes, {once: true}).then(() => table.reloadCampaign()).finally(redraw);
  const rename = () => askText({title: say('campaign.rename'), label: say('campaign.name'), value: table.campaign.name, confirm: say('save')},
    (name) => update({name}));
  const remove = () => dialog({
    title: say('campaign.delete'), content: say('campaign.deleteHint', table.campaign), confirm: say('delete'), danger: true,
    submit: async () => {
      await table.call('DeleteCampaign', {}, {once: true});
      table.log.stop();
      forgetSeat(table.id);
      changeSettings({seat: ''});
      redraw();
    },
  });
  return panel(say('rules.title'), undefined, h('div', {class: 'stack'},
    h('ul', {class: 'roster'}, games.map((game) => {
      const {pack, houseRules} = table.rulesOf(game.id);
      return h('li', {'data-game': game.id},
        h('span', {}, h('b', {}, say(`game.${game.id}`)),
          h('small', {}, pack ? say(houseRules ? 'rules.changed' : 'rules.button', {pack}) : say('form.default'))),
        button(say(table.isGM ? 'edit' : 'view'), () => rulesDialog(table, game), {class: 'small', 'data-key': `rules:${game.id}`}));
    })),
    table.isGM && [
      checkControl({
        label: say('campaign.realDice'), path: 'tableDiceAllowed', value: table.allowsRealDice, set: (on) => update({tableDiceAllowed: on}),
      }),
      h('div', {class: 'row'}, button(say('campaign.rename'), rename, {class: 'small'}), button(say('campaign.delete'), remove, {class: 'small'})),
    ]));
}
