// What is typed on one game's page. A slot's state, such as the caster, is held once for all
// the page's tools, and may be bound to a sheet of the table.
import {conforms, isMessage, same} from '../core/schema.js';
import {load, save} from '../core/storage.js';

/** @type {(game: Game, data: any) => boolean} */
function isDraft(game, data) {
  const types = Object.assign({}, game.slots, ...game.tools.map((tool) => tool.keeps));
  return [data.situations, data.held, data.bound].every(isMessage) && Object.values(data.bound).every(isMessage) &&
    game.tools.every((tool) => conforms(`${game.id}.${tool.type}`, data.situations[tool.id] ?? {})) &&
    Object.entries(data.held).every(([slot, state]) => conforms(`${game.id}.${types[slot]}`, state));
}

export class Draft {
  #name;
  /** @type {DraftData} */
  #data;

  /**
   * @param {Table} table
   * @param {Game} game
   * @param {Tool} tool
   * @param {Message} [shared] A situation from a link, which is shown and never stored.
   */
  constructor(table, game, tool, shared) {
    this.table = table;
    this.game = game;
    this.tool = tool;
    this.#name = shared ? '' : `draft/${table.id}/${game.id}`;
    this.#data = (!shared && load(this.#name, (data) => isDraft(game, data))) || {situations: {}, held: {}, bound: {}};
    /** @type {Message} */
    this.situation = this.#data.situations[tool.id] ??= shared ?? structuredClone(tool.example);
    for (const slot of this.#slotsInUse()) this.#hold(slot, this.#data.held[slot] ?? this.situation[slot]);
    this.sync();
  }

  /** The fields of the last answers that the tool keeps. */
  get kept() {
    return this.#data.held;
  }

  #slotsInUse() {
    return this.tool.slots.filter((slot) => this.situation[slot]);
  }

  /** @type {(slot: string, state: Message) => void} */
  #hold(slot, state) {
    this.situation[slot] = this.#data.held[slot] = structuredClone(state);
  }

  #store() {
    if (this.#name) save(this.#name, this.#data);
  }

  /** @type {(slot: string) => Binding | undefined} */
  binding(slot) {
    return this.#data.bound[slot];
  }

  /** @type {(slot: string) => Sheet | undefined} */
  sheet(slot) {
    return this.table.sheets().find((sheet) => sheet.id === this.binding(slot)?.id);
  }

  /** The ids of the sheets in use, by slot. */
  sheetIds() {
    return Object.fromEntries(this.#slotsInUse().flatMap((slot) => slot in this.#data.bound ? [[slot, this.#data.bound[slot].id]] : []));
  }

  /**
   * Records an edit made in place.
   * @param {string} path
   */
  edited(path) {
    const [slot] = path.split('.');
    if (this.#slotsInUse().includes(slot)) {
      const [held, binding] = [this.#data.held[slot], this.binding(slot)];
      // A slot that comes back into the form is the one that the other tools know.
      if (slot === path && held) this.#hold(slot, held);
      else this.#data.held[slot] = this.situation[slot];
      if (slot !== path && binding) binding.edited = true;
    }
    this.#store();
  }

  /** Goes back to the example, but for what is bound to a sheet. */
  reset() {
    const bound = this.sheetIds();
    for (const name of Object.keys(this.situation)) if (!(name in bound)) delete this.situation[name];
    for (const [name, value] of Object.entries(this.tool.example)) this.situation[name] ??= structuredClone(value);
    for (const slot of this.#slotsInUse()) this.#hold(slot, this.situation[slot]);
    this.#store();
  }

  /**
   * Fills a slot from a sheet and follows that sheet from now on. Without one, lets go.
   * @type {(slot: string, sheet?: Sheet) => void}
   */
  bind(slot, sheet) {
    delete this.#data.bound[slot];
    if (sheet) {
      if (!same(sheet.type, sheet.state, this.situation[slot] ?? {})) for (const name in this.tool.keeps) delete this.#data.held[name];
      this.#data.bound[slot] = {id: sheet.id, version: sheet.version, edited: false};
      this.#hold(slot, sheet.state);
      this.#keep(this.table.lastAnswer?.(sheet.id) ?? {});
    }
    this.#store();
  }

  /** Takes in what others did to the bound sheets, but never over an edit. Returns whether anything changed. */
  sync() {
    return Object.entries(this.sheetIds()).filter(([slot]) => {
      const [sheet, binding] = [this.sheet(slot), this.#data.bound[slot]];
      const moved = !sheet || (sheet.version > binding.version && !binding.edited);
      if (moved) this.bind(slot, sheet);
      return moved;
    }).length > 0;
  }

  /** @param {string} slot */
  async save(slot) {
    const [sheet, binding] = [this.sheet(slot), this.binding(slot)];
    if (!sheet || !binding?.edited) return;
    const state = structuredClone(this.situation[slot]);
    const {version} = await this.table.updateSheet({...sheet, version: binding.version}, {state});
    Object.assign(binding, {version, edited: JSON.stringify(state) !== JSON.stringify(this.situation[slot])});
    this.#store();
  }

  async saveAll() {
    for (const slot of this.#slotsInUse()) await this.save(slot);
  }

  /**
   * Takes the new state from an answer.
   * @param {Outcome} outcome
   */
  absorb({answer = {}, stored}) {
    for (const slot of this.tool.slots.filter((name) => answer[name] && !(stored.includes(name) && this.binding(name)))) {
      this.#hold(slot, answer[slot]);
      const binding = this.binding(slot);
      if (binding) binding.edited = true;
    }
    this.sync();
    this.#keep(answer);
    this.#store();
  }

  /** @param {Message} answer */
  #keep(answer) {
    for (const name of Object.keys(this.tool.keeps ?? {})) if (answer[name]) this.#data.held[name] = answer[name];
  }
}
