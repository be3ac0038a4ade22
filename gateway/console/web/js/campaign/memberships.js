// The campaigns that this browser has a token for, and the backend that is in use.
import {notice} from '../components/dialog.js';
import {Refusal, call} from '../core/api.js';
import {announce, h} from '../core/dom.js';
import {here} from '../core/link.js';
import {changeSettings, settings} from '../core/settings.js';
import {forget, load, names, save} from '../core/storage.js';
import {language, say} from '../core/words.js';
import {LocalBackend} from '../page/localbackend.js';
import {CampaignBackend} from './backend.js';
import {summaryOf} from './edits.js';

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === 'string';

/** @type {(id: string) => Membership | undefined} */
const loadMembership = (id) => load(`seat/${id}`,
  (/** @type {Membership} */ data) => [data.campaignId, data.campaignName, data.memberName, data.token].every(isText));

/** @returns {(Membership & {id: string})[]} */
export const memberships = () => names('seat/').flatMap((name) => {
  const id = name.slice('seat/'.length);
  const membership = loadMembership(id);
  return membership ? [{...membership, id}] : [];
});

/** @type {(id: string) => void} */
export const forgetMembership = (id) => forget(`seat/${id}`);

/** @type {(campaign: api.campaign.Campaign, member: api.campaign.Member, token: string) => void} */
export function saveMembership(campaign, member, token) {
  save(`seat/${member.id}`, {campaignId: campaign.id, campaignName: campaign.name, memberName: member.name, token});
  changeSettings({seat: member.id});
}

/** Joins the campaign of the token in the address, and then removes the token from the address. */
export async function joinByLink() {
  const token = here().values.get('token')?.trim() ?? '';
  if (!/^[!-~]+$/.test(token)) throw new Refusal({message: say('link.damaged')}, 400);
  const {campaignId, member} = await call('campaign.GetMembership', {}, {token});
  const {campaign} = await call('campaign.GetCampaign', {campaignId}, {token});
  saveMembership(campaign, member, token);
  history.replaceState(null, '', '#/table');
}

const local = new LocalBackend();

/** @type {{key: string, backend: Promise<Backend>} | undefined} */
let current;

/** @type {(onEnd: () => void) => Promise<Backend>} */
export function currentBackend(onEnd) {
  const membership = settings.seat ? loadMembership(settings.seat) : undefined;
  const key = JSON.stringify([membership?.token, language()]); // The server translates entries, so another language needs another feed.
  if (current?.key !== key) {
    current?.backend.then((backend) => {
      if (backend instanceof CampaignBackend) backend.log.stop();
    });
    notice('proof');
    current = {key, backend: membership ? openCampaign(membership, onEnd).catch(leave) : Promise.resolve(local)};
  }
  return current.backend;
}

/**
 * Falls back on the browser's own backend. The membership is kept, in case the refusal is a mistake that the operator corrects.
 * @param {unknown} error
 */
function leave(error) {
  if (!(error instanceof Refusal)) throw error;
  notice('membership', say('campaign.closed', {why: error.message}));
  changeSettings({seat: ''});
  return local;
}

/** @type {(membership: Membership, onEnd: () => void) => Promise<Backend>} */
async function openCampaign(membership, onEnd) {
  const {member} = await call('campaign.GetMembership', {}, {token: membership.token});
  const backend = new CampaignBackend(membership, member);
  await backend.open();
  notice('membership');
  save(`seat/${member.id}`, {...membership, campaignName: backend.campaign.name});
  const warn = () => {
    const fault = backend.log.proof?.fault;
    if (fault) notice('proof', say(`proof.fault.${fault.kind}`, fault), h('a', {href: '#/campaign'}, say('proof.title')));
  };
  warn();
  backend.log.addEventListener('entry', (event) => {
    const entry = /** @type {CustomEvent<api.campaign.Entry>} */ (event).detail;
    if (entry.actor?.id !== member.id) announce(summaryOf(entry));
    warn();
  });
  backend.log.addEventListener('end', (event) => {
    leave(/** @type {CustomEvent} */ (event).detail);
    onEnd();
  });
  return backend;
}
