// Chooses a game's pack and edits its values. Only what differs from the pack is kept, as house rules.
import {selectControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {refusal} from '../components/report.js';
import {call, loadGlossary} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {named, rulePage, say} from '../core/words.js';
import {loadContext, loadRules} from './calls.js';
import {difference} from './houserules.js';

/** @type {(pack: api.common.Pack) => string} */
export const packTitle = (pack) => named(pack.title) || pack.name;

/** @type {(title: string, choice: RulesChoice) => string} */
export const rulesLabel = (title, choice) => say(choice.houseRules ? 'rules.changed' : 'rules.button', {pack: title});

/** @type {(backend: Backend, game: Game) => Promise<boolean>} */
export async function rulesDialog(backend, game) {
  const type = `${game.id}.Rules`;
  const options = {token: backend.token};
  const {packs} = await call(`${game.id}.ListPacks`, {}, options);
  await loadGlossary(`rules/${game.id}`);
  const editor = h('div');
  /** @type {{base: GameContext, form: Form}} */
  let open;
  /** @param {RulesChoice} choice */
  const show = async (choice) => {
    const [base, merged] = await Promise.all([loadContext(game, {pack: choice.pack}, options), loadContext(game, choice, options)]);
    const hides = (/** @type {Field} */ field) => field.name === 'origin' || field.name === 'removed';
    open = {base, form: new Form({context: merged, type, value: structuredClone(merged.rules), tree: true, hides})};
    fill(editor, open.form.element);
  };
  /** @param {boolean} keepsIndexes */
  const chosen = (keepsIndexes) => {
    const houseRules = difference(type, open.base.rules, open.form.options.value, keepsIndexes);
    return {pack: open.base.pack.name, houseRules: Object.keys(houseRules).length > 0 ? houseRules : undefined};
  };
  /** @param {RulesChoice} choice */
  const change = (choice) => show(choice).catch((error) => editor.prepend(refusal(error)));
  const first = await show(backend.rulesOf(game.id)).then(() => open.base.pack.name, () => show({}).then(() => open.base.pack.name));
  return dialog({
    title: say('rules.title'), wide: true, confirm: backend.setsRules ? say('save') : undefined,
    content: [
      selectControl({label: say('rules.pack'), path: 'pack', value: first, set: (pack) => change({...chosen(false), pack})},
        packs.map((pack) => ({value: pack.name, label: packTitle(pack)}))),
      h('p', {class: 'hint'}, say(backend.setsRules ? 'rules.hint' : 'rules.fixed'), ' ',
        h('a', {href: rulePage(game.id), target: 'rules'}, say('rules.page'))),
      editor,
      backend.setsRules && h('div', {}, button(say('rules.clear'), () => change({pack: open.base.pack.name}), {class: 'small'})),
    ],
    place: (violations) => open.form.showErrors(violations.map((v) => ({...v, field: v.field.replace(/^houseRules\./, '')}))),
    submit: async () => {
      if (!backend.setsRules) return;
      await loadRules(game, chosen(true), options);
      await backend.setRules(game.id, chosen(false));
    },
  });
}
