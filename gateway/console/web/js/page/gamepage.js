// A game's page: its title, its tabs, and the tool that the address names.
import {notice} from '../components/dialog.js';
import {refusal} from '../components/report.js';
import {Refusal} from '../core/api.js';
import {button, h} from '../core/dom.js';
import {decode, here} from '../core/link.js';
import {conforms} from '../core/schema.js';
import {say, speaker} from '../core/words.js';
import {loadScene} from './calls.js';
import {Draft} from './draft.js';
import {rulesDialog} from './rulesdialog.js';
import {LinkTable, isRulesChoice} from './solo.js';
import {Workbench} from './workbench.js';

/**
 * The situation and the rules in a shared link, if the address is one.
 * @type {(game: Game, tool: Tool) => {situation: Message, rules: RulesChoice} | undefined}
 */
function readLink(game, tool) {
  const text = here().values.get('shared');
  if (text === null) return undefined;
  const link = decode(text);
  const sound = link?.version === 1 && conforms(`${game.id}.${tool.type}`, link.situation) && isRulesChoice(game.id, link.rules);
  notice('link', say(sound ? 'link.opened' : 'link.damaged'), sound && h('a', {href: `#/${game.id}/${tool.id}`}, say('link.leave')));
  return sound ? link : undefined;
}

/** @type {(own: Table, game: Game, signal: AbortSignal) => Promise<Content>} */
export async function gamePage(own, game, signal) {
  const tool = game.tools.find(({id}) => id === here().parts[1]) ?? game.tools[0];
  const link = readLink(game, tool);
  /** @type {Table} */
  const table = link ? Object.assign(new LinkTable(link.rules), {token: own.token}) : own;
  const choice = table.rulesOf(game.id);
  const scene = await loadScene(game, choice, {signal, token: table.token}).catch((error) => {
    if (error instanceof Refusal && error.http === 400) return error; // The page still opens, so that its rules can be put right.
    throw error;
  });
  const sayHere = speaker(game.id);
  const pack = scene instanceof Refusal ? choice.pack ?? '' : scene.pack.name;
  document.title = `${sayHere(`tool.${tool.id}`)} · ${say(`game.${game.id}`)} · Paravent`;
  return [
    h('div', {class: 'title'}, h('h1', {}, say(`game.${game.id}`)), h('p', {}, sayHere('about')), h('div', {class: 'row'},
      button(say(choice.houseRules ? 'rules.changed' : 'rules.button', {pack}), () => rulesDialog(table, game),
        {class: 'small', 'data-key': 'rules'}))),
    h('nav', {class: 'tabs', 'aria-label': say(`game.${game.id}`)}, game.tools.map(({id}) =>
      h('a', {href: `#/${game.id}/${id}`, 'aria-current': id === tool.id ? 'page' : undefined, 'data-key': `tool:${id}`}, sayHere(`tool.${id}`)))),
    scene instanceof Refusal ? refusal(scene) : new Workbench(scene, new Draft(table, game, tool, link?.situation), signal).content(),
  ];
}
