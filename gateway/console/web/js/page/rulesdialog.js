// Chooses a game's pack and edits its values. Only what differs from the pack is kept, as house rules.
import {selectControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {refusal} from '../components/report.js';
import {call, file} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {compact, fieldsOf, isSet, same} from '../core/schema.js';
import {glossaries, named, say} from '../core/words.js';
import {callUnder, loadScene} from './calls.js';

/** @type {(field: Field) => boolean} */
const holdsRows = (field) => Boolean(field.list) && fieldsOf(field.type).some(({name}) => name === 'id');

/** @type {(type: string) => boolean} */
const isTable = (type) => fieldsOf(type).some((field) => field.list && !holdsRows(field));

/**
 * What a value becomes when its control is emptied. Left out of house rules, it would stay the pack's.
 * @type {(field: Field) => any}
 */
const cleared = ({list, kind}) => list ? [] : {string: '', bool: false, message: {}}[kind] ?? 0;

/**
 * The house rules that make `edited` of `base`. With `keepsPlaces`, an unchanged row stays as
 * its id alone, so that a violation's path also fits the form.
 * @type {(type: string, base: Message, edited: Message, keepsPlaces: boolean) => Message}
 */
function difference(type, base, edited, keepsPlaces) {
  /** @type {Message} */
  const changes = {};
  for (const field of fieldsOf(type).filter(({name}) => name !== 'origin')) {
    const was = base[field.name];
    const is = edited[field.name] ?? (isSet(field, was) ? cleared(field) : was);
    const change = holdsRows(field) ? rowChanges(field.type, was ?? [], is ?? [], keepsPlaces) : valueChange(field, was, is, keepsPlaces);
    if (change !== undefined) changes[field.name] = change;
  }
  return changes;
}

/** @type {(field: Field, was: any, is: any, keepsPlaces: boolean) => any} */
function valueChange(field, was, is, keepsPlaces) {
  if (field.kind !== 'message' || field.list) return JSON.stringify(was) === JSON.stringify(is) ? undefined : is;
  if (!is || same(field.type, unmarked(was ?? {}), unmarked(is))) return undefined;
  return isTable(field.type) ? unmarked(compact(field.type, is)) : difference(field.type, was ?? {}, is, keepsPlaces);
}

/** @type {(type: string, was: Message[], is: Message[], keepsPlaces: boolean) => Message[] | undefined} */
function rowChanges(type, was, is, keepsPlaces) {
  const rows = [
    ...is.map((row) => ({id: row.id, ...difference(type, was.find(({id}) => id === row.id) ?? {id: undefined}, row, keepsPlaces)})),
    ...was.filter((row) => !is.some(({id}) => id === row.id)).map(({id}) => ({id, removed: true})),
  ];
  const changed = rows.filter((row) => Object.keys(row).length > 1 || !was.some(({id}) => id === row.id));
  if (changed.length === 0) return undefined;
  return keepsPlaces ? rows : changed;
}

/** @type {(rules: Message) => Message} */
const unmarked = (rules) => JSON.parse(JSON.stringify(rules, (name, value) => name === 'origin' ? undefined : value));

/** @type {(table: Table, game: Game) => Promise<boolean>} */
export async function rulesDialog(table, game) {
  const [type, options] = [`${game.id}.Rules`, {token: table.token}];
  const {packs} = await call(`${game.id}.ListPacks`, {}, options);
  glossaries[`rules/${game.id}`] ??= await file(`words/rules/${game.id}.json`);
  const editor = h('div');
  /** @type {{base: Scene, form: Form}} */
  let open;
  /** @param {RulesChoice} choice */
  const show = async (choice) => {
    const [base, merged] = await Promise.all([loadScene(game, {pack: choice.pack}, options), loadScene(game, choice, options)]);
    const hides = (/** @type {Field} */ field) => field.name === 'origin' || field.name === 'removed';
    open = {base, form: new Form({scene: merged, type, value: structuredClone(merged.rules), tree: true, hides, onChange: () => {}})};
    fill(editor, open.form.element);
  };
  /** @param {boolean} keepsPlaces */
  const chosen = (keepsPlaces) => {
    const houseRules = difference(type, open.base.rules, open.form.options.value, keepsPlaces);
    return {pack: open.base.pack.name, houseRules: Object.keys(houseRules).length > 0 ? houseRules : undefined};
  };
  /** @param {RulesChoice} choice */
  const change = (choice) => show(choice).catch((error) => editor.prepend(refusal(error)));
  const first = await show(table.rulesOf(game.id)).then(() => open.base.pack.name, () => show({}).then(() => open.base.pack.name));
  return dialog({
    title: say('rules.title'), wide: true, confirm: table.setsRules ? say('save') : undefined,
    content: [
      selectControl({label: say('rules.pack'), path: 'pack', value: first, set: (pack) => change({...chosen(false), pack})},
        packs.map((/** @type {Message} */ pack) => ({value: pack.name, label: `${named(pack.title)} (${pack.name})`}))),
      h('p', {class: 'hint'}, say(table.setsRules ? 'rules.hint' : 'rules.fixed'), ' ',
        h('a', {href: `console/rules/${game.id}`, target: 'rules', hreflang: 'en'}, say('rules.page'))),
      editor,
      table.setsRules && h('div', {}, button(say('rules.clear'), () => change({pack: open.base.pack.name}), {class: 'small'})),
    ],
    place: (violations) => open.form.showErrors(violations.map((v) => ({...v, field: v.field.replace(/^houseRules\./, '')}))),
    submit: async () => {
      if (!table.setsRules) return;
      await callUnder(game, 'MergeRules', {}, chosen(true), options);
      await table.setRules(game.id, chosen(false));
    },
  });
}
