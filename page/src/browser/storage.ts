// What this browser keeps between visits.
//
// Where site data is blocked or full, it is kept with the tab's history, which outlasts a reload.

export const unsaved: Record<string, unknown> = { ...history.state?.unsaved };

export const storageIsBlocked = () => Object.keys(unsaved).length > 0;

export function recall<T>(name: string, otherwise: T): T {
  if (name in unsaved) return (unsaved[name] as T) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(`homegame.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown) {
  try {
    localStorage.setItem(`homegame.${name}`, JSON.stringify(value));
    delete unsaved[name];
  } catch {
    const isNew = !(name in unsaved);
    unsaved[name] = value;
    // Safari limits how often this may be called. What matters most, a secret, never changes.
    if (isNew) history.replaceState({ ...history.state, unsaved }, "");
  }
}

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(32))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** The secret of this name, made the first time that it is asked for. */
export function keptSecret(name: string) {
  const secret = recall(name, newSecret());
  remember(name, secret);
  return secret;
}
