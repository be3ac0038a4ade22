// The campaigns that this browser has a token for, and the table that is in use.
import {notice} from '../components/dialog.js';
import {Refusal, call} from '../core/api.js';
import {announce, h} from '../core/dom.js';
import {here, linkTo} from '../core/link.js';
import {changeSettings, settings} from '../core/settings.js';
import {forget, load, names, save} from '../core/storage.js';
import {language, say} from '../core/words.js';
import {SoloTable} from '../page/solo.js';
import {CampaignTable} from './table.js';

/** @type {(id: string) => Seat | undefined} */
const loadSeat = (id) => load(`seat/${id}`,
  (seat) => [seat.campaignId, seat.campaignName, seat.memberName, seat.token].every((v) => typeof v === 'string'));

/** @returns {(Seat & {id: string})[]} */
export const seats = () => names('seat/').flatMap((name) => {
  const id = name.slice('seat/'.length);
  const seat = loadSeat(id);
  return seat ? [{...seat, id}] : [];
});

/** @type {(id: string) => void} */
export const forgetSeat = (id) => forget(`seat/${id}`);

/** @type {(token: string) => string} */
export const invitation = (token) => linkTo('join', {token});

/** @type {(campaign: Message, member: Message, token: string) => void} */
export function takeSeat(campaign, member, token) {
  save(`seat/${member.id}`, {campaignId: campaign.id, campaignName: campaign.name, memberName: member.name, token});
  changeSettings({seat: member.id});
}

/** Takes the seat of the token in the address, and then takes the token out of the address. */
export async function joinByLink() {
  const token = here().values.get('token')?.trim() ?? '';
  if (!/^[!-~]+$/.test(token)) throw new Refusal({message: say('link.damaged')}, 400);
  const {campaignId, member} = await call('campaign.GetMembership', {}, {token});
  const {campaign} = await call('campaign.GetCampaign', {campaignId}, {token});
  takeSeat(campaign, member, token);
  history.replaceState(null, '', '#/campaign');
}

const solo = new SoloTable();

/** @type {{key: string, table: Promise<Table>} | undefined} */
let current;

/** @type {(onEnd: () => void) => Promise<Table>} */
export function currentTable(onEnd) {
  const seat = settings.seat ? loadSeat(settings.seat) : undefined;
  const key = JSON.stringify([seat?.token, language()]); // Entries arrive worded.
  if (current?.key !== key) {
    current?.table.then((table) => table instanceof CampaignTable && table.log.stop());
    notice('proof');
    current = {key, table: seat ? openCampaign(seat, onEnd).catch(leave) : Promise.resolve(solo)};
  }
  return current.table;
}

/**
 * Falls back on the browser's own table. The seat is kept, in case the refusal is a mistake that the operator mends.
 * @param {unknown} error
 */
function leave(error) {
  if (!(error instanceof Refusal)) throw error;
  notice('seat', say('campaign.closed', {why: error.message}));
  changeSettings({seat: ''});
  return solo;
}

/** @type {(seat: Seat, onEnd: () => void) => Promise<Table>} */
async function openCampaign(seat, onEnd) {
  const {member} = await call('campaign.GetMembership', {}, {token: seat.token});
  const table = new CampaignTable(seat, member);
  await table.open();
  notice('seat');
  save(`seat/${member.id}`, {...seat, campaignName: table.campaign.name});
  const warn = () => {
    const fault = table.log.proof?.fault;
    if (fault) notice('proof', say(`proof.fault.${fault.kind}`, fault), h('a', {href: '#/campaign'}, say('proof.title')));
  };
  warn();
  table.log.addEventListener('entry', (event) => {
    const entry = /** @type {CustomEvent} */ (event).detail;
    if (entry.actor?.id !== member.id) announce(entry.summary);
    warn();
  });
  table.log.addEventListener('end', (event) => {
    leave(/** @type {CustomEvent} */ (event).detail);
    onEnd();
  });
  return table;
}
