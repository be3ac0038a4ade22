// How a game declares its page. GameDeclaration is checked against the game's contract; Game is the same
// object as the shared code sees it.

/** The state that outlives a call, by the field that holds it in situations and answers. Such a field is a slot. */
interface Slots {
  magic: {caster: api.magic.Caster};
  mounted: {rider: api.mounted.Rider; mount: api.mounted.Mount};
  astrogation: {pilot: api.astrogation.Pilot; ship: api.astrogation.Ship};
  shadowrun: {
    runner: api.shadowrun.Runner;
    opponent: api.shadowrun.Runner;
    vehicle: api.shadowrun.Vehicle;
    combat: api.shadowrun.Combat;
    progress: api.shadowrun.Progress;
  };
}

/** A game under the rules in force, in the user's language. */
interface GameContext<Rules = JsonObject, Situation = unknown> {
  game: Game;
  rules: Rules;
  pack: api.common.Pack;
  texts: Record<string, string>;
  say: Say;
  /** In a form, the situation that it belongs to. */
  situation?: Situation;
  /** In a tab's form, its earlier situations, oldest first. See `Tool.remembers`. */
  history?(): JsonObject[];
}

type FormContext<G extends GameId> = GameContext<RulesOf<G>, Input<Slots[G]>>;

/** What the view of an answer can read and do. */
interface PageContext<G extends GameId, Situation = unknown> extends GameContext<RulesOf<G>, Situation> {
  situation: Situation;
  /** See `Tool.keeps`. */
  kept: JsonObject;
  /** In the view of an outcome, the state that a follow-up starts from. */
  carried: Input<Slots[G]>;
  /** Changes the form. */
  edit(change: (situation: Situation) => void): void;
  /** Makes a call that changes nothing. */
  ask<Name extends keyof CallsOf<G>>(call: Name, situation: SituationOf<CallsOf<G>[Name]>): Promise<AnswerOf<CallsOf<G>[Name]>>;
  /** Makes a call that rolls or changes state, and shows its outcome. */
  act<Name extends keyof CallsOf<G>>(call: Name, situation: SituationOf<CallsOf<G>[Name]>): void;
  /** Acts on the outcome that is shown. */
  followUp<Name extends keyof CallsOf<G>>(call: Name, situation: SituationOf<CallsOf<G>[Name]>): void;
  /** Asks for the fields of an example in a dialog, then acts. */
  prompt<Name extends keyof CallsOf<G>>(call: Name, example: SituationOf<CallsOf<G>[Name]>, fixed: SituationOf<CallsOf<G>[Name]>): void;
}

/** PageContext as the shared code builds it. */
interface AnyPageContext extends GameContext {
  situation: JsonObject;
  kept: JsonObject;
  carried: JsonObject;
  edit(change: (situation: JsonObject) => void): void;
  ask(call: string, situation: JsonObject): Promise<AnyAnswer>;
  act(call: string, situation: JsonObject): void;
  followUp(call: string, situation: JsonObject): void;
  prompt(call: string, example: JsonObject, fixed: JsonObject): void;
}

/** Shows the answer of a call, besides its report. */
type View<G extends GameId, Name extends keyof CallsOf<G>> =
  (answer: AnswerOf<CallsOf<G>[Name]>, page: PageContext<G, SituationOf<CallsOf<G>[Name]>>) => Content;

/** Draws a field in place of the usual control. `parent` is the message that holds it. */
type Widget<Context, Value, Parent> = (control: Control<Value> & {value: Value | undefined}, context: Context, parent: Parent) => Content;

/** One tab of a page: a situation, and the calls that take it or a part of it. */
interface Tool<Type = string, Situation = JsonObject, Call = string, Page = AnyPageContext> {
  id: string;
  /** The message that its form edits. */
  type: Type;
  example: Situation;
  /** The slots that it reads and writes. */
  slots: (keyof Situation & string)[];
  /** Calls that are made again whenever the form changes. */
  watch: Call[];
  /** Calls that have a button. */
  actions: Call[];
  /** Fields that its form leaves out. */
  hides?: (keyof Situation & string)[];
  /** Fields of an answer that it keeps beside its slots, with their messages. */
  keeps?: Record<string, string>;
  /** A field whose value in each action is stored, so that the form can offer it again. */
  remembers?: keyof Situation & string;
  skips?(call: Call, situation: Situation): boolean;
  /** Shown above the answers of `watch`, and first on a phone. */
  mainView?(page: Page): Content;
}

interface GameBasics {
  /** An SVG path on a 24 by 24 grid. */
  icon: string;
  hides?(field: Field, path: string): boolean;
}

interface GameDeclaration<G extends GameId> extends GameBasics {
  id: G;
  tools: {
    [M in keyof MessagesOf<G>]: Tool<M, MessagesOf<G>[M], keyof CallsOf<G>, PageContext<G, MessagesOf<G>[M]>>;
  }[keyof MessagesOf<G>][];
  /** The message of each slot. */
  slots: Record<keyof Slots[G], keyof MessagesOf<G>>;
  /** The field of an answer that a follow-up acts on. */
  followsUp?: FieldName<G>;
  views: {[Name in keyof CallsOf<G>]?: View<G, Name>};
  /** What a message holds when the user adds one. */
  blanks?: Partial<MessagesOf<G>>;
  /** The fields that a message shows at first, where its example has more. */
  shapes?: Partial<MessagesOf<G>>;
  /** The lists that can be long, which a form keeps folded, with the key of each one's title. */
  folds?: {[Key in FieldKey<G>]?: string};
  /** The field that each field excludes, where no oneof says so. */
  excludes?: {[Key in FieldKey<G>]?: FieldName<G>};
  /** The values that its neighbours take when a field is set. */
  resets?: {[Key in FieldKey<G>]?: Key extends `${infer M}.${string}` ? Get<MessagesOf<G>, M> : never};
  /** The choices of a field, by `Message.field` or by `field`. */
  choices?: {[Key in (FieldKey<G> | FieldName<G>) & string]?: (context: FormContext<G>) => Choice[]};
  widgets?: {
    [Key in FieldKey<G>]?: Key extends `${infer M}.${infer F}`
      ? Widget<FormContext<G>, NonNullable<Get<Get<MessagesOf<G>, M>, F>>, Get<MessagesOf<G>, M>>
      : never;
  };
  /** How far the buttons of a number move it. */
  steps?: {[Name in (FieldName<G> | keyof api.common.Modifier) & string]?: number};
  dieAppearance?(die: api.common.Die, context: GameContext<RulesOf<G>>): DieAppearance | undefined;
  /** What the user must confirm before an action, if anything. */
  confirmation?(call: keyof CallsOf<G>, situation: JsonObject, context: GameContext<RulesOf<G>>): Confirmation | undefined;
}

interface Confirmation {title: string; content: Content; confirm: string}

interface Game extends GameBasics {
  id: GameId;
  tools: Tool[];
  slots: Record<string, string>;
  followsUp?: string;
  views: Record<string, ((answer: AnyAnswer, page: AnyPageContext) => Content) | undefined>;
  blanks?: Record<string, JsonObject>;
  shapes?: Record<string, JsonObject>;
  folds?: Record<string, string>;
  excludes?: Record<string, string>;
  resets?: Record<string, JsonObject>;
  choices?: Record<string, (context: GameContext) => Choice[]>;
  widgets?: Record<string, Widget<GameContext, unknown, JsonObject>>;
  steps?: Record<string, number>;
  dieAppearance?(die: api.common.Die, context: GameContext): DieAppearance | undefined;
  confirmation?(call: string, situation: JsonObject, context: GameContext): Confirmation | undefined;
}
