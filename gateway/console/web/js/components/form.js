// Draws a form for any message of the contract, and edits that message in place. The fields
// of an example come first, in its order; the others are under "More".
import {button, fill, focusKey, h, newId} from '../core/dom.js';
import {bareName, fieldsOf, isMessage, isSet, join, schema} from '../core/schema.js';
import {fieldLabel, named, ruleLabel, say} from '../core/words.js';
import {enumChoices, nameOf} from './choices.js';
import {checkControl, numberControl, selectControl, textControl} from './controls.js';

/** How many fields a message shows at first when it has no example. */
const FIRST_FIELDS = 5;

export class Form {
  /** @type {Set<string>} The collapsible sections that are open, by path. */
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
      for (const section of this.element.querySelectorAll('details')) section.open ||= section.contains(place);
      return false;
    });
  }

  /** @type {(path: string) => Element | null} */
  #placeOf(path) {
    const parent = path.replace(/(^|[.[])[^.[]*$/, '');
    return path ? this.element.querySelector(`[data-path="${CSS.escape(path)}"]`) ?? this.#placeOf(parent) : null;
  }

  /** @type {(type: string, value: JsonObject, example: JsonObject | undefined, path: string) => Content} */
  #message(type, value, example, path) {
    const {context, hides, tree} = this.options;
    const fields = fieldsOf(type)
      .filter((field) => field.name !== 'sheetId') // Only a campaign sets it.
      .filter((field) => ![hides, context.game.hides].some((rule) => rule?.(field, join(path, field.name))));
    const shape = context.game.shapes?.[bareName(type)] ?? example ?? context.game.blanks?.[bareName(type)];
    const first = shape
      ? Object.keys(shape).flatMap((name) => fields.filter((field) => field.name === name))
      : fields.filter((field, index) => tree || field.required || index < FIRST_FIELDS);
    const rest = fields.filter((field) => !first.includes(field));
    /** @type {(field: Field) => Content} */
    const draw = (field) => this.#field(type, field, value, shape?.[field.name], join(path, field.name));
    const count = rest.filter((field) => isSet(field, value[field.name])).length;
    const summary = [say(path ? 'form.more' : 'form.moreOptions'), count > 0 && h('span', {class: 'count'}, count)];
    return [
      h('div', {class: 'fields'}, first.map(draw)),
      rest.length > 0 && this.#collapsible(`${path}+`, summary, () => h('div', {class: 'fields'}, rest.map(draw))),
    ];
  }

  /** @type {(key: string, summary: Content, content: () => Content) => HTMLElement} */
  #collapsible(key, summary, content) {
    const ontoggle = () => section.open ? this.#open.add(key) : this.#open.delete(key);
    /** @type {HTMLDetailsElement} */
    const section = h('details', {class: 'more', open: this.#open.has(key), ontoggle},
      h('summary', {'data-key': key}, summary), content());
    return section;
  }

  /** @type {(type: string, field: Field, parent: JsonObject, example: unknown, path: string) => Content} */
  #field(type, field, parent, example, path) {
    const {context, tree, onChange} = this.options;
    const key = `${bareName(type)}.${field.name}`;
    /** @type {Control} */
    const control = {
      label: (tree ? ruleLabel : fieldLabel)(context.game.id, type, field.name),
      path,
      value: isSet(field, parent[field.name]) || parent[field.name] === 0 ? parent[field.name] : undefined,
      set: (value, redraw = false) => {
        const othersChanged = this.#assign(type, field, parent, value);
        onChange?.(path);
        if (redraw || othersChanged) this.draw();
      },
    };
    const widget = !tree && context.game.widgets?.[key];
    if (widget) return widget(control, context, parent);
    if (field.list) return this.#list(key, field, control, Array.isArray(example) ? example[0] : undefined);
    if (field.kind !== 'message') return this.#scalar(key, field, control, example !== undefined);
    if (!control.value) return this.#addButton(field, control, example, (blank) => blank, path);
    const permanent = field.required || (example !== undefined && !field.oneof) || tree;
    return this.#group(field, control, example, permanent ? undefined : () => control.set(undefined, true));
  }

  /**
   * Sets a field, removes those that it excludes and resets those that depend on it. Returns whether any other field changed.
   * @type {(type: string, field: Field, parent: JsonObject, value: unknown) => boolean}
   */
  #assign(type, field, parent, value) {
    const {excludes, resets} = this.options.context.game;
    const key = `${bareName(type)}.${field.name}`;
    const excluded = fieldsOf(type).filter((other) => other !== field && parent[other.name] !== undefined &&
      (field.oneof ? other.oneof === field.oneof : other.name === excludes?.[key]));
    for (const {name} of [field, ...excluded]) delete parent[name];
    if (value !== undefined) parent[field.name] = value;
    Object.assign(parent, structuredClone(resets?.[key]));
    return excluded.length > 0 || resets?.[key] !== undefined;
  }

  /** @type {(key: string, field: Field, control: Control, inExample: boolean) => HTMLElement} */
  #scalar(key, field, control, inExample) {
    const {context, tree} = this.options;
    const unset = {value: '', label: say('form.default')};
    const listed = !tree && (context.game.choices?.[key] ?? context.game.choices?.[field.name]);
    if (listed) return selectControl(control, listed(context));
    if (field.kind === 'enum') {
      const choices = tree
        ? schema.enums[field.type].map((value) => ({value, label: nameOf(context, value)}))
        : enumChoices(context, field.type);
      return selectControl(control, field.required || field.list || (inExample && control.value) ? choices : [unset, ...choices]);
    }
    if (field.kind === 'string') return textControl(control);
    if (field.kind !== 'bool') {
      const step = context.game.steps?.[field.name];
      return numberControl(control, {min: field.min, max: field.max, step, placeholder: field.optional ? '–' : '0'});
    }
    if (!field.optional || tree || inExample) return checkControl(control);
    return selectControl({...control, value: String(control.value ?? ''), set: (value) => control.set(value && value === 'true')},
      [unset, {value: 'true', label: say('yes')}, {value: 'false', label: say('no')}]);
  }

  /** @type {(field: Field, control: Control, example: unknown, remove?: () => void, folded?: boolean) => HTMLElement} */
  #group(field, control, example, remove, folded = this.options.tree) {
    const {label, path} = control;
    const value = /** @type {JsonObject & import('./choices.js').Row} */ (control.value);
    const {tree, aside} = this.options;
    const remover = remove && removeButton(label, path, remove);
    const content = () => this.#message(field.type, value, isMessage(example) ? example : undefined, path);
    if (folded) {
      const title = tree
        ? [named(value.name) || (value.id ? nameOf(this.options.context, value.id) : label), originMark(value)]
        : String(value.name || label);
      return h('div', {class: 'branch', 'data-path': path}, this.#collapsible(path, title, content), remover);
    }
    return h('fieldset', {'data-path': path},
      h('legend', {}, label), h('div', {class: 'legend-tools'}, aside?.(field.type, path), remover), content());
  }

  /** @type {(key: string, field: Field, control: Control, example: unknown) => HTMLElement} */
  #list(key, field, control, example) {
    const items = /** @type {unknown[]} */ (control.value ?? []);
    const {tree, context} = this.options;
    const titleKey = context.game.folds?.[key];
    const folded = Boolean(tree || titleKey);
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
      if (field.kind === 'message') return this.#group(field, item, example, remove, folded);
      return h('div', {class: 'item'}, this.#scalar(key, field, item, true), removeButton(item.label, item.path, remove));
    });
    const addButton = this.#addButton(field, control, example, (blank) => [...items, blank], `${control.path}[${items.length}]`);
    if (!folded) return h('div', {class: 'list', 'data-path': control.path}, rows, addButton);
    const mark = tree ? originMark(items) : items.length > 0 && h('span', {class: 'count'}, items.length);
    return h('div', {class: 'branch', 'data-path': control.path},
      this.#collapsible(control.path, [titleKey ? context.say(titleKey) : control.label, mark], () => [rows, addButton]));
  }

  /** @type {(field: Field, control: Control, example: unknown, place: (blank: unknown) => unknown, at: string) => HTMLElement} */
  #addButton(field, control, example, place, at) {
    const add = () => {
      this.#open.add(at);
      control.set(place(this.#blank(field, example)), true);
      const input = this.#placeOf(at)?.querySelector('.field [data-key]');
      if (input instanceof HTMLElement) input.focus();
      else focusKey(this.element, `${control.path}:add`);
    };
    return h('div', {class: 'add-button', 'data-path': field.list ? undefined : control.path},
      button(['+ ', control.label], add, {'data-key': `${control.path}:add`, 'aria-label': say('form.add', {what: control.label})}));
  }

  /** @type {(field: Field, example?: unknown) => unknown} */
  #blank(field, example = undefined) {
    if (field.kind === 'enum') return schema.enums[field.type][0];
    if (field.kind !== 'message') return field.kind === 'string' ? '' : example ?? 0;
    return structuredClone(this.options.context.game.blanks?.[bareName(field.type)] ?? example ?? {});
  }
}

/**
 * Where a part of the rules comes from. What the group has changed shows on every section that contains it.
 * @type {(part: unknown) => Content}
 */
function originMark(part) {
  if (JSON.stringify(part).includes('"origin":"ORIGIN_GROUP"')) return h('span', {class: 'badge good'}, say('ORIGIN_GROUP'));
  const origin = isMessage(part) ? String(part['origin']) : '';
  return schema.enums['common.Origin'].includes(origin) && h('span', {class: 'badge'}, say(origin));
}

/** @type {(label: string, path: string, remove: () => void) => HTMLElement} */
function removeButton(label, path, remove) {
  return button('×', remove, {class: 'icon', 'data-key': `${path}:remove`, 'aria-label': say('form.remove', {what: label})});
}
