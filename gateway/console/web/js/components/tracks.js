// Damage boxes and points of Edge. A screen reader says each row as a count.
import {h} from '../core/dom.js';
import {say} from '../core/words.js';

/** @type {(kind: string, marked: number, length: number) => Content} */
function boxes(kind, marked, length) {
  const label = say(`track.${kind}`);
  return length > 0 && h('span', {class: `track ${kind}`, role: 'img', 'aria-label': say('track.count', {label, marked, length})},
    h('small', {}, h('abbr', {title: label}, label.charAt(0)), h('span', {}, label)),
    h('span', {class: 'boxes'}, Array.from({length}, (_, index) => h('i', {class: index < marked ? 'marked' : ''})),
      marked > length && h('b', {}, `+${marked - length}`)));
}

/** @type {(character: Pick<Character, 'state' | 'condition'>) => Content} */
export function damageTracks({state, condition}) {
  return state && condition && [
    boxes('physical', state.physicalDamage ?? state.damage ?? 0, condition.physicalTrack),
    boxes('stun', state.stunDamage ?? 0, condition.stunTrack),
  ];
}

/** @type {(character: Pick<Character, 'state'>) => Content} */
export const edgeTrack = ({state}) => boxes('edge', state?.edgePoints ?? 0, state?.edge ?? 0);

/** @type {(character: Pick<Character, 'condition' | 'isVehicle'>) => Content} */
export function healthBadge({condition, isVehicle}) {
  if (!condition) return undefined;
  const {health, woundModifier} = condition;
  if (health !== 'HEALTH_ACTIVE') return h('span', {class: 'badge bad'}, say(isVehicle ? 'health.wrecked' : `health.${health}`));
  return woundModifier < 0 && h('span', {class: 'badge bad'}, say('health.wounds', {dice: -woundModifier}));
}

/**
 * The size of a pool, beside the name of what rolls it.
 * @type {(dice: number | undefined) => Content}
 */
export const poolSize = (dice) => dice !== undefined && h('span', {class: 'pool-size'}, `${dice}d6`);
