// Draws a form for any message of the contract, and edits that message in place. The fields
// of an example come first, in its order; the others wait behind "More".
import {button, fill, focusKey, h, newId} from '../core/dom.js';
import {bareName, fieldsOf, isSet, join, schema} from '../core/schema.js';
import {fieldLabel, named, ruleLabel, say} from '../core/words.js';
import {enumChoices, nameOf} from './choices.js';
import {checkControl, numberControl, selectControl, textControl} from './controls.js';

/** How many fields a message shows at first when no example speaks for it. */
const FIRST_FIELDS = 5;

export class Form {
  /** @type {Set<string>} The folds that are open, by path. */
  #open = new Set();

  /** @param {FormOptions} options */
  constructor(options) {
    this.options = options;
    this.element = h('div', {class: 'form'});
    this.draw();
  }

  draw() {
    const {type, value, example} = this.options;
    fill(this.element, this.#message(type, value, example, ''));
  }

  /**
   * Shows each violation at its field, or at the nearest part of the form that holds it.
   * @param {Violation[]} violations
   * @returns {Violation[]} Those that have no place in the form.
   */
  showErrors(violations) {
    for (const old of this.element.querySelectorAll('.field-error')) old.remove();
    for (const input of this.element.querySelectorAll('[aria-invalid]')) {
      input.removeAttribute('aria-invalid');
      input.removeAttribute('aria-describedby');
    }
    return violations.filter(({field, description}) => {
      const place = this.#placeOf(field);
      if (!place) return true;
      const id = newId();
      place.append(h('p', {class: 'field-error', id}, description));
      const input = place.matches('.field') ? place.querySelector('input, select') : null;
      input?.setAttribute('aria-invalid', 'true');
      input?.setAttribute('aria-describedby', id);
      for (let fold = place.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) fold.open = true;
      return false;
    });
  }

  /** @type {(path: string) => Element | null} */
  #placeOf(path) {
    const parent = path.replace(/(^|[.[])[^.[]*$/, '');
    return path ? this.element.querySelector(`[data-path="${CSS.escape(path)}"]`) ?? this.#placeOf(parent) : null;
  }

  /** @type {(type: string, value: Message, example: Message | undefined, path: string) => Content} */
  #message(type, value, example, path) {
    const {scene, hides, tree} = this.options;
    const fields = fieldsOf(type)
      .filter((field) => ![hides, scene.game.hides].some((rule) => rule?.(field, join(path, field.name))));
    const shape = scene.game.shapes?.[bareName(type)] ?? example ?? scene.game.blanks?.[bareName(type)];
    const first = shape
      ? Object.keys(shape).flatMap((name) => fields.filter((field) => field.name === name))
      : fields.filter((field, index) => tree || field.required || index < FIRST_FIELDS);
    const rest = fields.filter((field) => !first.includes(field));
    /** @type {(field: Field) => Content} */
    const draw = (field) => this.#field(type, field, value, shape?.[field.name], join(path, field.name));
    const count = rest.filter((field) => isSet(field, value[field.name])).length;
    return [
      h('div', {class: 'fields'}, first.map(draw)),
      rest.length > 0 && this.#fold(`${path}+`, [say(path ? 'form.more' : 'form.moreOptions'), count > 0 && h('span', {class: 'count'}, count)],
        () => h('div', {class: 'fields'}, rest.map(draw))),
    ];
  }

  /** @type {(key: string, summary: Content, content: () => Content) => HTMLElement} */
  #fold(key, summary, content) {
    const ontoggle = () => fold.open ? this.#open.add(key) : this.#open.delete(key);
    /** @type {HTMLDetailsElement} */
    const fold = h('details', {class: 'more', open: this.#open.has(key), ontoggle}, h('summary', {'data-key': key}, summary), content());
    return fold;
  }

  /** @type {(type: string, field: Field, parent: Message, example: any, path: string) => Content} */
  #field(type, field, parent, example, path) {
    const {scene, tree, onChange} = this.options;
    const key = `${bareName(type)}.${field.name}`;
    /** @type {Control} */
    const control = {
      label: (tree ? ruleLabel : fieldLabel)(scene.game.id, type, field.name),
      path,
      value: isSet(field, parent[field.name]) || parent[field.name] === 0 ? parent[field.name] : undefined,
      set: (value, redraw = false) => {
        const rivals = fieldsOf(type).filter((other) => other !== field && parent[other.name] !== undefined &&
          (field.oneof ? other.oneof === field.oneof : other.name === scene.game.rivals?.[key]));
        for (const {name} of [field, ...rivals]) delete parent[name];
        if (value !== undefined) parent[field.name] = value;
        onChange(path);
        if (redraw || rivals.length > 0) this.draw();
      },
    };
    const widget = !tree && scene.game.widgets?.[key];
    if (widget) return widget(control, scene, parent);
    if (field.list) return this.#list(key, field, control, example);
    if (field.kind !== 'message') return this.#scalar(key, field, control, example !== undefined);
    if (!control.value) return this.#adder(field, control, example, (blank) => blank, path);
    const lasting = field.required || (example !== undefined && !field.oneof) || tree;
    return this.#group(field, control, example, lasting ? undefined : () => control.set(undefined, true));
  }

