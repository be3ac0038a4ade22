import {astrogation} from './astrogation.js';
import {magic} from './magic.js';
import {mounted} from './mounted.js';
import {shadowrun} from './shadowrun.js';

export const games = [magic, mounted, astrogation, shadowrun];
