// What the elements, controls, forms and dialogs take.

type Content = Node | string | number | false | null | undefined | Content[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Returns the text of a key, with its `{placeholders}` filled. */
type Say = (key: string, values?: Record<string, string | number>) => string;

interface Choice<Value = string> {value: Value; label: string}
interface DiceRequest {count: number; sides: number; purpose: string; subject: string}
interface DieAppearance {label: string; marks: Content; caption?: string; tone?: string; ringed?: boolean}
interface Column {label: string; value: number; text: string; short?: string; marked?: boolean; pick?: () => void}

/** One value that the user can edit. Setting it to undefined clears it. */
interface Control<Value = unknown> {
  label: string;
  path: string;
  value: unknown;
  set: (value: Value | undefined, redraw?: boolean) => void;
}

interface FormOptions {
  context: GameContext;
  type: string;
  /** The message to edit in place. */
  value: JsonObject;
  example?: JsonObject;
  onChange?(path: string): void;
  hides?(field: Field, path: string): boolean;
  /** What stands beside the legend of a message. */
  aside?(type: string, path: string): Content;
  /** For a game's rules: shows every field, in a tree of collapsible sections. */
  tree?: boolean;
}

/** Where to show a refusal. */
interface RefusalOptions {
  /** The game whose rule pages it links to. */
  game?: string;
  /** Shows violations at their fields, and returns those that have none. */
  place?(violations: Violation[]): Violation[];
}

interface DialogOptions extends RefusalOptions {
  title: string;
  content?: Content;
  /** The label of the main button. */
  confirm?: string;
  submit?(): unknown;
  /** A second way to accept the dialog. */
  alternative?: {label: string; submit(): unknown};
  danger?: boolean;
  wide?: boolean;
}
