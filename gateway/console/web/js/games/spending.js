// Spends a jump's symbols: each click adds to a basket, and the server says what is still affordable.
import {nameOf} from '../components/choices.js';
import {later} from '../components/panel.js';
import {button, h} from '../core/dom.js';
import {named} from '../core/words.js';
import {SYMBOLS, symbolIcon} from './narrative.js';

/**
 * Symbols by their counts, such as those of a result.
 * @type {(scene: Scene, counts: Record<string, number>) => HTMLElement}
 */
export function symbolRow(scene, counts) {
  return h('div', {class: 'row symbols'}, Object.entries(SYMBOLS).filter(([field]) => counts[field] > 0).map(([field, {symbol}]) =>
    h('span', {}, symbolIcon(scene, symbol, false), h('b', {}, counts[field]), scene.say(counts[field] > 1 ? field : symbol).toLowerCase())));
}

/** @type {(stage: Stage, plot: Message) => HTMLElement} */
export function spendingView(stage, plot) {
  const element = h('div', {class: 'stack spending'});
  const effects = stage.rules.spends.flatMap((/** @type {Message} */ row) => row.effects);
  /** @type {(purchases: Message[]) => Message} */
  const spending = (purchases) => ({...stage.carried, plot, purchases});

  /** @type {(basket: Message[]) => unknown} */
  const show = (basket) => element.ariaBusy || later('astrogation', draw(basket), element);

  /** @type {(basket: Message[]) => Promise<Content>} */
  async function draw(basket) {
    const {symbolsLeft, crew, gm} = await stage.ask('AdviseSymbols', spending(basket));
    const suggestion = [...crew.suggestion, ...gm.suggestion];
    return (basket.length > 0 || crew.offers.length > 0 || gm.offers.length > 0) && [
      h('h3', {}, stage.say('spend')),
      symbolRow(stage, {...symbolsLeft, successes: symbolsLeft.extraSuccesses}),
      basket.length > 0 && h('ul', {class: 'basket'}, basket.map((purchase, index) => {
        const name = named(effects.find((/** @type {Message} */ effect) => effect.id === purchase.effect)?.name) || purchase.effect;
        const remove = () => show(basket.filter((_, other) => other !== index));
        return h('li', {}, name, purchase.times > 1 && ` × ${purchase.times}`,
          button('×', remove, {class: 'icon', 'aria-label': stage.say('form.remove', {what: name})}));
      })),
      h('div', {class: 'row'},
        basket.length > 0 && button(stage.say('do.SpendSymbols'), () => stage.followUp('SpendSymbols', spending(basket)),
          {class: 'primary', 'data-key': 'SpendSymbols'}),
        suggestion.length > 0 && button(stage.say('suggest'), () => show([...basket, ...suggestion]), {'data-key': 'suggest'})),
      offers('crew', crew.offers, basket),
      offers('gm', gm.offers, basket),
    ];
  }

  /** @type {(side: string, open: Message[], basket: Message[]) => Content} */
  const offers = (side, open, basket) => open.length > 0 && h('div', {class: 'offers', role: 'group', 'aria-label': stage.say(side)},
    h('span', {class: 'label'}, stage.say(side)),
    open.map(({effect, name, payments, table}) => h('div', {class: 'offer', role: 'group', 'aria-label': named(name)},
      h('span', {}, named(name), h('small', {}, nameOf(stage, table))),
      payments.map((/** @type {Message} */ {symbol, count}) => button([count, symbolIcon(stage, symbol)],
        () => show([...basket, {effect, payWith: symbol}]),
        {class: 'small', title: nameOf(stage, symbol), 'data-key': `buy:${effect}:${symbol}`})))));

  show([]);
  return element;
}
