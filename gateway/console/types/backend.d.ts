// Where sheets, rules and rolls are kept, and the records that the browser stores.

/** This browser, or a campaign. It fires `sheets` and `rules` when those change. */
interface Backend extends EventTarget {
  /** `solo`, `link`, or a member's id. Storage keys contain it. */
  id: string;
  token?: string;
  allowsRealDice: boolean;
  setsRules: boolean;
  rulesOf(game: GameId): RulesChoice;
  setRules(game: GameId, choice: RulesChoice): Promise<void>;
  sheets(): Sheet[];
  /** Whether a message can be kept as a sheet. */
  holds(type: string): boolean;
  createSheet(name: string, type: string, state: JsonObject, options?: SheetOptions): Promise<Sheet>;
  /** A `state` among the changes replaces the old one whole. */
  updateSheet(sheet: Sheet, changes: SheetChanges): Promise<Sheet>;
  deleteSheet(sheet: Sheet): Promise<void>;
  /** Makes a call with the sheets as they are stored, and stores in them the state that it returns. */
  act(request: ActionRequest): Promise<Outcome>;
  /** The last answer that used a sheet. */
  lastAnswer?(sheetId: string): AnyAnswer | undefined;
  /** The situations of a call that the log shows, oldest first. */
  loggedSituations?(game: Game, call: string): JsonObject[];
  pageControls?(signal: AbortSignal): PageControls;
}

/** What a backend adds to a game's page. */
interface PageControls {
  /** Shown above the buttons. */
  options: Content;
  log: Content;
  /** What the user has typed as the label of the next action. */
  label(): string;
  clearLabel(): void;
}

interface RulesChoice {pack?: string; houseRules?: JsonObject}

interface Sheet {
  id: string;
  name: string;
  version: number;
  /** The message of its state, such as `shadowrun.Runner`. */
  type: string;
  state: JsonObject;
  ownerId?: string;
  shared?: boolean;
  /** In a campaign, what follows from its state. */
  figures?: api.campaign.Sheet['figures'];
  /** A combat that this member reads only in part, because one of their sheets is in it. */
  partial?: boolean;
}

/** What only a campaign makes use of. */
type SheetOptions = Pick<Sheet, 'ownerId' | 'shared'> & {requestId?: string};

type SheetChanges = Partial<Pick<Sheet, 'name' | 'state' | 'ownerId' | 'shared'>>;

interface ActionRequest {
  game: Game;
  call: string;
  situation: JsonObject;
  /** Sheet ids, by slot. A follow-up uses those of the outcome that it follows. */
  sheets: Record<string, string>;
  /** The same for every attempt at one action. */
  requestId: string;
  label?: string;
  faces?: number[];
  follows?: Outcome;
}

interface Outcome {
  call: string;
  /** Absent when a blind roll hides it. */
  answer?: AnyAnswer;
  /** The ids of the sheets that it used, by slot. */
  sheets: Record<string, string>;
  entry?: api.campaign.Entry;
  /** The outcome that it follows up. */
  earlier?: Outcome;
  /** Whether it was opened from the log, so that it must not change the form. */
  fromLog?: boolean;
  /** Fetches the same answer in the present language. */
  translate(): Promise<AnyAnswer | undefined>;
}

interface Settings {
  language?: string;
  theme?: string;
  apiKey?: string;
  realDice?: boolean;
  /** The id of the membership in use. Empty with no campaign. */
  seat?: string;
}

/** Ties a slot of one tab to a sheet. */
interface Binding {id: string; version: number; edited: boolean}

/** What the browser stores of one game's page. */
interface DraftData {
  /** Each tab's form. */
  situations: Record<string, JsonObject>;
  /** The state of each slot, shared by the tabs that have no sheet in it; also what a tab `keeps`. */
  held: Record<string, JsonObject>;
  /** By `TAB.SLOT`. */
  bound: Record<string, Binding>;
}

interface Membership {
  campaignId: string;
  campaignName: string;
  memberName: string;
  token: string;
}

/** The last header that this browser checked. */
interface Head {sequence: number; hash: string}