  /** @type {(key: string, field: Field, control: Control, settled: boolean) => HTMLElement} */
  #scalar(key, field, control, settled) {
    const {scene, tree} = this.options;
    const unset = {value: '', label: say('form.default')};
    const listed = !tree && (scene.game.choices?.[key] ?? scene.game.choices?.[field.name]);
    if (listed) return selectControl(control, listed(scene));
    if (field.kind === 'enum') {
      const choices = tree ? schema.enums[field.type].map((value) => ({value, label: nameOf(scene, value)})) : enumChoices(scene, field.type);
      return selectControl(control, field.required || field.list || (settled && control.value) ? choices : [unset, ...choices]);
    }
    if (field.kind === 'string') return textControl(control);
    if (field.kind !== 'bool') {
      return numberControl(control, {min: field.min, max: field.max, step: scene.game.steps?.[field.name], placeholder: field.optional ? '–' : '0'});
    }
    if (!field.optional || tree || settled) return checkControl(control);
    return selectControl({...control, value: String(control.value ?? ''), set: (value) => control.set(value && value === 'true')},
      [unset, {value: 'true', label: say('yes')}, {value: 'false', label: say('no')}]);
  }

  /** @type {(field: Field, control: Control, example: Message | undefined, remove?: () => void) => HTMLElement} */
  #group(field, {label, path, value}, example, remove) {
    const {tree, aside} = this.options;
    const remover = remove && removeButton(label, path, remove);
    const content = () => this.#message(field.type, value, example, path);
    if (tree) {
      const title = [named(value.name) || (value.id ? nameOf(this.options.scene, value.id) : label), originMark(value)];
      return h('div', {class: 'branch', 'data-path': path}, this.#fold(path, title, content), remover);
    }
    return h('fieldset', {'data-path': path},
      h('legend', {}, label), h('div', {class: 'legend-tools'}, aside?.(field.type, path), remover), content());
  }

  /** @type {(key: string, field: Field, control: Control, example: any[] | undefined) => HTMLElement} */
  #list(key, field, control, example) {
    /** @type {any[]} */
    const items = control.value ?? [];
    const rows = items.map((value, index) => {
      /** @type {Control} */
      const item = {
        label: `${control.label} ${index + 1}`, path: `${control.path}[${index}]`, value,
        set: (changed) => {
          items[index] = changed ?? this.#blank(field);
          control.set(items);
        },
      };
      const remove = () => control.set(items.filter((_, other) => other !== index), true);
      if (field.kind === 'message') return this.#group(field, item, example?.[0], remove);
      return h('div', {class: 'item'}, this.#scalar(key, field, item, true), removeButton(item.label, item.path, remove));
    });
    const adder = this.#adder(field, control, example?.[0], (blank) => [...items, blank], `${control.path}[${items.length}]`);
    if (!this.options.tree) return h('div', {class: 'list', 'data-path': control.path}, rows, adder);
    return h('div', {class: 'branch', 'data-path': control.path},
      this.#fold(control.path, [control.label, originMark(items)], () => [rows, adder]));
  }

  /** @type {(field: Field, control: Control, example: any, place: (blank: any) => unknown, at: string) => HTMLElement} */
  #adder(field, control, example, place, at) {
    const add = () => {
      this.#open.add(at);
      control.set(place(this.#blank(field, example)), true);
      const input = this.#placeOf(at)?.querySelector('.field [data-key]');
      if (input instanceof HTMLElement) input.focus();
      else focusKey(this.element, `${control.path}:add`);
    };
    return h('div', {class: 'adder', 'data-path': field.list ? undefined : control.path},
      button(['+ ', control.label], add, {'data-key': `${control.path}:add`, 'aria-label': say('form.add', {what: control.label})}));
  }

  /** @type {(field: Field, example?: any) => any} */
  #blank(field, example = undefined) {
    if (field.kind === 'enum') return schema.enums[field.type][0];
    if (field.kind !== 'message') return field.kind === 'string' ? '' : example ?? 0;
    return structuredClone(this.options.scene.game.blanks?.[bareName(field.type)] ?? example ?? {});
  }
}

/**
 * Where a part of the rules comes from. What the group has changed shows on every fold above it.
 * @type {(part: Message) => Content}
 */
function originMark(part) {
  if (JSON.stringify(part).includes('"origin":"ORIGIN_GROUP"')) return h('span', {class: 'badge good'}, say('ORIGIN_GROUP'));
  return schema.enums['common.Origin'].includes(part.origin) && h('span', {class: 'badge'}, say(part.origin));
}

/** @type {(label: string, path: string, remove: () => void) => HTMLElement} */
function removeButton(label, path, remove) {
  return button('×', remove, {class: 'icon', 'data-key': `${path}:remove`, 'aria-label': say('form.remove', {what: label})});
}
