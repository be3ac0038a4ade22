// The questions that come before an action. Each resolves to whether the action goes on.
import {dialog} from '../components/dialog.js';
import {h} from '../core/dom.js';
import {say} from '../core/words.js';
import {takes} from './calls.js';

/**
 * Asks before an action that its game marks as irreversible, such as burning Edge.
 * @type {(context: GameContext, call: string, situation: JsonObject) => Promise<boolean>}
 */
export async function confirmIrreversible(context, call, situation) {
  const question = context.game.confirmation?.(call, situation, context);
  return !question || dialog({...question, danger: true});
}

/**
 * An action uses a sheet as it is stored, so edits to it must first be saved or be detached from it.
 * @type {(draft: import('./draft.js').Draft, call: string, onChange: () => void) => Promise<boolean>}
 */
export async function resolveUnsavedEdits(draft, call, onChange) {
  for (const slot of draft.unsavedSlots().filter((unsaved) => takes(draft.game, call, unsaved))) {
    const name = draft.sheet(slot)?.name ?? '';
    const accepted = await dialog({
      title: say('unsaved.title', {name}),
      content: h('p', {}, say('unsaved.hint', {name})),
      confirm: say('unsaved.detach'),
      submit: () => draft.unbind(slot),
      alternative: {label: say('unsaved.save'), submit: () => draft.save(slot)},
    });
    if (!accepted) return false;
    onChange();
  }
  return true;
}
