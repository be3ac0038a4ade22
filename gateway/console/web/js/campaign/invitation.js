// Shows a member's link at an address that a phone can reach, with its QR code.
import {selectControl} from '../components/controls.js';
import {dialog, linkField} from '../components/dialog.js';
import {asyncContent} from '../components/panel.js';
import {file, send} from '../core/api.js';
import {fill, h, svg} from '../core/dom.js';
import {linkTo} from '../core/link.js';
import {say} from '../core/words.js';

/** The light border that a reader needs, in squares. */
const QUIET_ZONE = 4;

const isOnLoopback = () => /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(location.hostname);

/**
 * The link holds a token, so it is sent in a body.
 * @type {(link: string) => Promise<Content>}
 */
async function qrCode(link) {
  const response = await send('console/qr', {method: 'POST', body: link});
  /** @type {{rows: boolean[][]}} */
  const {rows} = await response.json();
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => dark ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : ''));
  return svg('svg', {class: 'qr', viewBox: `0 0 ${side} ${side}`, role: 'img', 'aria-label': say('invite.qr')},
    svg('path', {d: squares.join('')}));
}

/** @type {(title: string, explanation: string, token: string) => Promise<boolean>} */
export async function showInvitation(title, explanation, token) {
  const {hosts} = isOnLoopback() ? /** @type {{hosts: string[]}} */ (await file('network.json')) : {hosts: [location.host]};
  const body = h('div', {class: 'stack'});
  const draw = (/** @type {string | undefined} */ host) => {
    const link = new URL(linkTo('join', {token}));
    if (host) link.host = host;
    const reach = host
      ? asyncContent('', qrCode(link.href))
      : h('p', {class: 'callout'}, say('invite.loopback'), ' ', h('code', {}, 'paravent serve --lan'));
    fill(body, reach, linkField(title, link.href));
  };
  draw(hosts[0]);
  const addressMenu = hosts.length > 1 && selectControl(
    {label: say('invite.address'), path: 'host', value: hosts[0], set: draw}, hosts.map((host) => ({value: host, label: host})));
  return dialog({title, content: [h('p', {}, explanation), body, addressMenu]});
}
