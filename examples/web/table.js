// Opens a campaign over REST, rolls in it, and shows each entry as the live feed brings it.

/** @typedef {import('../../gen/typescript/paravent').Routes} Routes */
/** @typedef {import('../../gen/typescript/paravent').rpc.Status} Status */

const api = new URLSearchParams(location.search).get('api') || 'http://127.0.0.1:8080';
const RETRY_MILLISECONDS = 1000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} problem */
function show(problem) {
  element('status').textContent = String(problem);
}

/**
 * Calls a POST route. Its name gives the types of the request and of the answer.
 * @template {keyof Routes & `POST ${string}`} Route
 * @param {Route} route
 * @param {Routes[Route]['request']} request
 * @param {{campaignId?: string, headers?: Record<string, string>}} options
 * @returns {Promise<Routes[Route]['response']>}
 */
async function post(route, request, { campaignId = '', headers }) {
  const path = route.slice('POST '.length).replace('{campaign_id}', campaignId);
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(request) });
  if (!response.ok) throw await errorOf(response);
  return response.json();
}

/** @param {Response} response */
async function errorOf(response) {
  /** @type {Status} */
  const status = await response.json();
  return new Error(status.message);
}

/**
 * Reads server-sent events with fetch, since EventSource cannot send a token.
 * @param {Response} response
 * @param {(fields: Record<string, string>) => void} onEvent
 */
async function readEvents(response, onEvent) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (pending + chunk.value).split('\n\n');
    pending = events.pop() || '';
    for (const event of events) {
      onEvent(Object.fromEntries(event.split('\n').map((line) => line.split(/: (.*)/s, 2))));
    }
  }
}

/**
 * Follows the log until the token stops working. Last-Event-ID resumes it with no gap or repeat.
 * @param {string} campaignId
 * @param {Record<string, string>} headers
 */
async function follow(campaignId, headers) {
  const url = `${api}/v1/campaigns/${campaignId}/entries:watch`;
  let last = '0';
  for (;;) {
    try {
      const response = await fetch(url, { headers: { ...headers, 'Last-Event-ID': last } });
      if (response.status === 401) return show(await errorOf(response));
      await readEvents(response, ({ id, data }) => {
        if (!id) return; // a heartbeat, or the error that ends the stream
        last = id;
        /** @type {Routes['GET /v1/campaigns/{campaign_id}/entries:watch']['response']} */
        const { entry } = JSON.parse(data);
        const item = document.createElement('li');
        item.textContent = entry?.summary ?? '';
        element('feed').append(item);
      });
    } catch (error) {
      show(error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

async function main() {
  const { campaign, gmToken } = await post('POST /v1/campaigns', { name: 'Seattle nights' }, {});
  const campaignId = campaign?.id ?? '';
  const headers = { Authorization: `Bearer ${gmToken}` };
  element('roll').addEventListener('click', () => {
    const requestId = crypto.getRandomValues(new Uint32Array(4)).join('-');
    post('POST /v1/campaigns/{campaign_id}/entries', {
      requestId,
      action: { shadowrun: { rollTest: { test: { pool: 8 } } } },
    }, { campaignId, headers }).catch(show);
  });
  element('roll').removeAttribute('disabled');
  await follow(campaignId, headers);
}

main().catch(show);
