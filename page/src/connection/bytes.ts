// Bytes as the room sends them, which is in base 64.

import { sha256 } from "./sha256";

export function bytes(text: string) {
  const letters = atob(text);
  const data = new Uint8Array(letters.length);
  for (let at = 0; at < data.length; at++) data[at] = letters.charCodeAt(at);
  return data;
}

/** A letter for each byte. Such texts sort as their bytes do. */
export const lettersOf = (data: Uint8Array) =>
  String.fromCharCode.apply(null, data as unknown as number[]);

export const base64 = (data: Uint8Array) => btoa(lettersOf(data));

export const digest = (text: string) => base64(sha256(bytes(text)));

/** Each update brings the same packs again, so what follows from one is worked out once. */
export function oncePer<Key extends object, Value>(workOut: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key) as Value;
  };
}
