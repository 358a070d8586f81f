// What the check of a draw game has to wait for: the curve's code, and the proofs of shown hands.

import type { Curve, SlowCheck } from "./deal-check";

const MOST_REMEMBERED = 100;

export class SlowChecks {
  curve?: Curve;
  private isFetching = false;
  /** Whether each check that was begun has ended. */
  private ended = new Map<string, boolean>();

  constructor(private progressed: () => void) {}

  /** If the code does not come, no such deal is called verified, and none is called rigged. */
  async fetchCurve() {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      this.curve = await import("./rings");
    } catch {
      this.isFetching = false;
      return;
    }
    this.progressed();
  }

  /** Begins those that are new, and returns whether all have ended. */
  areOver(checks: SlowCheck[], failed: (error: unknown) => void) {
    for (const { name, run } of checks) {
      if (this.ended.has(name)) continue;
      if (this.ended.size > MOST_REMEMBERED) this.ended.delete([...this.ended.keys()][0]);
      this.ended.set(name, false);
      run()
        .catch(failed)
        .then(() => {
          this.ended.set(name, true);
          this.progressed();
        });
    }
    return checks.every(({ name }) => this.ended.get(name));
  }
}
