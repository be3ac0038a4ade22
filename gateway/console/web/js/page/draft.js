// What is typed on one game's page. A slot, such as the caster, can be bound to a sheet, on one tab at a time.
// The tabs that have no sheet in a slot share its state. Only `save` ever writes to a sheet.
import {detached} from '../campaign/sheetstate.js';
import {conforms, isMessage, same} from '../core/schema.js';
import {load, save} from '../core/storage.js';

/** @type {(game: Game, data: DraftData) => boolean} */
function isDraft(game, data) {
  /** @type {Record<string, string>} */
  const types = Object.assign({}, game.slots, ...game.tools.map((tool) => tool.keeps));
  return [data.situations, data.held, data.bound].every(isMessage) && Object.values(data.bound).every(isMessage) &&
    game.tools.every((tool) => conforms(`${game.id}.${tool.type}`, data.situations[tool.id] ?? {})) &&
    Object.entries(data.held).every(([slot, state]) => conforms(`${game.id}.${types[slot]}`, state));
}

/** @type {(tool: Tool, slot: string) => string} */
const bindingKey = (tool, slot) => `${tool.id}.${slot}`;

/**
 * The first release bound a slot on all tabs at once. Such a binding goes to each tab that has been opened with that slot.
 * @type {(game: Game, data: DraftData) => void}
 */
function migrateBindings(game, {situations, held, bound}) {
  for (const slot of Object.keys(game.slots).filter((name) => bound[name])) {
    for (const tool of game.tools.filter(({id, slots}) => slots.includes(slot) && situations[id]?.[slot])) {
      bound[bindingKey(tool, slot)] = {...bound[slot]};
      if (held[slot]) situations[tool.id][slot] = structuredClone(held[slot]);
    }
    delete bound[slot];
  }
}

export class Draft {
  #storageKey;
  /** @type {DraftData} */
  #data;

  /**
   * @param {Backend} backend
   * @param {Game} game
   * @param {Tool} tool
   * @param {JsonObject} [linked] A situation from a shared link, which is shown and never stored.
   */
  constructor(backend, game, tool, linked) {
    this.backend = backend;
    this.game = game;
    this.tool = tool;
    this.isLinked = Boolean(linked);
    this.#storageKey = `draft/${backend.id}/${game.id}`;
    const stored = linked ? undefined : load(this.#storageKey, (/** @type {DraftData} */ data) => isDraft(game, data));
    this.#data = stored ?? {situations: {}, held: {}, bound: {}};
    migrateBindings(game, this.#data);
    this.#data.situations[tool.id] ??= linked ?? structuredClone(tool.example);
    /** @type {JsonObject} */
    this.situation = this.#data.situations[tool.id];
    for (const slot of this.#slotsInUse()) {
      if (!this.binding(slot)) this.#setState(slot, this.#data.held[slot] ?? this.#state(slot));
    }
    this.sync();
  }

  /** The fields of the last answers that the tool keeps. */
  get kept() {
    return this.#data.held;
  }

  #slotsInUse() {
    return this.tool.slots.filter((slot) => this.situation[slot]);
  }

  /** @param {string} slot */
  #state(slot) {
    return /** @type {JsonObject} */ (this.situation[slot]);
  }

