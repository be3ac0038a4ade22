// The shapes that the console's modules share, for their JSDoc.

/** A message of the contract, as JSON. The gateway's schema describes it at run time. */
type Message = Record<string, any>;
type Content = Node | string | number | false | null | undefined | Content[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: any) => unknown)>;
type Say = (key: string, values?: Record<string, string | number>) => string;

interface Schema {
  calls: Record<string, {verb: string; route: string; request: string; response: string}>;
  messages: Record<string, Field[]>;
  enums: Record<string, string[]>;
}

interface Field {
  name: string;
  kind: string;
  /** The name of its message or enum. */
  type: string;
  oneof?: string;
  list?: boolean;
  /** Whether absent differs from zero. */
  optional?: boolean;
  required?: boolean;
  min?: number;
  max?: number;
}

interface Settings {
  language?: string;
  theme?: string;
  apiKey?: string;
  realDice?: boolean;
  /** The id of the membership in use. Empty with no campaign. */
  seat?: string;
}

interface CallOptions {
  signal?: AbortSignal;
  token?: string;
  /** For a call that must not be repeated: fail, rather than wait for the connection. */
  once?: boolean;
}

interface Violation {field: string; description: string}
interface Choice {value: string; label: string}
interface Die {sides: number; face: number; purpose: string; subject: string}
interface Need {count: number; sides: number; purpose: string; subject: string}
interface DieLook {label: string; marks: Content; caption?: string; tone?: string; ringed?: boolean}
interface Column {label: string; value: number; text: string; short?: string; marked?: boolean; pick?: () => void}

interface Control {
  label: string;
  path: string;
  value: any;
  set(value: any, redraw?: boolean): unknown;
}

interface FormOptions {
  scene: Scene;
  type: string;
  value: Message;
  example?: Message;
  onChange(path: string): void;
  hides?(field: Field, path: string): boolean;
  /** What stands beside the legend of a message. */
  aside?(type: string, path: string): Content;
  /** For a game's rules: shows every field, in a tree of folds. */
  tree?: boolean;
}

interface DialogOptions {
  title: string;
  content?: Content;
  confirm?: string;
  submit?(): unknown;
  danger?: boolean;
  wide?: boolean;
  game?: string;
  place?(violations: Violation[]): Violation[];
}

/** One game's page. Calls and messages go by their bare names. */
interface Game {
  id: string;
  /** A path on a 24 by 24 grid. */
  icon: string;
  tools: Tool[];
  /** The state that outlives a call: its message, by the field that holds it in situations and answers. */
  slots: Record<string, string>;
  /** The field of an answer that a follow-up acts on. */
  followsUp?: string;
  /** How each call's answer is shown, besides its report. */
  views: Record<string, (answer: Message, stage: Stage) => Content>;
  /** What a message holds when the user adds one. */
  blanks?: Record<string, Message>;
  /** The fields that a message shows at first, where its example has more. */
  shapes?: Record<string, Message>;
  /** The field that each `Message.field` excludes, where no oneof says so. */
  rivals?: Record<string, string>;
  /** The choices of a field, by `Message.field` or by `field`. */
  choices?: Record<string, (scene: Scene) => Choice[]>;
  /** Controls that stand in for the usual one, by `Message.field`. */
  widgets?: Record<string, (control: Control, scene: Scene, parent: Message) => Content>;
  /** How far the buttons of a number move it, by field. */
  steps?: Record<string, number>;
  hides?(field: Field, path: string): boolean;
  look?(die: Die, scene: Scene): DieLook | undefined;
}

/** One tab of a page: a situation, and the calls that take it or a part of it. */
interface Tool {
  id: string;
  type: string;
  example: Message;
  /** The slots that it reads and writes. */
  slots: string[];
  /** Calls that follow the form as it changes. */
  watch: string[];
  /** Calls that have a button. */
  actions: string[];
  /** Fields that its form leaves out. */
  hides?: string[];
  /** Fields of an answer that it keeps beside its slots, with their messages. */
  keeps?: Record<string, string>;
  skips?(call: string, situation: Message): boolean;
  /** Shown above the answers of `watch`. */
  lead?(stage: Stage): Content;
}

/** A game under the rules in force, in the user's language. */
interface Scene {
  game: Game;
  rules: Message;
  pack: Message;
  texts: Record<string, string>;
  say: Say;
  /** In a form, what it edits. */
  situation?: Message;
}

/** What a view can see and do. */
interface Stage extends Scene {
  situation: Message;
  kept: Message;
  /** For the view of an outcome: the state that a follow-up starts from. */
  carried: Message;
  edit(change: (situation: Message) => unknown): void;
  /** Makes a call that changes nothing. */
  ask(call: string, situation: Message): Promise<Message>;
  act(call: string, situation: Message): void;
  /** Acts on the outcome that is shown. */
  followUp(call: string, situation: Message): void;
  /** Asks for the fields of an example, then acts. */
  prompt(call: string, example: Message, fixed: Message): void;
}

interface RulesChoice {pack?: string; houseRules?: Message}

interface Sheet {
  id: string;
  name: string;
  version: number;
  type: string;
  state: Message;
  ownerId?: string;
  shared?: boolean;
}

interface Binding {id: string; version: number; edited: boolean}

/** What the browser keeps of one page. */
interface DraftData {
  situations: Record<string, Message>;
  held: Record<string, Message>;
  bound: Record<string, Binding>;
}

interface Deed {
  game: Game;
  call: string;
  situation: Message;
  /** Sheet ids, by slot. */
  sheets: Record<string, string>;
  /** The same for every attempt at one deed. */
  requestId: string;
  faces?: number[];
  follows?: Outcome;
}

interface Outcome {
  call: string;
  /** Absent when a blind roll hides it. */
  answer?: Message;
  /** The slots whose sheets the table has seen to, so that the page must not write them. */
  stored: string[];
  entry?: Message;
  earlier?: Outcome;
  /** Whether it was opened from the log, so that it has no bearing on the form. */
  foreign?: boolean;
  /** Fetches the same answer in the present language. */
  reword(): Promise<Message | undefined>;
}

/** Where sheets, rules and rolls are kept: this browser, or a campaign. It fires `sheets` and `rules`. */
interface Table extends EventTarget {
  id: string;
  token?: string;
  allowsRealDice: boolean;
  setsRules: boolean;
  rulesOf(game: string): RulesChoice;
  setRules(game: string, choice: RulesChoice): Promise<void>;
  sheets(): Sheet[];
  holds(type: string): boolean;
  createSheet(name: string, type: string, state: Message): Promise<Sheet>;
  updateSheet(sheet: Sheet, changes: Partial<Sheet>): Promise<Sheet>;
  deleteSheet(sheet: Sheet): Promise<void>;
  act(deed: Deed): Promise<Outcome>;
  /** The last answer that wrote a sheet. */
  lastAnswer?(sheetId: string): Message | undefined;
  /** What a game's page gains at this table: options above its buttons, and a panel. */
  fittings?(signal: AbortSignal): {options: Content; log: Content};
}

/** What the browser keeps of one membership. */
interface Seat {
  campaignId: string;
  campaignName: string;
  memberName: string;
  token: string;
}

/** The last header that this browser checked. */
interface Head {sequence: number; hash: string}
