// The console's addresses. All of one is in the fragment, which browsers never send to a server.

/** @type {(path: string, values?: Record<string, string>) => string} */
export function linkTo(path, values) {
  return new URL(`#/${path}${values ? `?${new URLSearchParams(values)}` : ''}`, location.href).href;
}

/** The current address: `#/magic/cast?x=1` has the parts `magic` and `cast`. */
export function here() {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  return {parts: path.split('/'), values: new URLSearchParams(query)};
}

/**
 * Encodes as base64url, which chat programs leave whole.
 * @type {(value: unknown) => string}
 */
export function encode(value) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(value)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @type {(base64: string) => Uint8Array} */
const bytesOf = (base64) => Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));

/** @type {(text: string) => unknown} */
export function decode(text) {
  try {
    return JSON.parse(new TextDecoder().decode(bytesOf(text)));
  } catch {
    return undefined;
  }
}
