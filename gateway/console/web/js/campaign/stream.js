// Reads the live feed with fetch, since EventSource cannot send a token.
import {Refusal, pause, withRetries, send, streamUrl, unreachable} from '../core/api.js';

/** Longer than two of the gateway's heartbeats: after this long with no data, the connection is taken to be lost. */
const SILENCE_MS = 45000;
const REOPEN_MS = 500;

/**
 * Follows the feed until the signal ends, or until the server refuses it for good.
 * @param {() => api.Calls['campaign.WatchEntries']['request']} request Says where to resume from.
 * @param {(event: Answer<'campaign.WatchEntries'>) => void} onEvent
 * @param {{token: string, signal: AbortSignal}} options
 */
export async function follow(request, onEvent, {token, signal}) {
  while (!signal.aborted) {
    // A browser has six connections for a server, which tabs in the background would use up.
    if (document.hidden) await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, {once: true}));
    const connection = new AbortController();
    const close = () => connection.abort();
    signal.addEventListener('abort', close, {signal: connection.signal});
    document.addEventListener('visibilitychange', close, {signal: connection.signal});
    try {
      signal.throwIfAborted();
      const options = {token, signal: connection.signal};
      const response = await withRetries(() => send(streamUrl('campaign.WatchEntries', request()), options), options);
      await read(response, onEvent, close);
    } catch (error) {
      if (!connection.signal.aborted && !signal.aborted && !(error instanceof Refusal && error.transient)) throw error;
    } finally {
      close();
    }
    await pause(REOPEN_MS);
  }
}

/**
 * An error within the stream just ends it: opening it again tells whether the cause lasts.
 * @type {(response: Response, onEvent: (event: Answer<'campaign.WatchEntries'>) => void, close: () => void) => Promise<void>}
 */
async function read(response, onEvent, close) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (;;) {
    const watchdog = setTimeout(close, SILENCE_MS);
    const {value, done} = await reader.read().catch(unreachable).finally(() => clearTimeout(watchdog));
    if (done) return;
    const events = (pending + value).split('\n\n');
    pending = events.pop() ?? '';
    for (const event of events) {
      const data = event.split('\n').filter((line) => line.startsWith('data:')).map((line) => line.slice('data:'.length)).join('\n');
      /** @type {Answer<'campaign.WatchEntries'> | undefined} */
      const message = data ? JSON.parse(data) : undefined;
      if (message?.entry) onEvent(message);
    }
  }
}
