// Types that are computed from the contracts.

type GameId = keyof api.campaign.GameRules;

/** A message as a request or a form holds it: any field can be absent. */
type Input<T> = api.Input<T>;

/**
 * A message with nothing absent. The contracts say only in their comments which parts an answer always has, so code
 * that uses this type must still check a field whose comment says that it can be absent.
 */
type Complete<T> = T extends object ? {[Name in keyof T]-?: Complete<T[Name]>} : T;

/** The answer of a rule call, such as `Answer<'shadowrun.RollTest'>`. */
type Answer<Name extends keyof api.Calls> = Complete<api.Calls[Name]['response']>;

/** A message whose type is known only at run time, from the schema. Its fields cannot be read with a dot. */
type JsonObject = {[field: string]: unknown};

/** The answer of a rule call whose name is known only at run time. */
type AnyAnswer = JsonObject & {report: api.common.Report};

type Get<T, Key> = Key extends keyof T ? T[Key] : never;

/** One service's calls and messages, by their names without the service. */
type CallsOf<Service extends string> = {
  [Name in keyof api.Calls as Name extends `${Service}.${infer Bare}` ? Bare : never]: api.Calls[Name];
};
type MessagesOf<Service extends string> = {
  [Name in keyof api.Messages as Name extends `${Service}.${infer Bare}` ? Bare : never]: Input<api.Messages[Name]>;
};

type RulesOf<G extends GameId> = Complete<api.Messages[`${G}.Rules`]>;

/** Every `field`, and every `Message.field`, of a game. */
type FieldName<G extends GameId> = {[M in keyof MessagesOf<G>]: keyof MessagesOf<G>[M]}[keyof MessagesOf<G>];
type FieldKey<G extends GameId> = {
  [M in keyof MessagesOf<G>]: `${M & string}.${keyof MessagesOf<G>[M] & string}`;
}[keyof MessagesOf<G>];

/** The situation of a call. A call that takes only one piece of state, such as a combat, gets it under its field name. */
type SituationOf<Call, Request = Get<Call, 'request'>, Field = Exclude<keyof Request, 'options' | 'houseRules' | 'dice'>> =
  Field extends 'combat' ? Request : NonNullable<Get<Request, Field>>;

type AnswerOf<Call> = Complete<Get<Call, 'response'>>;

/** The contracts as the gateway describes them at run time. */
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

interface CallOptions {
  signal?: AbortSignal;
  token?: string;
  /** For a call that must not be repeated: fail, rather than wait for the connection. */
  once?: boolean;
}

type Violation = api.rpc.BadRequest['fieldViolations'][number];
