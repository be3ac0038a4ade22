// Roll requests: the GM's dialog, and a card for each that is open.
import {VISIBILITIES} from '../campaign/pagecontrols.js';
import {nameOf} from '../components/choices.js';
import {checkControl, chipsControl, numberControl, selectControl, textControl, toggle} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {poolSize} from '../components/tracks.js';
import {Refusal} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {button, fill, h} from '../core/dom.js';
import {schema} from '../core/schema.js';
import {named, say} from '../core/words.js';

/** @typedef {import('./table.js').Table} Table */
/** @typedef {api.campaign.RollRequest} RollRequest */

const ATTRIBUTE = 'ATTRIBUTE_';

/** @type {(table: Table) => Promise<boolean>} */
export function askForRoll(table) {
  const {context, backend} = table;
  const runners = table.party().filter(({isVehicle}) => !isVehicle);
  const asked = new Set(runners.map(({sheetId}) => sheetId));
  /** @type {{test: string, label?: string, threshold?: number, modifier?: number, hideThreshold?: boolean, visibility?: string}} */
  const form = {test: context.rules.skillUses.perception, visibility: 'VISIBILITY_PUBLIC'};
  /** @type {(field: keyof typeof form, label: string) => Control<unknown>} */
  const control = (field, label) =>
    ({label, path: `request.${field}`, value: form[field], set: (value) => Object.assign(form, {[field]: value})});
  const skills = context.rules.skills.map(({id, name}) => ({value: id, label: named(name)})).sort((a, b) => a.label.localeCompare(b.label));
  const attributes = schema.enums['shadowrun.Attribute'].map((value) => ({value, label: nameOf(context, value)}));
  const who = h('div', {class: 'choices full', role: 'group', 'aria-label': say('request.who')});
  const drawWho = () => fill(who, runners.map(({name, sheetId}) => toggle(name, asked.has(sheetId), () => {
    if (!asked.delete(sheetId)) asked.add(sheetId);
    drawWho();
  }, {'data-key': `asked:${name}`})));
  drawWho();
  const requestId = randomId();
  const submit = () => {
    if (asked.size === 0) throw new Refusal({message: say(runners.length > 0 ? 'request.nobody' : 'request.noParty')}, 400);
    const {test, label, threshold, modifier, hideThreshold} = form;
    const ratings = test.startsWith(ATTRIBUTE) ? {attributeName: /** @type {api.shadowrun.Attribute} */ (test)} : {skillName: test};
    return backend.call('CreateRollRequest', {
      requestId, label, sheetIds: [...asked], hideThreshold, visibility: VISIBILITIES.find((each) => each === form.visibility),
      action: {shadowrun: {rollTest: {test: {ratings, threshold, modifiers: modifier ? [{value: modifier}] : []}}}},
    });
  };
  return dialog({
    title: say('request.ask'), confirm: say('request.send'), submit,
    content: h('div', {class: 'fields', 'data-game': 'shadowrun'},
      selectControl(control('test', say('request.test')), [...skills, ...attributes], 'wide'),
      numberControl(control('threshold', context.say('threshold')), {min: 0, placeholder: '–'}),
      numberControl(control('modifier', say('act.modifier'))),
      h('div', {class: 'full'}, h('span', {class: 'label', 'aria-hidden': true}, say('request.who')), who),
      h('div', {class: 'full'}, textControl(control('label', say('roll.label')))),
      chipsControl(control('visibility', say('request.visibility')), VISIBILITIES.map((value) => ({value, label: say(value)}))),
      h('div', {class: 'full'}, checkControl(control('hideThreshold', say('request.hideThreshold'))))),
  });
}

/** @type {(table: Table) => HTMLElement} */
export function requestCards(table) {
  const {backend, signal} = table;
  const element = h('div', {class: 'stack requests'});
  /** @type {Map<number, RollRequest>} The GM keeps an answered request in sight until they close it. */
  const answered = new Map();
  /** @type {Set<string>} The answers whose Edge is ticked. The cards are drawn again whenever anyone else answers. */
  const withEdge = new Set();
  const draw = () => {
    const open = backend.requests.filter(({sequence}) => !answered.has(sequence));
    fill(element, [...open, ...answered.values()].map((request) => card(table, request, withEdge, () => {
      answered.delete(request.sequence);
      draw();
    })));
  };
  backend.addEventListener('requests', () => {
    for (const {sequence} of backend.requests) answered.delete(sequence);
    draw();
  }, {signal});
  backend.log.addEventListener('request', (event) => {
    const request = /** @type {CustomEvent<RollRequest>} */ (event).detail;
    if (backend.isGM && !request.open && !request.withdrawnBy) answered.set(request.sequence, request);
    draw();
  }, {signal});
  backend.log.addEventListener('entry', (event) => {
    const {followedBy, undoneBy} = /** @type {CustomEvent<api.campaign.Entry>} */ (event).detail;
    if (followedBy || undoneBy) draw(); // It may be an answer, which Edge or an undo has changed.
  }, {signal});
  table.watch(draw);
  return element;
}

