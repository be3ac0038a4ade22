// Calls the gateway's REST routes, and waits out a lost connection.
import {isMessage, join, schema} from './schema.js';
import {settings} from './settings.js';
import {language, say} from './words.js';

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;

/** What the gateway needs of the page. */
export const host = {
  /** @type {(lost: boolean) => void} */
  showConnection: () => {},
  /** @type {(why: string) => Promise<boolean>} Resolves to whether there is a new key to try. */
  askForKey: async () => false,
};

/** A google.rpc.Status, taken apart. */
export class Refusal extends Error {
  /**
   * @param {Message} status
   * @param {number} [http] The HTTP status, or 0 where nothing answered.
   */
  constructor(status, http = 0) {
    super(status.message);
    /** @type {(name: string) => Message} */
    const detail = (name) => status.details?.find((/** @type {Message} */ d) => d['@type'].endsWith(`.${name}`)) ?? {};
    this.http = http;
    /** @type {string} */
    this.reason = detail('ErrorInfo').reason ?? '';
    /** @type {Record<string, string>} */
    this.metadata = detail('ErrorInfo').metadata ?? {};
    /** @type {Violation[]} */
    this.fields = detail('BadRequest').fieldViolations ?? [];
    /** @type {{subject: string, description: string}[]} */
    this.rules = detail('PreconditionFailure').violations ?? [];
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.http === 0 || (this.http >= 502 && this.http <= 504) || this.reason === 'RATE_LIMITED';
  }
}

/** @type {(token?: string) => Record<string, string>} */
function headers(token) {
  return {
    'Accept-Language': language(),
    ...(token ? {Authorization: `Bearer ${token}`} : {}),
    ...(settings.apiKey && !token ? {'X-Api-Key': settings.apiKey} : {}),
  };
}

/**
 * Sends one request. Any failure is a Refusal.
 * @param {string} url
 * @param {RequestInit & {token?: string}} init
 * @returns {Promise<Response>}
 */
export async function send(url, {token, ...init}) {
  const response = await fetch(url, {...init, headers: {...headers(token), ...init.headers}}).catch(unreachable);
  if (response.ok) return response;
  const status = await response.json().catch(() => ({message: say('error.http', {status: response.status})}));
  throw new Refusal(status, response.status);
}

/**
 * @param {Error} error
 * @returns {never}
 */
export function unreachable(error) {
  throw error.name === 'AbortError' ? error : new Refusal({message: say('error.unreachable')});
}

let waiting = 0;

/**
 * Tries again after each passing failure, and after the user gives a key that was lacking.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {CallOptions} options
 * @returns {Promise<T>}
 */
export async function persist(attempt, {signal, once} = {}) {
  let wait = 0;
  try {
    for (;;) {
      const key = settings.apiKey;
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const lacksKey = error.reason === 'UNAUTHENTICATED' && error.metadata.credential === 'api_key';
        if (lacksKey && (key !== settings.apiKey || await host.askForKey(error.message))) continue;
        if (once || !error.passing) throw error;
      }
      if (!wait) host.showConnection(++waiting > 0);
      wait = Math.min(wait * 2 || FIRST_WAIT_MS, LONGEST_WAIT_MS);
      await pause(wait);
      signal?.throwIfAborted();
    }
  } finally {
    if (wait) host.showConnection(--waiting > 0);
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Calls an RPC, such as `mounted.GetRules`, by its route.
 * @type {(name: string, request?: Message, options?: CallOptions) => Promise<Message>}
 */
export function call(name, request = {}, options = {}) {
  const {url, ...init} = route(name, request);
  return persist(async () => (await send(url, {...init, signal: options.signal, token: options.token})).json().catch(unreachable), options);
}

/**
 * URLs are relative, so that the console also works behind a proxy that adds a prefix.
 * @type {(name: string, request: Message) => {url: string, method: string, body?: string}}
 */
export function route(name, request) {
  const {verb: method, route: pattern} = schema.calls[name];
  const rest = {...request};
  const url = pattern.slice(1).replace(/\{(\w+)\}/g, (_, /** @type {string} */ variable) => {
    const field = variable.replace(/_(\w)/g, (__, letter) => letter.toUpperCase());
    delete rest[field];
    return encodeURIComponent(request[field]);
  });
  if (method !== 'GET' && method !== 'DELETE') return {url, method, body: JSON.stringify(rest)};
  const query = String(new URLSearchParams(flatten(rest, '')));
  return {url: query ? `${url}?${query}` : url, method};
}

/** @type {(message: Message, path: string) => string[][]} */
function flatten(message, path) {
  return Object.entries(message).filter(([, value]) => value !== undefined && value !== '')
    .flatMap(([name, value]) => isMessage(value) ? flatten(value, join(path, name)) : [[join(path, name), String(value)]]);
}

/**
 * Reads one of the console's own files.
 * @type {(name: string) => Promise<any>}
 */
export const file = (name) => persist(async () => (await send(`console/${name}`, {})).json().catch(unreachable));
