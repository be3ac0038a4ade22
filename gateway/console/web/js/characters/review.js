// Shadowrun's rules as a backend has them, and what follows from a sheet under them.
import {call} from '../core/api.js';
import {games} from '../games/index.js';
import {loadContext} from '../page/calls.js';

/** @type {(backend: Backend, signal?: AbortSignal) => Promise<GameContext<RulesOf<'shadowrun'>>>} */
export function loadShadowrun(backend, signal) {
  const [game] = games.filter(({id}) => id === 'shadowrun');
  const context = loadContext(game, backend.rulesOf(game.id), {signal, token: backend.token});
  return /** @type {Promise<GameContext<RulesOf<'shadowrun'>>>} */ (/** @type {unknown} */ (context));
}

/** @type {(backend: Backend, sheet: Input<api.shadowrun.Sheet>) => Promise<api.shadowrun.SheetFigures>} */
export async function reviewSheet(backend, sheet) {
  const {pack, houseRules} = backend.rulesOf('shadowrun');
  const {figures} = await call('shadowrun.ReviewSheet', {sheet, options: {pack}, houseRules}, {token: backend.token});
  return figures;
}