/**
 * The name of the skill or the attribute that a request asks for.
 * @type {(table: Table, request: RollRequest) => string}
 */
function testName({context}, {action}) {
  const {skillName, attributeName = ''} = action?.shadowrun?.rollTest?.test?.ratings ?? {};
  if (skillName) return nameOf(context, skillName);
  return attributeName && !attributeName.endsWith('_UNSPECIFIED') ? nameOf(context, attributeName) : '';
}

/** @type {(table: Table, request: RollRequest, withEdge: Set<string>, dismiss: () => void) => HTMLElement} */
function card(table, request, withEdge, dismiss) {
  const {backend} = table;
  const {sequence, label, threshold, visibility, open} = request;
  const title = [testName(table, request), label].filter(Boolean).join(' · ') || say('request.untitled');
  const withdraw = () => backend.call('WithdrawRollRequest', {sequence});
  const rolls = request.rolls.filter(({sheetId, answeredBy}) =>
    backend.isGM || (!answeredBy && backend.sheets().some(({id}) => id === sheetId)));
  return h('section', {class: 'request', 'aria-label': title, 'data-request': sequence},
    h('header', {class: 'row'},
      h('div', {}, h('small', {}, say(backend.isGM ? 'request.yours' : 'request.fromGM')), h('b', {}, title)),
      threshold !== undefined && h('span', {class: 'badge'}, say('request.threshold', {threshold})),
      visibility !== 'VISIBILITY_PUBLIC' && h('span', {class: 'badge'}, say(visibility)),
      backend.isGM && button(say(open ? 'request.withdraw' : 'close'), open ? withdraw : dismiss,
        {class: 'quiet', 'data-key': `withdraw:${sequence}`})),
    h('ul', {}, rolls.map((roll) => h('li', {'data-name': roll.name},
      backend.isGM ? answerLine(table, request, roll) : answerButton(table, request, roll, withEdge)))));
}

/** @type {(table: Table, request: RollRequest, roll: api.campaign.RequestedRoll, withEdge: Set<string>) => Content} */
function answerButton(table, {sequence: answers, visibility, action}, {sheetId, name, pool}, withEdge) {
  const points = table.characters().find((character) => character.sheetId === sheetId)?.state?.edgePoints;
  const id = `${answers}/${sheetId}`;
  const set = (checked = false) => checked ? withEdge.add(id) : withEdge.delete(id);
  const roll = () => table.act({answers, sheets: [{sheetId}], edgeUse: withEdge.has(id) ? 'EDGE_USE_BEFORE_ROLL' : undefined});
  // A blind roll cannot change a sheet, so it takes no Edge.
  const takesEdge = Boolean(points && action?.shadowrun) && visibility !== 'VISIBILITY_BLIND';
  if (!takesEdge) withEdge.delete(id);
  return [
    button([say('request.rollFor', {name}), poolSize(pool)], roll, {class: 'primary', 'data-key': `answer:${name}`}),
    takesEdge && checkControl({label: table.context.say('edge'), path: `answerEdge:${name}`, value: withEdge.has(id), set}),
  ];
}

/** @type {(table: Table, request: RollRequest, roll: api.campaign.RequestedRoll) => Content} */
function answerLine(table, {sequence: answers}, {sheetId, name, pool, answeredBy}) {
  const who = h('span', {}, h('b', {}, name), poolSize(pool));
  if (!answeredBy) {
    const roll = () => table.act({answers, sheets: [{sheetId}]});
    const rollInstead = button(say('request.rollInstead'), roll, {class: 'quiet', 'data-key': `answer:${name}`});
    return [who, h('small', {}, say('request.waiting')), rollInstead];
  }
  const {entries} = table.backend.log;
  let entry = entries.get(answeredBy);
  if (entry?.undoneBy) return [who, h('span', {class: 'answer badge'}, say('log.undone'))];
  while (entry?.followedBy && entries.get(entry.followedBy)?.undoneBy === 0) entry = entries.get(entry.followedBy);
  const verdict = entry?.result?.shadowrun?.rollTest ?? entry?.result?.shadowrun?.spendEdge?.verdict;
  if (!verdict) return [who, h('span', {class: 'answer'}, entry?.summary ?? say('request.answered'))];
  const glitch = verdict.glitch && table.context.say(verdict.criticalGlitch ? 'odds.criticalGlitch' : 'odds.glitch');
  const text = [say(verdict.success ? 'request.success' : 'request.failure', {hits: verdict.hits}), glitch].filter(Boolean).join(' · ');
  return [who, h('span', {class: `answer badge ${verdict.success ? 'good' : 'bad'}`}, text)];
}
