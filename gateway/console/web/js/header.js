// The bar at the top: the pages, the language and the theme.
import {button, byId, fill, h, svg} from './core/dom.js';
import {changeSettings, settings} from './core/settings.js';
import {language, say} from './core/words.js';
import {games} from './games/index.js';

const CAMPAIGN_ICON = 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-4 3-6 7-6s7 2 7 6' +
  'M16 4.5a3.2 3.2 0 0 1 0 6.3M18.5 14.5c2 .8 3.5 2.5 3.5 5.5';
const TABLE_ICON = 'M2 7l6-2.5v13L2 20zM8 4.5h8v13H8M16 4.5L22 7v13l-6-2.5M12 9v4';
const CHARACTERS_ICON = 'M5 3h14v18H5zM12 11.5a2.2 2.2 0 1 0 0-4.4 2.2 2.2 0 0 0 0 4.4zM8.5 17c0-2 1.5-3 3.5-3s3.5 1 3.5 3';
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
  const pages = [
    ...(settings.seat ? [{id: 'table', icon: TABLE_ICON}] : []), ...games,
    {id: 'characters', icon: CHARACTERS_ICON}, {id: 'campaign', icon: CAMPAIGN_ICON},
  ];
  fill(byId('header'),
    button(say('skip'), () => byId('page').focus(), {class: 'skip'}),
    h('span', {class: 'brand'}, h('img', {src: 'console/icon.svg', alt: ''}), 'Paravent'),
    h('nav', {'aria-label': say('pages')}, pages.map(({id, icon: d}) =>
      h('a', {href: `#/${id}`, 'data-game': id, 'data-key': `page:${id}`, 'aria-current': id === page ? 'page' : undefined},
        icon(d), h('span', {}, say(`nav.${id}`))))),
    h('div', {class: 'preferences'},
      button(say('otherLanguage'), switchLanguage, {class: 'quiet', lang: other, 'data-key': 'language'}),
      button(icon(THEME_ICON), toggleTheme, {class: 'icon', 'aria-label': say('theme'), title: say('theme'), 'data-key': 'theme'})));
}
