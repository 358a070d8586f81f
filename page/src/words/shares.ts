// Shares and chances in percent. Rounding never makes one look impossible or certain.

/** What a sum of floats may be out by. */
const DUST = 1e-9;

export const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** One that is within `slack` of never or of always counts as that. */
export function wholePercent(share: number, slack = DUST) {
  if (share < slack || share > 1 - slack) return 100 * Math.round(share);
  return Math.min(99, Math.max(1, Math.round(100 * share)));
}

/** Where there is room to write "<1%" and ">99%". */
export function roughPercent(share: number, slack = DUST) {
  const [whole, nearest] = [wholePercent(share, slack), Math.round(100 * share)];
  return `${whole > nearest ? "<" : whole < nearest ? ">" : ""}${whole}%`;
}
