// The bar at the top: the pages, the language and the theme.
import {button, byId, fill, h, svg} from './core/dom.js';
import {changeSettings, settings} from './core/settings.js';
import {language, say} from './core/words.js';
import {games} from './games/index.js';

const CAMPAIGN_ICON = 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-4 3-6 7-6s7 2 7 6' +
  'M16 4.5a3.2 3.2 0 0 1 0 6.3M18.5 14.5c2 .8 3.5 2.5 3.5 5.5';
const THEME_ICON = 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 2a8 8 0 0 1 0 16z';

/** @type {(d: string) => SVGElement} */
const icon = (d) => svg('svg', {viewBox: '0 0 24 24', 'aria-hidden': true}, svg('path', {d, 'fill-rule': 'evenodd'}));

/** @type {(page: string, redraw: () => void) => void} */
export function drawHeader(page, redraw) {
  const root = document.documentElement;
  root.lang = language();
  root.setAttribute('data-theme', settings.theme ?? '');
  document.body.setAttribute('data-game', page);
  const other = language() === 'fr' ? 'en' : 'fr';
  const switchLanguage = () => {
    changeSettings({language: other});
    redraw();
  };
  const toggleTheme = () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const theme = (settings.theme || system) === 'dark' ? 'light' : 'dark';
    changeSettings({theme: theme === system ? '' : theme});
    root.setAttribute('data-theme', settings.theme ?? '');
  };
  fill(byId('header'),
    button(say('skip'), () => byId('page').focus(), {class: 'skip'}),
    h('span', {class: 'brand'}, h('img', {src: 'console/icon.svg', alt: ''}), 'Paravent'),
    h('nav', {'aria-label': say('pages')}, [...games, {id: 'campaign', icon: CAMPAIGN_ICON}].map(({id, icon: d}) =>
      h('a', {href: `#/${id}`, 'data-game': id, 'data-key': `page:${id}`, 'aria-current': id === page ? 'page' : undefined},
        icon(d), say(`nav.${id}`)))),
    h('div', {class: 'preferences'},
      button(say('otherLanguage'), switchLanguage, {class: 'quiet', lang: other, 'data-key': 'language'}),
      button(icon(THEME_ICON), toggleTheme, {class: 'icon', 'aria-label': say('theme'), title: say('theme'), 'data-key': 'theme'})));
}
