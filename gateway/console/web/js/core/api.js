// Calls the gateway's REST routes, and retries while the connection is lost.
import {isMessage, join, schema} from './schema.js';
import {settings} from './settings.js';
import {glossaries, language, say} from './words.js';

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;

/** What this module needs from the page. main.js sets them. */
export const hooks = {
  /** @type {(lost: boolean) => void} */
  showConnection: () => {},
  /** @type {(why: string) => Promise<boolean>} Resolves to whether there is a new key to try. */
  askForKey: async () => false,
};

/**
 * @template {string} Name
 * @param {Partial<api.rpc.Status>} status
 * @param {Name} name
 */
function detailOf(status, name) {
  const detail = status.details?.find((candidate) => candidate['@type'].endsWith(`.${name}`));
  return /** @type {Extract<api.rpc.Detail, {'@type': `${string}.${Name}`}> | undefined} */ (detail);
}

/** A failed call: a google.rpc.Status with its details as properties. */
export class Refusal extends Error {
  /**
   * @param {Partial<api.rpc.Status>} status
   * @param {number} [http] The HTTP status, or 0 where nothing answered.
   */
  constructor(status, http = 0) {
    super(status.message);
    const info = detailOf(status, 'ErrorInfo');
    this.http = http;
    this.reason = info?.reason;
    /** @type {Record<string, string>} */
    this.metadata = info?.metadata ?? {};
    this.fields = detailOf(status, 'BadRequest')?.fieldViolations ?? [];
    this.rules = detailOf(status, 'PreconditionFailure')?.violations ?? [];
  }

  /** Whether the same request may succeed later. */
  get transient() {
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

let callsRetrying = 0;

/** @param {1 | -1} change */
function countRetrying(change) {
  callsRetrying += change;
  hooks.showConnection(callsRetrying > 0);
}

/**
 * Tries again after each transient failure, and after the user gives a key that was lacking.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {CallOptions} options
 * @returns {Promise<T>}
 */
export async function withRetries(attempt, {signal, once} = {}) {
  let wait = 0;
  try {
    for (;;) {
      const key = settings.apiKey;
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const lacksKey = error.reason === 'UNAUTHENTICATED' && error.metadata['credential'] === 'api_key';
        if (lacksKey && (key !== settings.apiKey || await hooks.askForKey(error.message))) continue;
        if (once || !error.transient) throw error;
      }
      if (!wait) countRetrying(1);
      wait = Math.min(wait * 2 || FIRST_WAIT_MS, LONGEST_WAIT_MS);
      await pause(wait);
      signal?.throwIfAborted();
    }
  } finally {
    if (wait) countRetrying(-1);
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Calls an RPC, such as `mounted.GetRules`, by its route.
 * @template {keyof api.Calls} Name
 * @param {Name} name
 * @param {api.Calls[Name]['request']} request
 * @param {CallOptions} [options]
 */
export function call(name, request, options = {}) {
  return /** @type {Promise<Answer<Name>>} */ (callByName(name, request, options));
}

/**
 * Calls an RPC whose name is known only at run time.
 * @type {(name: string, request: object, options: CallOptions) => Promise<unknown>}
 */
export function callByName(name, request, options) {
  const {url, ...init} = routeByName(name, {...request});
  return withRetries(() => fetchJson(url, {...init, signal: options.signal, token: options.token}), options);
}

/** @type {(url: string, init: RequestInit & {token?: string}) => Promise<unknown>} */
async function fetchJson(url, init) {
  const response = await send(url, init);
  return response.json().catch(unreachable);
}

/**
 * The URL of a streaming call.
 * @type {<Name extends keyof api.Calls>(name: Name, request: api.Calls[Name]['request']) => string}
 */
export const streamUrl = (name, request) => routeByName(name, {...request}).url;

/**
 * URLs are relative, so that the console also works behind a proxy that adds a prefix.
 * @type {(name: string, request: JsonObject) => {url: string, method: string, body?: string}}
 */
function routeByName(name, request) {
  const {verb: method, route: pattern} = schema.calls[name];
  const rest = {...request};
  const url = pattern.slice(1).replace(/\{(\w+)\}/g, (_, /** @type {string} */ variable) => {
    const field = variable.replace(/_(\w)/g, (__, letter) => letter.toUpperCase());
    delete rest[field];
    return encodeURIComponent(String(request[field]));
  });
  if (method !== 'GET' && method !== 'DELETE') return {url, method, body: JSON.stringify(rest)};
  const query = String(new URLSearchParams(flatten(rest, '')));
  return {url: query ? `${url}?${query}` : url, method};
}

/** @type {(message: JsonObject, path: string) => string[][]} */
function flatten(message, path) {
  return Object.entries(message).filter(([, value]) => value !== undefined && value !== '')
    .flatMap(([name, value]) => isMessage(value) ? flatten(value, join(path, name)) : [[join(path, name), String(value)]]);
}

/**
 * Reads one of the console's own files.
 * @type {(name: string) => Promise<unknown>}
 */
export const file = (name) => withRetries(() => fetchJson(`console/${name}`, {}));

/**
 * Loads a file of words, unless it is loaded already.
 * @param {string} name
 */
export async function loadGlossary(name) {
  glossaries[name] ??= /** @type {typeof glossaries[string]} */ (await file(`words/${name}.json`));
}
