// The result of the browser's own check: a badge, which opens by itself when something is wrong.
import {tiles} from '../components/figures.js';
import {send, streamUrl, unreachable, withRetries} from '../core/api.js';
import {button, download, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */

/** @param {CampaignBackend} backend */
async function exportLog({campaignId, token}) {
  const read = async () => {
    const response = await send(streamUrl('campaign.ExportEntries', {campaignId}), {token});
    return response.text().catch(unreachable);
  };
  download(`paravent-${campaignId}.jsonl`, await withRetries(read));
}

/** @type {(key: string, head: {sequence: number}, hash: string) => Content} */
const hashLine = (key, head, hash) => [h('dt', {}, say(key, {sequence: head.sequence})), h('dd', {}, h('code', {}, hash))];

/** @type {(backend: CampaignBackend, signal: AbortSignal) => HTMLElement} */
export function proofBadge(backend, signal) {
  const badge = h('summary', {'data-key': 'proof'});
  const body = h('div', {class: 'panel stack proof'});
  const element = h('details', {class: 'proof-badge'}, badge, body);
  let warned = false;
  const draw = () => {
    if (!backend.log.proof) return;
    const {fault, checked, last, remembered} = backend.log.proof;
    const rolls = [...checked.values()].filter(({rolled}) => rolled).length;
    const hidden = [...backend.log.entries.values()].filter((entry) => entry.hidden).length;
    badge.className = fault ? 'badge bad' : 'badge good verified';
    fill(badge, say(fault ? 'log.failed' : 'proof.badge'));
    if (fault && !warned) element.open = true;
    warned = Boolean(fault);
    fill(body,
      fault ? h('p', {class: 'refusal'}, say(`proof.fault.${fault.kind}`, fault)) : h('p', {class: 'verified'}, say('proof.verified')),
      tiles(say, {'proof.entries': checked.size, 'proof.rolls': rolls, 'proof.hidden': hidden}),
      h('dl', {class: 'hashes'},
        remembered && hashLine(fault ? 'proof.remembered' : 'proof.matches', remembered, remembered.hash),
        last && [hashLine('proof.head', last, last.hash), hashLine('proof.next', last, last.nextCommitment)]),
      h('p', {class: 'hint'}, say('proof.limit')),
      h('div', {}, button(say('log.export'), () => exportLog(backend), {class: 'small', 'data-key': 'export'})));
  };
  for (const event of ['entry', 'restart']) backend.log.addEventListener(event, draw, {signal});
  draw();
  return element;
}
