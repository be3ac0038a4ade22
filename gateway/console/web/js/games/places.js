// Offers the places of earlier jumps. Choosing one fills in its charts, and the distance if that journey has been made.
import {nameOf} from '../components/choices.js';
import {selectControl, textControl} from '../components/controls.js';

/** @typedef {Input<api.astrogation.Route>} Route */

/** @type {(name: string | undefined) => string} */
const placeKey = (name = '') => name.normalize('NFKC').trim().toLowerCase();

/**
 * Each named place of some routes, with the charts that it had last.
 * @type {(routes: Route[]) => Map<string, {name: string, charts?: api.astrogation.Charts}>}
 */
function placesOf(routes) {
  const ends = routes.flatMap((route) => [
    {name: route.origin ?? '', charts: route.originCharts},
    {name: route.destination ?? '', charts: route.destinationCharts},
  ]);
  return new Map(ends.filter(({name}) => placeKey(name)).map((place) => [placeKey(place.name), place]));
}

/** The same for a journey and for its return. */
const journeyKey = (/** @type {Route} */ route) => JSON.stringify([route.origin, route.destination].map(placeKey).sort());

/** @type {(end: 'origin' | 'destination') => Widget<FormContext<'astrogation'>, string, Route>} */
export const placeWidget = (end) => (control, context, route) => {
  const jumps = /** @type {Input<api.astrogation.Jump>[]} */ (context.history?.() ?? []);
  const routes = jumps.flatMap((jump) => jump.route ?? []);
  const places = placesOf(routes);
  if (places.size === 0) return textControl(control);
  /** @param {string | undefined} key */
  const choose = (key) => {
    const place = places.get(key ?? '');
    if (!place) return;
    const journey = journeyKey({...route, [end]: place.name});
    route.distance = routes.filter((earlier) => journeyKey(earlier) === journey).at(-1)?.distance ?? route.distance;
    route[/** @type {const} */ (`${end}Charts`)] = place.charts;
    control.set(place.name, true);
  };
  const choices = [...places].map(([value, {name, charts}]) => ({value, label: charts ? `${name} · ${nameOf(context, charts)}` : name}));
  choices.sort((a, b) => a.label.localeCompare(b.label));
  const menu = {label: context.say(`places.${end}`), path: `${control.path}:earlier`, value: '', set: choose};
  return [textControl(control), selectControl(menu, choices, 'wide')];
};
