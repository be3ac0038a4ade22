// The panel of the character who acts: a weapon or a spell, its target, the odds, and the roll.
import {toggle} from '../components/controls.js';
import {panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {poolSize} from '../components/tracks.js';
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {actionsLeft} from '../games/tracker.js';
import {identity, isStanding} from './fight.js';
import {oddsView} from './odds.js';
import {commonControls, meansControls} from './options.js';
import {sideClass} from './order.js';
import {otherActions} from './otheractions.js';
import {areTeammates, lastPlan, meansOf, plannedMove, rememberPlan} from './plans.js';
import {isActing} from './table.js';

export class Actions {
  element = h('div', {class: 'acts'});
  /** Whose plan this is, and when it was made. */
  #owner = '';
  /** @type {Plan} */
  #plan = {targets: []};
  /** Whether the targets were picked for this roll. The first pick replaces those that were only remembered. */
  #picked = false;
  /** @type {RollOptions} */
  #options = {};
  #odds = h('div', {'aria-live': 'polite'});
  #asking = new AbortController();

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.table = table;
    table.watch(() => this.#draw());
  }

  #draw() {
    const {table} = this;
    const actor = table.actor();
    const fight = table.fight();
    if (!actor) {
      const hint = h('p', {class: 'empty'}, say(fight ? 'act.nobody' : 'act.chooseCharacter'));
      fill(this.element, table.backend.isGM && panel(say('act.title'), undefined, hint));
      return;
    }
    const owner = identity(actor) + table.moment();
    if (owner !== this.#owner) this.#options = {};
    if (owner !== this.#owner || !this.#picked) this.#recall(actor, fight, owner === this.#owner);
    this.#owner = owner;
    const all = meansOf(actor, fight);
    const means = all.find(({key}) => key === this.#plan.means) ?? all[0];
    if (means && means.key !== this.#plan.means) this.#use(means);
    const title = table.backend.isGM ? actor.name : say('act.weaponsAndSpells');
    fill(this.element, panel(title, actor.place && isActing(actor) && actionsLeft(table.context, actor.place), h('div', {class: 'stack'},
      table.backend.isGM && this.#othersActing(actor),
      means
        ? this.#attack(actor, fight, all, means)
        : [h('p', {class: 'hint'}, say('act.unarmed')), h('div', {class: 'row options'}, this.#commonControls(actor, () => {}))],
      otherActions(table, actor, (move) => this.rollWithOptions(move)))));
  }

  /** @type {(actor: Character, fight: Fight | undefined, keepsMeans: boolean) => void} */
  #recall(actor, fight, keepsMeans) {
    const last = lastPlan(this.table.backend.id, actor, fight);
    this.#plan = keepsMeans ? {...this.#plan, targets: last.targets} : last;
    this.#picked = false;
  }

  /**
   * Those who act together share a place.
   * @type {(actor: Character) => Content}
   */
  #othersActing(actor) {
    const acting = this.table.characters().filter((character) => isActing(character) && !character.controller);
    return acting.length > 1 && this.#choices(say('act.together'), acting.map((character) => toggle(
      character.name, character.name === actor.name, () => this.table.choose(character), {'data-key': `actor:${character.name}`})));
  }

  /** @type {(label: string, buttons: Content) => HTMLElement} */
  #choices(label, buttons) {
    return h('div', {class: 'choices', role: 'group', 'aria-label': label}, buttons);
  }

  /**
   * What was chosen for another weapon or spell does not pass to this one.
   * @param {Means} means
   */
  #use({key}) {
    const {modifier, edge, defense} = this.#options;
    this.#options = {modifier, edge, defense};
    this.#plan = {means: key, targets: this.#plan.targets};
  }

  /** @type {(actor: Character, refresh: () => void) => Content} */
  #commonControls(actor, refresh) {
    return commonControls(actor, this.#options, refresh, this.table.context.say('edge'));
  }

  /** @type {(actor: Character, fight: Fight | undefined, all: Means[], means: Means) => Content} */
  #attack(actor, fight, all, means) {
    const candidates = fight?.fighters.filter(({name}) => means.spell || name !== means.user.name) ?? [];
    const targets = this.#plan.targets.filter((target) => candidates.some(({name}) => name === target));
    this.#plan.targets = means.spell ? targets : targets.slice(0, 1);
    const move = () => plannedMove(means, this.#plan, this.#options);
    const roll = async () => {
      const planned = move();
      const plan = {...this.#plan};
      if (!planned || !await this.table.act(planned)) return;
      rememberPlan(this.table.backend.id, actor, plan);
      this.#rolled();
    };
    const waits = Boolean(actor.fightId) && !isActing(actor);
    const refresh = () => this.#showOdds(waits ? undefined : move(), say(waits ? 'act.notYet' : 'act.chooseTarget'));
    const choosing = {table: this.table, plan: this.#plan, options: this.#options, refresh, redraw: () => this.#draw()};
    const controls = [meansControls(means, choosing), this.#commonControls(actor, refresh)];
    refresh(); // Only now, since the controls drop the choices that no longer apply.
    /** @type {(each: Means) => HTMLElement} */
    const meansButton = (each) => toggle([each.name, poolSize(each.dice)], each === means, () => {
      if (each !== means) this.#use(each);
      this.#draw();
    }, {'data-key': `means:${each.name}`, class: each.spell ? 'spell' : ''});
    return [
      this.#choices(say('act.weaponsAndSpells'), all.map(meansButton)),
      fight && actor.fightId && !waits && this.#targets(actor, fight, means, candidates),
      h('div', {class: 'row options'}, controls),
      h('div', {class: 'roll-line'}, this.#odds,
        button(say(means.spell ? 'act.cast' : 'act.roll'), roll, {class: 'primary', 'data-key': 'roll', disabled: waits || !move()})),
    ];
  }

  /**
   * Makes any roll with the modifier and the Edge that the panel shows.
   * @param {(options: RollOptions) => Move} move
   */
  async rollWithOptions(move) {
    if (await this.table.act(move(this.#options))) this.#rolled();
  }

  /** What held for one roll is cleared. */
  #rolled() {
    this.#options = {};
    this.#picked = false;
    this.#draw();
  }

  /** @type {(actor: Character, fight: Fight, means: Means, candidates: Character[]) => HTMLElement} */
  #targets(actor, fight, means, candidates) {
    const {targets} = this.#plan;
    /** @param {string} name */
    const pick = (name) => {
      const kept = means.spell && this.#picked ? targets : [];
      this.#picked = true;
      this.#plan.targets = kept.includes(name) ? kept.filter((other) => other !== name) : [...kept, name];
      this.#draw();
    };
    /** @type {(fighter: Character) => number} */
    const unlikeliness = (fighter) => Number(areTeammates(fighter, actor)) + Number(!isStanding(fighter)) / 2;
    candidates.sort((a, b) => unlikeliness(a) - unlikeliness(b) || a.name.localeCompare(b.name, undefined, {numeric: true}));
    return this.#choices(say('act.target'), [
      h('span', {class: 'label', 'aria-hidden': true}, say(means.spell ? 'act.targets' : 'act.target')),
      candidates.map((fighter) => toggle(fighter.name, targets.includes(fighter.name), () => pick(fighter.name), {
        'data-key': `target:${fighter.name}`,
        class: `target ${sideClass(fight, fighter)} ${unlikeliness(fighter) ? 'unlikely' : ''} ${isStanding(fighter) ? '' : 'down'}`,
      })),
    ]);
  }

  /** @type {(move: Move | undefined, otherwise: string) => Promise<void>} */
  async #showOdds(move, otherwise) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const {signal} = this.#asking;
    this.#odds.setAttribute('aria-busy', 'true');
    const content = move
      ? await this.table.preview(move, {signal})
        .then(({odds}) => oddsView(odds?.shadowrun), (error) => !signal.aborted && refusal(error, {game: 'shadowrun'}))
      : h('p', {class: 'hint'}, otherwise);
    if (signal.aborted) return;
    fill(this.#odds, content);
    this.#odds.removeAttribute('aria-busy');
  }
}
