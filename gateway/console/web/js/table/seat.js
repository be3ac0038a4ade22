// A player's own panels: whose turn it is, their character, and their skills.
import {toggle} from '../components/controls.js';
import {panel} from '../components/panel.js';
import {damageTracks, edgeTrack, healthBadge} from '../components/tracks.js';
import {announce, button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {careButton} from './care.js';
import {identity} from './fight.js';
import {orderList, turnText} from './order.js';
import {skillTest, testButtons} from './otheractions.js';
import {isActing} from './table.js';

/** @typedef {import('./table.js').Table} Table */

const MOST_VEHICLES_SHOWN = 2;

/**
 * An element that is drawn again after each change at the table. What the reader has unfolded stays so.
 * @type {(table: Table, name: string, content: () => Content) => HTMLElement}
 */
export function live(table, name, content) {
  const element = h('div', {class: name});
  table.watch(() => {
    const unfolded = [...element.querySelectorAll('[open] > summary')].map((summary) => summary.getAttribute('data-key'));
    fill(element, content());
    for (const summary of element.querySelectorAll('summary')) {
      summary.parentElement?.toggleAttribute('open', unfolded.includes(summary.getAttribute('data-key')));
    }
  });
  return element;
}

/** @type {(table: Table) => HTMLElement} */
export function turnBanner(table) {
  let announced = '';
  return live(table, 'turn-banner', () => {
    const fight = table.fight();
    if (!fight) return undefined;
    const acting = fight.fighters.filter((fighter) => isActing(fighter) && !fighter.controller);
    const names = acting.map(({name}) => name).join(', ');
    const isMine = acting.some(({usable}) => usable);
    if (isMine && announced !== table.moment()) announce(say('seat.yourTurn'));
    announced = table.moment();
    const headline = isMine ? say('seat.yourTurn') : names && say('seat.theirTurn', {names});
    return h('div', {class: isMine ? 'yours' : ''},
      h('p', {}, h('b', {}, headline), h('small', {}, isMine ? `${names} · ${turnText(fight)}` : turnText(fight))),
      isMine && acting.every(({usable}) => usable) &&
        button(say('seat.done'), () => table.next(fight), {'data-key': 'next'}));
  });
}

/** @type {(table: Table) => HTMLElement} */
export const characterCard = (table) => live(table, 'character-card', () => {
  const actor = table.actor();
  if (!actor) {
    return panel(say('seat.welcome', {name: table.backend.member.name}), undefined, h('div', {class: 'stack'},
      h('p', {}, say('seat.noCharacter')), h('a', {href: '#/characters'}, say('seat.addCharacter')), otherSheets(table)));
  }
  return panel(actor.name, h('div', {class: 'row'}, healthBadge(actor), careButton(table, actor, say('seat.care'))),
    h('div', {class: 'stack'},
      h('div', {class: 'tracks large'}, damageTracks(actor), edgeTrack(actor)),
      characterChoice(table, actor),
      otherSheets(table)));
});

/**
 * A rigger's vehicles would fill a phone's screen, so those outside the fight are folded away when there are many.
 * @type {(table: Table, actor: Character) => Content}
 */
function characterChoice(table, actor) {
  const characters = table.characters();
  const parked = characters.filter(({isVehicle, fightId}) => isVehicle && !fightId);
  const folded = parked.length > MOST_VEHICLES_SHOWN ? parked : [];
  /** @type {(label: string, listed: Character[]) => HTMLElement} */
  const buttons = (label, listed) => h('div', {class: 'choices', role: 'group', 'aria-label': label}, listed.map((each) =>
    toggle(each.name, identity(each) === identity(actor), () => table.choose(each), {class: 'small', 'data-key': `actor:${each.name}`})));
  return characters.length > 1 && [
    buttons(say('nav.characters'), characters.filter((each) => !folded.includes(each))),
    folded.length > 0 && h('details', {class: 'more'},
      h('summary', {'data-key': 'vehicles'}, say('seat.vehicles'), h('span', {class: 'count'}, folded.length)),
      buttons(say('seat.vehicles'), folded)),
  ];
}

/**
 * The sheets of the other games, which are played on their own pages.
 * @type {(table: Table) => Content}
 */
function otherSheets({backend}) {
  const sheets = backend.sheets().filter(({type}) => !type.startsWith('shadowrun.'));
  return sheets.length > 0 && h('ul', {class: 'item-list'}, sheets.map(({name, type}) => {
    const [game] = type.split('.');
    return h('li', {'data-game': game}, h('span', {}, h('b', {}, name)), h('a', {href: `#/${game}`}, say(`game.${game}`)));
  }));
}

/** @type {(table: Table, actions: import('./actions.js').Actions) => HTMLElement} */
export const skillsPanel = (table, actions) => live(table, 'skills-panel', () => {
  const actor = table.actor();
  const figures = table.backend.sheets().find(({id}) => id === actor?.sheetId)?.figures?.shadowrun;
  return actor && figures && !actor.isVehicle && panel(say('sheet.skills'), undefined,
    testButtons(table, figures, (ratings) => actions.rollWithOptions((options) => skillTest(actor, ratings, options))));
});

/** @type {(table: Table) => HTMLElement} */
export const orderPanel = (table) => live(table, 'order-panel', () => {
  const fight = table.fight();
  return fight && panel(say('seat.order'), undefined, orderList(table, fight));
});
