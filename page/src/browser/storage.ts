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

/** Returns whether it will outlast a reload. */
export function remember(name: string, value: unknown) {
  try {
    localStorage.setItem(`homegame.${name}`, JSON.stringify(value));
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
    try {
      history.replaceState({ ...history.state, unsaved }, "");
    } catch {
      // Safari limits how often a page may do that.
      return false;
    }
  }
  return true;
}

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(32))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** The secret of this name, made the first time that it is asked for. */
export function keptSecret(name: string) {
  if (!recall(name, "")) remember(name, newSecret());
  return recall(name, "");
}
