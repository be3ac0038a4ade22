// Reads the parts of a log entry that are wrapped in the names of their game and their call.
import {summaryOf} from './edits.js';

/**
 * The game, the call and the message in an Action or a Result.
 * @type {(wrapped: object | undefined) => {game: string, call: string, message: JsonObject} | undefined}
 */
function unwrap(wrapped) {
  const [game, calls] = Object.entries(wrapped ?? {})[0] ?? [];
  const [name, value] = Object.entries(calls ?? {})[0] ?? [];
  return name ? {game, call: name[0].toUpperCase() + name.slice(1), message: /** @type {JsonObject} */ (value)} : undefined;
}

/** @param {{action?: object}} entry */
export const actionOf = (entry) => unwrap(entry.action);

/** @type {(entry: {result?: object}) => {game: string, call: string, answer: AnyAnswer} | undefined} */
export function resultOf(entry) {
  const result = unwrap(entry.result);
  return result && {game: result.game, call: result.call, answer: /** @type {AnyAnswer} */ (result.message)};
}

/** @type {(entry: {result?: object}) => api.common.Die[]} */
export const diceOf = (entry) => resultOf(entry)?.answer.report?.roll?.dice ?? [];

/**
 * What happened, without the names and the label that an entry's own summary starts with.
 * @type {(entry: api.campaign.Entry) => string}
 */
export const outcomeText = (entry) => entry.action?.table?.note?.text ?? (resultOf(entry)?.answer.report?.summary || summaryOf(entry));

/** @type {(entry: api.campaign.Entry) => string} */
export const byline = ({actor, character, label}) => [actor?.name, character, label].filter(Boolean).join(' · ');

/** @type {(game: Game, call: string, request: JsonObject) => Input<api.campaign.Action>} */
export const wrapAction = (game, call, request) => ({[game.id]: {[call[0].toLowerCase() + call.slice(1)]: request}});
