// Reads a Chummer file, shows what was left out, and adds its sheets.
import {checkControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Refusal, call} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {h} from '../core/dom.js';
import {compact} from '../core/schema.js';
import {capital, say} from '../core/words.js';
import {ownerMenu} from './editor.js';

/** The server's limit. A larger file is refused here, before a phone tries to hold it in memory. */
const MOST_MIB = 16;

/** @type {(file: File) => Promise<string>} */
function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([file]));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Refusal({message: say('import.unreadable')}, 400));
  });
}

/** @type {(lines: api.shadowrun.Skipped[]) => HTMLElement} */
const skippedList = (lines) => h('ul', {class: 'skipped'}, lines.map(({kind, name, reason}) =>
  h('li', {}, h('b', {}, [kind, name].filter(Boolean).join(' · ')), h('span', {}, capital(reason)))));

/** @type {(skipped: api.shadowrun.Skipped[]) => Content} */
function leftOut(skipped) {
  const urgent = skipped.filter(({needsAttention}) => needsAttention);
  const others = skipped.filter(({needsAttention}) => !needsAttention);
  return [
    urgent.length > 0 && h('section', {class: 'callout'}, h('h3', {}, say('import.attention')), skippedList(urgent)),
    others.length > 0 && h('details', {class: 'more', open: urgent.length === 0},
      h('summary', {'data-key': 'skipped'}, say('import.leftOut'), h('span', {class: 'count'}, others.length)), skippedList(others)),
  ];
}

/**
 * Resolves to the sheets that were added, the runner's first.
 * @type {(backend: Backend, file: File) => Promise<Sheet[]>}
 */
export async function importChummer(backend, file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Refusal({message: say('import.tooLarge', {max: MOST_MIB})}, 413);
  const {pack, houseRules} = backend.rulesOf('shadowrun');
  const {report, runner, vehicles, skipped} = await call('shadowrun.ImportRunner',
    {file: await base64Of(file), options: {pack}, houseRules}, {token: backend.token, once: true});
  const offered = [runner, ...vehicles].map((state) => ({
    name: state.name || file.name.replace(/\.\w+$/, ''), type: state === runner ? 'shadowrun.Runner' : 'shadowrun.Vehicle',
    state: {...state}, wanted: true, requestId: randomId(),
  }));
  /** @type {string | undefined} */
  let ownerId;
  /** @type {Sheet[]} */
  const added = [];
  const setOwner = (/** @type {string | undefined} */ id) => {
    ownerId = id;
  };
  await dialog({
    title: offered[0].name, confirm: say('import.confirm'), wide: true,
    content: [
      h('p', {class: 'lead'}, report.summary),
      h('div', {class: 'fields'}, ownerMenu(backend, undefined, setOwner)),
      h('div', {class: 'fields'}, offered.slice(1).map((vehicle, index) =>
        h('div', {class: 'wide'}, checkControl({
          label: vehicle.name, path: `vehicle:${index}`, value: true, set: (wanted) => Object.assign(vehicle, {wanted}),
        })))),
      leftOut(skipped),
    ],
    submit: async () => {
      for (const item of offered.filter(({wanted}) => wanted)) {
        added.push(await backend.createSheet(item.name, item.type, compact(item.type, item.state), {ownerId, requestId: item.requestId}));
        item.wanted = false; // If a later one is refused, trying again does not add this one twice.
      }
    },
  });
  return added;
}
