// Reads fights and characters from the campaign's sheets and their figures.

/** @typedef {import('../campaign/backend.js').CampaignBackend} CampaignBackend */

/** @type {(character: Character) => boolean} */
export const isStanding = ({condition}) => (condition?.health ?? 'HEALTH_ACTIVE') === 'HEALTH_ACTIVE';

/**
 * Two sheets may have one name, but two combatants may not.
 * @type {(character: Character) => string}
 */
export const identity = ({sheetId, name}) => sheetId || name;

/** @type {(figures?: Pick<Character, 'condition' | 'weapons' | 'spells'>) => Pick<Character, 'condition' | 'weapons' | 'spells'>} */
const armament = (figures) => ({condition: figures?.condition, weapons: figures?.weapons ?? [], spells: figures?.spells ?? []});

/**
 * Returns one character, or none for another kind of sheet.
 * @type {(sheet: Sheet) => Character[]}
 */
export function characterOf({id, name, type, state, figures}) {
  if (type !== 'shadowrun.Runner' && type !== 'shadowrun.Vehicle') return [];
  const isVehicle = type === 'shadowrun.Vehicle';
  return [{name: String(state['name'] || name), sheetId: id, isVehicle, usable: true, state, ...armament(figures?.shadowrun)}];
}

/** @type {(sheet: Sheet, backend: CampaignBackend) => Fight} */
export function fightOf(sheet, backend) {
  const {combatants = [], turn = 0, pass = 0} = /** @type {Input<api.shadowrun.Combat>} */ (sheet.state);
  const order = sheet.figures?.shadowrun?.order;
  const places = order?.places ?? [];
  /** @type {Character[]} */
  const listed = combatants.map(({runner, vehicle, side = '', controller, state: inTurn}, index) => {
    const held = vehicle ?? runner ?? {};
    const {sheetId = ''} = held;
    const linked = backend.sheets().find(({id}) => id === sheetId);
    const state = sheetId || sheet.partial ? linked?.state : held;
    const figures = sheet.figures?.shadowrun?.combatants[index];
    const name = figures?.name ?? held.name ?? linked?.name ?? '';
    const place = places.find((each) => each.name === name);
    return {
      name, sheetId, isVehicle: Boolean(vehicle), usable: Boolean(state), state, ...armament(figures),
      fightId: sheet.id, side, controller: place?.controller || controller, place, onFullDefense: inTurn?.fullDefense,
    };
  });
  /** @type {(fighter: Character) => number} */
  const rank = ({place}) => place ? places.indexOf(place) : places.length;
  return {
    sheet, turn, pass, crashTests: order?.crashTests ?? [],
    fighters: [...listed].sort((a, b) => rank(a) - rank(b)),
    sides: [...new Set(listed.map(({side = ''}) => side))],
  };
}

/**
 * How an action names a character: by their name in their fight, or else by their own sheet.
 * @type {(character: Character) => {sheets: Input<api.campaign.SheetReference>[], combatant?: string}}
 */
function reference({fightId, sheetId, name, isVehicle}) {
  if (fightId) return {sheets: [{sheetId: fightId, field: 'combat'}], combatant: name};
  return {sheets: [{sheetId, field: isVehicle ? 'vehicle' : 'runner'}]};
}

/**
 * An action of one character. `action` gets the field that names them in a fight.
 * @type {(character: Character, action: (who: {combatant?: string}) => Input<api.campaign.ShadowrunAction>) => Move}
 */
export function moveOf(character, action) {
  const {sheets, ...who} = reference(character);
  return {sheets, action: {shadowrun: action(who)}};
}

/**
 * Rolls initiative between turns, and else passes the place on. Everyone must see that.
 * @type {(fightId: string, inTurn: boolean) => Move}
 */
export const nextMove = (fightId, inTurn) => ({
  sheets: [{sheetId: fightId, field: 'combat'}],
  action: {shadowrun: inTurn ? {advanceCombat: {}} : {rollInitiative: {initiative: {}}}},
  visibility: 'VISIBILITY_PUBLIC',
});
