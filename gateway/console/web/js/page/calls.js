// Turns a situation into the request of a rule call, and loads the rules that a page plays by.
import {call, callByName} from '../core/api.js';
import {fieldsOf, schema} from '../core/schema.js';
import {language, translator} from '../core/words.js';

/** @type {(game: Game, name: string) => Field[]} */
const requestFields = (game, name) => fieldsOf(schema.calls[`${game.id}.${name}`].request);

/** @type {(game: Game, name: string) => Field} */
export const situationField = (game, name) => requestFields(game, name)[0];

/** @type {(game: Game, name: string) => boolean} */
export const rolls = (game, name) => requestFields(game, name).some((field) => field.name === 'dice');

/** @type {(game: Game, name: string, slot: string) => boolean} */
export function takes(game, name, slot) {
  const situation = situationField(game, name);
  return [situation, ...fieldsOf(situation.type)].some((field) => field.name === slot);
}

/**
 * The sheets that an action's call takes: their ids, by slot.
 * @type {(request: ActionRequest) => Record<string, string>}
 */
export function sheetsTaken({game, call: name, situation, sheets, follows}) {
  return Object.fromEntries(Object.entries(follows?.sheets ?? sheets).filter(([slot]) => situation[slot] && takes(game, name, slot)));
}

/**
 * A call takes from a situation the fields that it knows, so that one form serves several calls.
 * A call whose whole situation is a slot takes that slot.
 * @type {(game: Game, name: string, situation: JsonObject) => JsonObject}
 */
export function requestFor(game, name, situation) {
  const {name: field, type} = situationField(game, name);
  if (field in game.slots) return {[field]: situation[field]};
  return {[field]: Object.fromEntries(fieldsOf(type).map((known) => [known.name, situation[known.name]]))};
}

/**
 * Rewrites the paths of violations from a request's to its situation's.
 * @type {(game: Game, name: string, violations: Violation[]) => Violation[]}
 */
export function withinSituation(game, name, violations) {
  const root = situationField(game, name).name;
  const prefix = new RegExp(root in game.slots ? `^(.*?\\.)??(?=${root}\\b)` : `^(.*?\\.)??${root}\\.`);
  return violations.map((violation) => ({...violation, field: violation.field.replace(prefix, '')}));
}

/**
 * Makes a rule call under some rules.
 * @type {(game: Game, name: string, request: JsonObject, choice: RulesChoice, options?: CallOptions) => Promise<AnyAnswer>}
 */
export function callUnder(game, name, request, {pack, houseRules}, options = {}) {
  return /** @type {Promise<AnyAnswer>} */ (callByName(`${game.id}.${name}`, {...request, options: {pack}, houseRules}, options));
}

/**
 * Returns a pack's tables with house rules merged into them, or refuses the house rules.
 * @type {(game: Game, choice: RulesChoice, options: CallOptions) => Promise<Answer<`${GameId}.GetRules`>>}
 */
export function loadRules(game, {pack, houseRules}, options) {
  const answer = houseRules
    ? call(`${game.id}.MergeRules`, {options: {pack}, houseRules}, options)
    : call(`${game.id}.GetRules`, {options: {pack}}, options);
  return /** @type {Promise<Answer<`${GameId}.GetRules`>>} */ (answer);
}

/** @type {Map<string, GameContext>} */
const contexts = new Map();

/** @type {(game: Game, choice: RulesChoice, options: CallOptions) => Promise<GameContext>} */
export async function loadContext(game, choice, options) {
  const key = JSON.stringify([game.id, choice, language()]);
  let context = contexts.get(key);
  if (!context) {
    const [{rules, pack}, {texts}] = await Promise.all([loadRules(game, choice, options), call(`${game.id}.GetTexts`, {}, options)]);
    context = {game, rules, pack, texts, say: translator(game.id)};
    contexts.set(key, context);
  }
  return context;
}
