import {astrogation} from './astrogation.js';
import {magic} from './magic.js';
import {mounted} from './mounted.js';
import {shadowrun} from './shadowrun.js';

/** Each declaration is checked against its own contract. The code that all games share sees them without those types. */
export const games = /** @type {Game[]} */ (/** @type {unknown} */ ([magic, mounted, astrogation, shadowrun]));
