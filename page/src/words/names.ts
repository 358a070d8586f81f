// People's names.

/** Names that come to the same are taken for one person's. The room has the last word. */
export const nameKey = (name: string) => name.trim().toLowerCase();
