// Opens a campaign over REST, rolls in it, and shows each entry as the live feed brings it.

const api = new URLSearchParams(location.search).get('api') || 'http://127.0.0.1:8080';
const RETRY_MILLISECONDS = 1000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} problem */
function show(problem) {
  element('status').textContent = String(problem);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {Record<string, string>} headers
 * @returns {Promise<any>}
 */
async function post(path, body, headers) {
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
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
 * @param {string} entries
 * @param {Record<string, string>} headers
 */
async function follow(entries, headers) {
  let last = '0';
  for (;;) {
    try {
      const response = await fetch(`${api}${entries}:watch`, { headers: { ...headers, 'Last-Event-ID': last } });
      if (response.status === 401) return show((await response.json()).message);
      await readEvents(response, ({ id, data }) => {
        if (!id) return; // a heartbeat, or the error that ends the stream
        last = id;
        element('feed').appendChild(document.createElement('li')).textContent = JSON.parse(data).entry.summary;
      });
    } catch (error) {
      show(error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

async function main() {
  const { campaign, gmToken } = await post('/v1/campaigns', { name: 'Seattle nights' }, {});
  const entries = `/v1/campaigns/${campaign.id}/entries`;
  const headers = { Authorization: `Bearer ${gmToken}` };
  const action = { shadowrun: { rollTest: { test: { pool: 8 } } } };
  element('roll').addEventListener('click', () => {
    const requestId = crypto.getRandomValues(new Uint32Array(4)).join('-');
    post(entries, { requestId, action }, headers).catch(show);
  });
  element('roll').removeAttribute('disabled');
  await follow(entries, headers);
}

main().catch(show);