  /** @type {(slot: string, state: JsonObject) => void} */
  #setState(slot, state) {
    this.situation[slot] = detached(state, []); // A state that kept its sheet's id would be taken for that sheet.
    if (!this.binding(slot)) this.#data.held[slot] = this.#state(slot);
  }

  #store() {
    if (!this.isLinked) save(this.#storageKey, this.#data);
  }

  /** @type {(slot: string) => Binding | undefined} */
  binding(slot) {
    return this.#data.bound[bindingKey(this.tool, slot)];
  }

  /** @type {(slot: string) => Sheet | undefined} */
  sheet(slot) {
    return this.backend.sheets().find((sheet) => sheet.id === this.binding(slot)?.id);
  }

  /** @returns {Record<string, string>} The ids of the sheets in use, by slot. */
  sheetIds() {
    return Object.fromEntries(this.#slotsInUse().flatMap((slot) => {
      const binding = this.binding(slot);
      return binding ? [[slot, binding.id]] : [];
    }));
  }

  /** The slots whose figures differ from their sheet's because the user edited them. */
  unsavedSlots() {
    return this.#slotsInUse().filter((slot) => this.binding(slot)?.edited);
  }

  /**
   * Records an edit that the form made in place.
   * @param {string} path
   */
  recordEdit(path) {
    const [field] = path.split('.');
    // A slot that is added to the form starts from the state that the other tabs share.
    const shared = this.#data.held[field];
    if (field === path && shared && this.#slotsInUse().includes(field)) this.#setState(field, shared);
    this.#fieldChanged(field);
    this.#store();
  }

  /** @param {(situation: JsonObject) => void} change */
  edit(change) {
    const before = structuredClone(this.situation);
    change(this.situation);
    for (const slot of this.tool.slots) {
      if (JSON.stringify(before[slot]) !== JSON.stringify(this.situation[slot])) this.#fieldChanged(slot);
    }
    this.#store();
  }

  /** @param {string} field */
  #fieldChanged(field) {
    if (!this.tool.slots.includes(field)) return;
    const binding = this.binding(field);
    const sheet = this.sheet(field);
    if (!this.situation[field]) delete this.#data.bound[bindingKey(this.tool, field)];
    else if (binding) binding.edited = !sheet || !same(sheet.type, sheet.state, this.#state(field));
    else this.#data.held[field] = this.#state(field);
  }

  /** Goes back to the example, except in the slots that are bound to a sheet. */
  reset() {
    const bound = this.sheetIds();
    for (const name of Object.keys(this.situation)) if (!(name in bound)) delete this.situation[name];
    for (const [name, value] of Object.entries(this.tool.example)) this.situation[name] ??= structuredClone(value);
    for (const slot of this.#slotsInUse()) this.#setState(slot, this.#state(slot));
    this.#store();
  }

  /**
   * Fills a slot from a sheet, and follows that sheet from now on.
   * @type {(slot: string, sheet: Sheet) => void}
   */
  bind(slot, sheet) {
    if (!same(sheet.type, sheet.state, this.#state(slot) ?? {})) {
      for (const name of Object.keys(this.tool.keeps ?? {})) delete this.#data.held[name];
    }
    this.#data.bound[bindingKey(this.tool, slot)] = {id: sheet.id, version: sheet.version, edited: false};
    this.#setState(slot, sheet.state);
    this.#keep(this.backend.lastAnswer?.(sheet.id) ?? {});
    this.#store();
  }

  /**
   * Stops following a sheet. The figures stay in the form.
   * @param {string} slot
   */
  unbind(slot) {
    delete this.#data.bound[bindingKey(this.tool, slot)];
    this.#fieldChanged(slot);
    this.#store();
  }

  /** Loads newer versions of the bound sheets, but never over an edit. Returns whether the form changed. */
  sync() {
    let changed = false;
    for (const slot of this.#slotsInUse()) {
      const binding = this.binding(slot);
      const sheet = this.sheet(slot);
      if (!binding || (sheet && (binding.edited || sheet.version <= binding.version))) continue;
      if (sheet) this.bind(slot, sheet);
      else this.unbind(slot);
      changed = true;
    }
    return changed;
  }

  /**
   * Writes a slot's edits to its sheet.
   * @param {string} slot
   */
  async save(slot) {
    const binding = this.binding(slot);
    const sheet = this.sheet(slot);
    if (!sheet || !binding?.edited) return;
    const state = structuredClone(this.#state(slot));
    const saved = await this.backend.updateSheet({...sheet, version: binding.version}, {state});
    binding.version = saved.version;
    binding.edited = !same(sheet.type, state, this.#state(slot) ?? {}); // The user may have typed more meanwhile.
    this.#store();
  }

  /**
   * Takes the new state from an answer. The backend has already written the slots that came from a sheet.
   * @param {Outcome} outcome
   */
  applyOutcome({answer, sheets}) {
    for (const slot of this.tool.slots) {
      const state = answer?.[slot];
      if (isMessage(state) && !sheets[slot] && !this.binding(slot)) this.#setState(slot, state);
    }
    this.sync();
    this.#keep(answer ?? {});
    this.#store();
  }

  /**
   * The state that a follow-up of an outcome starts from: the form's, if it still holds the same character, or else the answer's.
   * @type {(outcome: Outcome) => JsonObject}
   */
  stateAfter({answer, sheets, fromLog}) {
    const inForm = fromLog ? [] : this.#slotsInUse().filter((slot) => this.binding(slot)?.id === sheets[slot]);
    const returned = Object.keys(this.game.slots).filter((slot) => answer?.[slot]);
    return Object.fromEntries(returned.map((slot) => [slot, inForm.includes(slot) ? this.situation[slot] : answer?.[slot]]));
  }

  /** @param {JsonObject} answer */
  #keep(answer) {
    for (const name of Object.keys(this.tool.keeps ?? {})) {
      const value = answer[name];
      if (isMessage(value)) this.#data.held[name] = value;
    }
  }
}
