// Stands in for the types of @exodus/bytes, which would give the page all of Node's globals.

export function fromBase64(text: string): Uint8Array<ArrayBuffer>;
