// What the table's screens work with.

/** An action as CreateEntry and PreviewEntry take it. */
type Move = Input<api.campaign.CreateEntryRequest>;

/** A runner or a vehicle, in a fight or not, as far as this member may see it. */
interface Character {
  name: string;
  /** Empty for a combatant who lives only in the fight's sheet. */
  sheetId: string;
  isVehicle: boolean;
  /** Whether this member may read it and act with it. */
  usable: boolean;
  /** Absent unless it is usable. */
  state?: Input<api.shadowrun.Runner & api.shadowrun.Vehicle>;
  condition?: api.shadowrun.Condition;
  weapons: api.shadowrun.WeaponFigures[];
  spells: api.shadowrun.SpellFigures[];
  /** The sheet of the fight that it is in. This and the fields below are absent outside one. */
  fightId?: string;
  side?: string;
  controller?: string;
  onFullDefense?: boolean;
  /** Absent until it has rolled initiative. */
  place?: api.shadowrun.Place;
}

interface Fight {
  sheet: Sheet;
  turn: number;
  /** 0 between turns. */
  pass: number;
  crashTests: string[];
  /** In the order of this pass, then those who have no place in it. */
  fighters: Character[];
  /** The sides, in the order in which they were listed. */
  sides: string[];
}

/** A weapon or a spell, and who uses it. */
interface Means {
  key: string;
  name: string;
  /** The character, or a vehicle that they control. */
  user: Character;
  dice?: number;
  /** The weapon's place on its user's sheet. */
  index: number;
  modes: api.shadowrun.AttackMode[];
  spell?: api.shadowrun.SpellFigures;
}

/** What a character last chose to do. It is stored. */
interface Plan {
  means?: string;
  targets: string[];
  mode?: api.shadowrun.AttackMode;
  force?: number;
  specialized?: boolean;
}

/** Choices that hold for one roll. */
interface RollOptions {
  modifier?: number;
  edge?: boolean;
  wideBurst?: boolean;
  defense?: string;
  drainBase?: number;
  rangePenalty?: number;
  /** The dice that protect each target of a spell, by name. */
  counterspelling?: Map<string, number | undefined>;
}

/** A sheet as a backup holds it. */
type SavedSheet = Pick<Sheet, 'name' | 'type' | 'state'>;
