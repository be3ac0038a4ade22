// A game's page: its title, its tabs, and the tool that the address names.
import {notice} from '../components/dialog.js';
import {refusal} from '../components/report.js';
import {Refusal} from '../core/api.js';
import {button, h} from '../core/dom.js';
import {decode, here} from '../core/link.js';
import {conforms} from '../core/schema.js';
import {say, translator} from '../core/words.js';
import {loadContext} from './calls.js';
import {Draft} from './draft.js';
import {LinkBackend, LocalBackend, isRulesChoice} from './localbackend.js';
import {packTitle, rulesDialog, rulesLabel} from './rulesdialog.js';
import {ToolPage} from './toolpage.js';

/** @typedef {{version: number, situation: JsonObject, rules: RulesChoice}} SharedLink */

/**
 * The situation and the rules in a shared link, if the address is one.
 * @type {(game: Game, tool: Tool, inCampaign: boolean) => SharedLink | undefined}
 */
function readLink(game, tool, inCampaign) {
  const text = here().values.get('shared');
  if (text === null) return undefined;
  const link = /** @type {SharedLink | undefined} */ (decode(text));
  if (link?.version !== 1 || !conforms(`${game.id}.${tool.type}`, link.situation) || !isRulesChoice(game.id, link.rules)) {
    notice('link', say('link.damaged'));
    return undefined;
  }
  notice('link', say(inCampaign ? 'link.openedInCampaign' : 'link.opened'), h('a', {href: `#/${game.id}/${tool.id}`}, say('link.leave')));
  return link;
}

/** @type {(current: Backend, game: Game, signal: AbortSignal) => Promise<Content>} */
export async function gamePage(current, game, signal) {
  const tool = game.tools.find(({id}) => id === here().parts[1]) ?? game.tools[0];
  const inCampaign = !(current instanceof LocalBackend);
  const link = readLink(game, tool, inCampaign);
  // A campaign logs every roll and judges it by its own rules, so there a link gives only its situation.
  /** @type {Backend} */
  const backend = link && !inCampaign ? new LinkBackend(link.rules) : current;
  const choice = backend.rulesOf(game.id);
  const context = await loadContext(game, choice, {signal, token: backend.token}).catch((error) => {
    if (error instanceof Refusal && error.http === 400) return error; // The page still opens, so that its rules can be corrected.
    throw error;
  });
  const sayInGame = translator(game.id);
  const title = say(`game.${game.id}`);
  const pack = context instanceof Refusal ? choice.pack ?? '' : packTitle(context.pack);
  document.title = `${sayInGame(`tool.${tool.id}`)} · ${title} · Paravent`;
  return [
    h('div', {class: 'title'}, h('h1', {}, title), h('p', {}, sayInGame('about')), h('div', {class: 'row'},
      button(rulesLabel(pack, choice), () => rulesDialog(backend, game), {class: 'small', 'data-key': 'rules'}))),
    h('nav', {class: 'tabs', 'aria-label': title}, game.tools.map(({id}) =>
      h('a', {href: `#/${game.id}/${id}`, 'aria-current': id === tool.id ? 'page' : undefined, 'data-key': `tool:${id}`},
        sayInGame(`tool.${id}`)))),
    context instanceof Refusal
      ? refusal(context)
      : new ToolPage(context, new Draft(backend, game, tool, link?.situation), signal).content(),
  ];
}
