// The exact odds of the action that is about to be rolled. Against a hidden target, only those of the roller's own dice are known.
import {h} from '../core/dom.js';
import {number, percent, say} from '../core/words.js';

/** @typedef {[label: string, value: string]} Figure */

/** @type {(odds: api.shadowrun.TestOdds | undefined) => Figure[]} */
const ownDice = (odds) => odds ? [[say('odds.meanHits'), number(odds.expectedHits)], [say('odds.anyGlitch'), percent(odds.glitch)]] : [];

/** @type {(odds: api.shadowrun.AttackOdds) => Figure[]} */
function attackFigures({hit, expectedBoxes, knockedOut, boxes, attack}) {
  if (boxes.length === 0) return ownDice(attack);
  return [[say('odds.toHit'), percent(hit)], [say('odds.meanBoxes'), number(expectedBoxes)], [say('odds.down'), percent(knockedOut)]];
}

/** @type {(odds: api.shadowrun.SpellOdds) => Figure[]} */
function spellFigures({casting, targets, expectedDrain, drainType}) {
  const known = targets.filter(({netHits}) => netHits.length > 0);
  /** @type {Figure[]} */
  const effects = known.map(({name, affected}) => [name ? say('odds.landsOn', {name}) : say('odds.lands'), percent(affected)]);
  if (known.length === 1 && known[0].boxes.length > 0) effects.push([say('odds.meanBoxes'), number(known[0].expectedBoxes)]);
  return [...(known.length > 0 ? effects : ownDice(casting)), [say(`odds.drain.${drainType}`), number(expectedDrain)]];
}

/** @type {(odds: api.campaign.ShadowrunOdds | undefined) => Content} */
export function oddsView({resolveAttack, castSpell, rollTest, rollVehicleTest} = {}) {
  const figures = [
    ...(resolveAttack?.odds ? attackFigures(resolveAttack.odds) : []),
    ...(castSpell?.odds?.spells ?? []).flatMap(spellFigures),
    ...ownDice((rollTest ?? rollVehicleTest)?.odds),
  ];
  return h('dl', {class: 'odds'}, figures.map(([label, value]) => h('div', {}, h('dt', {}, label), h('dd', {}, value))));
}
