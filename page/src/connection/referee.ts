// This browser's part in each shuffle, and its memory of what the server committed to.
//
// The memory is shared by every tab of the table, and any of them may be hands behind the others.

import { keptSecret, recall, remember } from "../browser/storage";
import type { Command, PublicPack } from "../protocol";
import { Rigged, base64, bytes, checkDeal, digest } from "./deal-check";
import { sha256 } from "./sha256";
import { type Parts, storyFrom } from "./table";

const HANDS_REMEMBERED = 30;
/** A hand's number, and a reshuffle's after it. One pack must have no second spelling. */
const PACK_ID = /^[1-9]\d{0,11}(\.[1-9]\d?)?$/;

export interface Finding {
  /**
   * "partly": the deal checks out, but this player's seed had no part in it.
   * "inherited": his seed came from the device that had the seat before this one.
   * "elsewhere": so the server says of another device of his, which only he can confirm.
   */
  verdict?: "verified" | "partly" | "inherited" | "elsewhere";
  /** Once raised, an alarm stays for as long as the browser remembers the table. */
  alarm: string;
}

/** What this browser saw of a pack before the deal. */
interface Witnessed {
  id: string;
  commitments: string;
  promised?: boolean;
  /** The promises that stood when it gave up its seed. */
  sealed?: string;
}

const promisesOf = (pack: PublicPack) => pack.contributions?.map((part) => part.promise).join();

export class Referee {
  /** The server never sees this. */
  private key = keptSecret("seeds");
  /** This tab's own copy of what it has sealed, which no other tab's write can lose. */
  private sealed = new Map<string, string | undefined>();
  private answered = "";
  private lastHand = 0;

  constructor(
    private table: string,
    private send: (command: Command) => void,
  ) {}

  reconnected() {
    this.answered = "";
    this.lastHand = 0;
  }

  /** The packs up to this one were seeded by the device that had the seat before. */
  inheritSeat(open?: PublicPack) {
    remember(`inherited.${this.table}`, Number(open?.id));
  }

  watch(parts: Parts): Finding {
    const verdict = this.trying(`hand ${parts.deal?.number}`, () => this.judge(parts));
    const seat = parts.lobby.players[parts.you.player ?? 0]?.seat;
    this.trying("the next shuffle", () => this.takePart(parts.shuffle, typeof seat === "number"));
    return { verdict, alarm: recall(`alarm.${this.table}`, "") };
  }

  private trying<T>(where: string, check: () => T) {
    try {
      return check();
    } catch (error) {
      const cause = error instanceof Rigged ? error.message : "the proof could not be read";
      const name = `alarm.${this.table}`;
      remember(name, recall(name, `In ${where}, ${cause}.`));
    }
  }

  private witnessed() {
    return recall<Witnessed[]>(`packs.${this.table}`, []);
  }

  /** One that is forgotten may have had its seed given up, against promises that are forgotten. */
  private isForgotten({ id }: { id: string }) {
    return this.witnessed().some((seen) => Number(seen.id) > Number(id) + HANDS_REMEMBERED);
  }

  /** Every tab comes to the same seed, so that none takes another's promise back. */
  private seedFor({ id, commitments }: PublicPack) {
    const label = new TextEncoder().encode(`${this.key} ${this.table} ${id} `);
    return base64(sha256(label, bytes(commitments)));
  }

  /** What was seen of this pack before, which it must still agree with. */
  private recognise(pack: PublicPack) {
    if (typeof pack.id !== "string" || !PACK_ID.test(pack.id))
      throw new Rigged("the server offered a pack that is no hand's");
    const seen = this.witnessed().find(({ id }) => id === pack.id);
    const sealed = this.sealed.get(pack.id) ?? seen?.sealed;
    if (seen && seen.commitments !== digest(pack.commitments))
      throw new Rigged("the server changed the pack after committing to it");
    if (sealed && pack.contributions && sealed !== promisesOf(pack))
      throw new Rigged("the server changed the promises after seeing your seed");
    return seen;
  }

  private takePart(pack: PublicPack, seated: boolean) {
    const stage = JSON.stringify([pack, seated]);
    if (stage === this.answered) return;
    this.answered = stage;
    const seen = this.recognise(pack) ?? { id: pack.id, commitments: digest(pack.commitments) };
    if (this.isForgotten(pack)) return;
    const seed = this.seedFor(pack);
    const promises = seated && !pack.contributions && !seen.sealed;
    const isIn = pack.contributions?.some((part) => part.promise === digest(seed));
    seen.promised ||= promises;
    if (isIn) this.sealed.set(pack.id, (seen.sealed = promisesOf(pack)));
    const others = this.witnessed().filter(
      ({ id }) => id !== pack.id && Number(id) + HANDS_REMEMBERED >= Number(pack.id),
    );
    // A seed is given up only once the promises that it answers will outlast a reload.
    if (!remember(`packs.${this.table}`, [...others, seen])) return;

    if (isIn) this.send({ type: "seed", pack: pack.id, seed });
    else if (promises) this.send({ type: "promise", pack: pack.id, digest: digest(seed) });
  }

  private judge(parts: Parts): Finding["verdict"] {
    const [story, packs] = [storyFrom(parts), parts.packs];
    if (!story) return undefined;
    if (!packs?.length) throw new Rigged("the server gave no proof");
    const { number } = story.deal;
    const skipped = this.witnessed().some(
      ({ id, sealed }) =>
        sealed && !id.includes(".") && this.lastHand < Number(id) && Number(id) < number,
    );
    if (this.lastHand && skipped)
      throw new Rigged("the server threw a pack away after seeing your seed");
    this.lastHand = number;

    const verdicts = packs.map((pack, nth) => {
      if (pack.id !== `${number}${nth ? `.${nth}` : ""}`)
        throw new Rigged("the server dealt from another hand's pack");
      return this.partIn(pack, parts.you.player);
    });
    checkDeal(story, packs);
    if (story.play.result?.void) return undefined;
    const worst = (["partly", "elsewhere", "inherited"] as const).find((each) =>
      verdicts.includes(each),
    );
    return (parts.you.holding && worst) || "verified";
  }

  private partIn(pack: PublicPack, player: number | null): Finding["verdict"] {
    const seen = this.recognise(pack);
    const seed = pack.contributions?.find((part) => part.player === player)?.seed;
    if (!seed || this.isForgotten(pack)) return "partly";
    const wasSealed = this.sealed.has(pack.id) || seen?.sealed;
    if (seed === this.seedFor(pack)) return wasSealed ? "verified" : "partly";
    const inherited = Number(pack.id) <= recall(`inherited.${this.table}`, 0);
    return inherited && !seen?.promised ? "inherited" : "elsewhere";
  }
}
