// Bytes as text.

/** @type {(bytes: Uint8Array) => string} */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** 128 random bits. Unlike `crypto.randomUUID`, this works on a plain HTTP page at the table. */
export const randomId = () => hex(crypto.getRandomValues(new Uint8Array(16)));
