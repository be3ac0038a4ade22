// Spends a jump's symbols: each click adds to a basket, and the server says what is still affordable.
import {nameOf} from '../components/choices.js';
import {asyncContent} from '../components/panel.js';
import {button, h} from '../core/dom.js';
import {named} from '../core/words.js';
import {SYMBOLS, symbolIcon} from './narrative.js';

/** @typedef {Input<api.astrogation.Purchase>[]} Basket */

/**
 * Symbols by their counts, such as those of a result.
 * @type {(context: GameContext, counts: api.astrogation.Symbols) => HTMLElement}
 */
export function symbolRow(context, counts) {
  return h('div', {class: 'row symbols'}, SYMBOLS.filter(({field}) => counts[field] > 0).map(({field, symbol}) => h('span', {},
    symbolIcon(context, symbol, false), h('b', {}, counts[field]), context.say(counts[field] > 1 ? field : symbol).toLowerCase())));
}

/** @type {(page: PageContext<'astrogation'>, plot: api.astrogation.Plot) => HTMLElement} */
export function spendingView(page, plot) {
  const element = h('div', {class: 'stack spending'});
  const effects = page.rules.spends.flatMap((row) => row.effects);
  /** @type {(purchases: Basket) => Input<api.astrogation.Spending>} */
  const spending = (purchases) => ({ship: page.carried.ship, plot, purchases});

  /** @type {(basket: Basket) => void} */
  const show = (basket) => {
    if (!element.ariaBusy) asyncContent('astrogation', draw(basket), element);
  };

  /** @type {(basket: Basket) => Promise<Content>} */
  async function draw(basket) {
    const {symbolsLeft, crew, gm} = await page.ask('AdviseSymbols', spending(basket));
    const suggestion = [...crew.suggestion, ...gm.suggestion];
    return (basket.length > 0 || crew.offers.length > 0 || gm.offers.length > 0) && [
      h('h3', {}, page.say('spend')),
      symbolRow(page, {...symbolsLeft, successes: symbolsLeft.extraSuccesses, failures: 0}),
      basket.length > 0 && h('ul', {class: 'basket'}, basket.map(({effect: id = '', times = 1}, index) => {
        const name = named(effects.find((effect) => effect.id === id)?.name) || id;
        const remove = () => show(basket.filter((_, other) => other !== index));
        return h('li', {}, name, times > 1 && ` × ${times}`,
          button('×', remove, {class: 'icon', 'aria-label': page.say('form.remove', {what: name})}));
      })),
      h('div', {class: 'row'},
        basket.length > 0 && button(page.say('do.SpendSymbols'), () => page.followUp('SpendSymbols', spending(basket)),
          {class: 'primary', 'data-key': 'SpendSymbols'}),
        suggestion.length > 0 && button(page.say('suggest'), () => show([...basket, ...suggestion]), {'data-key': 'suggest'})),
      offers('crew', crew.offers, basket),
      offers('gm', gm.offers, basket),
    ];
  }

  /** @type {(side: string, open: api.astrogation.Offer[], basket: Basket) => Content} */
  const offers = (side, open, basket) => open.length > 0 && h('div', {class: 'offers', role: 'group', 'aria-label': page.say(side)},
    h('span', {class: 'label'}, page.say(side)),
    open.map(({effect, name, payments, table}) => h('div', {class: 'offer', role: 'group', 'aria-label': named(name)},
      h('span', {}, named(name), h('small', {}, nameOf(page, table))),
      payments.map(({symbol, count}) => button([count, symbolIcon(page, symbol)],
        () => show([...basket, {effect, payWith: symbol}]),
        {class: 'small', title: nameOf(page, symbol), 'data-key': `buy:${effect}:${symbol}`})))));

  show([]);
  return element;
}
