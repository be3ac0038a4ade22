// Turns a situation into the request of a rule call, and loads the rules that a page plays by.
import {call} from '../core/api.js';
import {fieldsOf, schema} from '../core/schema.js';
import {language, speaker} from '../core/words.js';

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
 * A call takes from a situation the fields that it knows, so that one form serves several calls.
 * A call whose whole situation is a slot takes that slot.
 * @type {(game: Game, name: string, situation: Message) => Message}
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
 * @type {(game: Game, name: string, request: Message, choice: RulesChoice, options?: CallOptions) => Promise<Message>}
 */
export function callUnder(game, name, request, {pack, houseRules}, options = {}) {
  return call(`${game.id}.${name}`, {...request, options: {pack}, houseRules}, options);
}

/** @type {Map<string, Scene>} */
const scenes = new Map();

/** @type {(game: Game, choice: RulesChoice, options: CallOptions) => Promise<Scene>} */
export async function loadScene(game, choice, options) {
  const key = JSON.stringify([game.id, choice, language()]);
  let scene = scenes.get(key);
  if (!scene) {
    const [{rules, pack}, {texts}] = await Promise.all([
      callUnder(game, choice.houseRules ? 'MergeRules' : 'GetRules', {}, choice, options),
      call(`${game.id}.GetTexts`, {}, options),
    ]);
    scene = {game, rules, pack, texts, say: speaker(game.id)};
    scenes.set(key, scene);
  }
  return scene;
}
