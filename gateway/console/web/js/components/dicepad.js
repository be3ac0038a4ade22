// Asks for dice rolled at the table. The server says which die comes next, so no rule is needed here.
import {Refusal} from '../core/api.js';
import {button, fill, focusKey, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {diceTray, purposeOf, rolledDie} from './dice.js';

const MOST_FACES_DRAWN = 12;

/**
 * Reads faces as people type them: `5 6 1`, `5,6,1`, `561` for small dice, and `00` for a hundred.
 * @type {(typed: string, sides: number) => number[] | undefined}
 */
function readFaces(typed, sides) {
  const words = typed.normalize('NFKC').split(/[\s,;+]+/).filter(Boolean).flatMap((word) => sides < 10 ? [...word] : [word]);
  const zero = {10: '0', 100: '00'}[sides];
  const faces = words.map((word) => word === zero ? sides : Number(word));
  return words.every((word) => /^\d+$/.test(word)) && faces.every((face) => face >= 1 && face <= sides) ? faces : undefined;
}

export class DicePad {
  /** @type {{need: DiceRequest, dice: api.common.Die[]}[]} What was asked for, in order, and what has been given. */
  #rounds = [];
  /** What was typed and refused, kept for correction. */
  #refused = '';

  /** Whether it waits for the user, rather than for the server. */
  waiting = false;

  /**
   * @param {GameContext} context
   * @param {() => void} [onAsk]
   */
  constructor(context, onAsk) {
    this.context = context;
    this.onAsk = onAsk;
    this.element = h('div', {class: 'pad'});
  }

  /**
   * Repeats a call, with more faces each time, until it has all that it needs.
   * @template T
   * @param {(faces: number[]) => Promise<T>} attempt
   * @returns {Promise<T | undefined>} Undefined if the user gave up.
   */
  async roll(attempt) {
    for (;;) {
      try {
        return await attempt(this.#dice().map((die) => die.face));
      } catch (error) {
        if (!(error instanceof Refusal) || error.reason !== 'MORE_DICE_NEEDED') throw error;
        const {count, sides, purpose, subject = ''} = error.metadata;
        this.#rounds.push({need: {count: Number(count), sides: Number(sides), purpose, subject}, dice: []});
      }
      this.onAsk?.();
      this.waiting = true;
      const completed = await new Promise((resolve) => this.#ask(resolve));
      if (!completed) return undefined;
      this.waiting = false;
      this.element.querySelector('fieldset')?.setAttribute('aria-busy', 'true');
    }
  }

  #dice() {
    return this.#rounds.flatMap((round) => round.dice);
  }

  /**
   * @param {(complete: boolean) => void} finish
   * @param {string} [error]
   */
  #ask(finish, error) {
    const {need, dice} = this.#rounds[this.#rounds.length - 1];
    const left = need.count - dice.length;
    /** @param {number[]} faces */
    const take = (faces) => {
      if (dice.length === need.count) return;
      dice.push(...faces.slice(0, left).map((face) => ({...need, face})));
      if (dice.length === need.count) finish(true);
      else this.#ask(finish);
    };
    const undo = () => {
      if (dice.length === need.count) return;
      if (dice.length === 0) this.#rounds.pop();
      this.#rounds.at(-1)?.dice.pop();
      this.#ask(finish);
    };
    const input = h('input', {
      type: 'text', autocomplete: 'off', value: this.#refused, 'data-key': 'faces', 'aria-label': say('pad.faces'),
      placeholder: say('pad.faces'), 'aria-invalid': Boolean(error),
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const faces = readFaces(input.value, need.sides);
      const tooMany = faces && faces.length > left;
      this.#refused = faces && !tooMany ? '' : input.value;
      if (faces && !tooMany) take(faces);
      else this.#ask(finish, tooMany ? say('pad.tooMany', {count: left}) : say('pad.wrong', {sides: need.sides}));
    };
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, h('fieldset', {},
      h('legend', {'aria-live': 'polite'}, say('pad.ask', {count: left, sides: need.sides, purpose: purposeOf(this.context, need)})),
      diceTray(this.context, this.#dice()),
      this.#faceButtons(need, take),
      h('form', {class: 'row', onsubmit}, input, h('button', {class: 'primary'}, say('pad.enter'))),
      error && h('p', {class: 'field-error', role: 'alert'}, error),
      h('div', {class: 'row'},
        button(say('pad.undo'), undo, {'data-key': 'undo', disabled: this.#dice().length === 0}),
        button(say('cancel'), () => finish(false), {'data-key': 'cancel'}))));
    // On a touch screen, focus in the box would raise a keyboard over the faces.
    if (!hadFocus) focusKey(this.element, matchMedia('(pointer: coarse)').matches ? 'face:1' : 'faces');
    this.element.scrollIntoView({block: 'nearest'});
  }

  /** @type {(need: DiceRequest, take: (faces: number[]) => void) => HTMLElement} */
  #faceButtons(need, take) {
    const drawn = need.sides <= MOST_FACES_DRAWN;
    return h('div', {class: drawn ? 'faces' : 'faces numbers'}, Array.from({length: need.sides}, (_, index) => {
      const face = index + 1;
      const label = drawn ? [rolledDie(this.context, {...need, face}), h('small', {}, face)] : face;
      return button(label, () => take([face]), {'data-key': `face:${face}`, tabindex: drawn ? undefined : -1});
    }));
  }
}
