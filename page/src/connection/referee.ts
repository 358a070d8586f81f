// This browser's part in each shuffle, and its memory of what the server committed to.
//
// The memory is shared by every tab of the table, and any of them may be hands behind the others.

import { keptSecret, recall, remember } from "../browser/storage";
import type { Command, PublicPack, Story } from "../protocol";
import { base64, bytes, digest, oncePer } from "./bytes";
import { checkDeal, happenings } from "./deal-check";
import { Rigged } from "./places";
import { sha256 } from "./sha256";
import { SlowChecks } from "./slow-checks";
import { type Parts, storyFrom } from "./table";

const HANDS_REMEMBERED = 30;
/** "12", its replacement "12+1", or its reshuffle "12.1". One pack must have no second spelling. */
const PACK_ID = /^[1-9]\d{0,11}(\.[1-9]\d?|\+[1-9]\d{0,5})?$/;
/** The hand's number, with a reshuffle's as its fraction. */
const turnOf = (id: string) => parseFloat(id);

export interface Finding {
  /**
   * "partly": the deal checks out, but this player's seed had no part in it, or it was `replaced`.
   * "inherited": his seed came from the device that had the seat before this one.
   * "elsewhere": so the server says of another device of his, which only he can confirm.
   */
  verdict?: "verified" | "partly" | "inherited" | "elsewhere";
  /** The server had this player's seed for another pack of this hand, and did not deal that one. */
  replaced?: boolean;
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
  /** What the pack was to be dealt as, when the promises were sealed. */
  game?: string;
}

/** With the game that they were made for. */
const promisesOf = ({ contributions, game = "" }: PublicPack) =>
  contributions?.map((part) => part.promise).join() + game;

const commitmentsOf = oncePer(({ commitments }: PublicPack) => digest(commitments));

export class Referee {
  /** The server never sees this. */
  private key = keptSecret("seeds");
  /** This tab's own copy of what it has sealed, which no other tab's write can lose. */
  private sealed = new Map<string, string>();
  private witnessed: Witnessed[] = [];
  private answered = "";
  private lastHand = 0;
  /** What this tab has been told of the hand in play, which can only grow. */
  private told = { number: 0, parts: [""] };
  /** The latest hand whose every card checked out at some moment. */
  private checkedOut = 0;
  private slow: SlowChecks;
  private table: string;

  /** After `hasMore`, `watch` may find something new in the same parts. */
  constructor(
    private event: string,
    table: number,
    private send: (command: Command) => void,
    hasMore: () => void,
  ) {
    this.table = table === 1 ? event : `${event}.${table}`;
    this.slow = new SlowChecks(hasMore);
  }

  reconnected() {
    this.answered = "";
    this.lastHand = 0;
  }

  /** The packs up to this one were seeded by the device that had the seat before. */
  inheritSeat(open?: PublicPack) {
    remember(`inherited.${this.table}`, turnOf(open?.id ?? ""));
  }

  watch(parts: Parts): Finding {
    const judged = this.trying(`hand ${parts.deal?.number}`, () => this.judge(parts));
    const seat = parts.you.elsewhere ? null : parts.lobby.players[parts.you.player ?? 0]?.seat;
    this.trying("the next shuffle", () => this.takePart(parts.shuffle, typeof seat === "number"));
    return { ...judged, alarm: recall(`alarm.${this.event}`, "") };
  }

  private trying<T>(where: string, check: () => T) {
    try {
      return check();
    } catch (error) {
      this.raiseAlarm(where, error);
    }
  }

  private raiseAlarm(where: string, error: unknown) {
    const cause = error instanceof Rigged ? error.message : "the proof could not be read";
    const name = `alarm.${this.event}`;
    remember(name, recall(name, `In ${where}, ${cause}.`));
  }

  /** Another tab may have added to it since. */
  private recallPacks() {
    this.witnessed = recall<Witnessed[]>(`packs.${this.table}`, []);
  }

  /** One that is forgotten may have had its seed given up, against promises that are forgotten. */
  private isForgotten({ id }: { id: string }) {
    return this.witnessed.some((seen) => turnOf(seen.id) > turnOf(id) + HANDS_REMEMBERED);
  }

  /** Every tab comes to the same seed, so that none takes another's promise back. */
  private seedFor = oncePer(({ id, commitments }: PublicPack) => {
    const label = new TextEncoder().encode(`${this.key} ${this.table} ${id} `);
    return base64(sha256(label, bytes(commitments)));
  });

  /** What was seen of this pack before, which it must still agree with. */
  private recognise(pack: PublicPack) {
    if (typeof pack.id !== "string" || !PACK_ID.test(pack.id))
      throw new Rigged("the server offered a pack that is no hand's");
    const seen = this.witnessed.find(({ id }) => id === pack.id);
    const sealed = this.sealed.get(pack.id) ?? seen?.sealed;
    if (seen && seen.commitments !== commitmentsOf(pack))
      throw new Rigged("the server changed the pack after committing to it");
    if (seen?.game && pack.contributions && seen.game !== pack.game)
      throw new Rigged("the server changed the game after asking for the seeds");
    if (sealed && pack.contributions && sealed !== promisesOf(pack))
      throw new Rigged("the server changed the promises after seeing your seed");
    return seen;
  }

  private takePart(pack: PublicPack, seated: boolean) {
    const stage = JSON.stringify([pack, seated]);
    if (stage === this.answered) return;
    this.answered = stage;
    this.recallPacks();
    if (seated && pack.curve) this.slow.fetchCurve();
    const seen = this.recognise(pack) ?? { id: pack.id, commitments: commitmentsOf(pack) };
    if (this.isForgotten(pack)) return;
    const seed = this.seedFor(pack);
    const promises = seated && !pack.contributions && !seen.sealed;
    // With the game left open, a server that had the seeds could choose the cards' places.
    const isSettled = pack.game || pack.id.includes(".");
    const isIn = isSettled && pack.contributions?.some((part) => part.promise === digest(seed));
    if (pack.contributions) seen.game = pack.game;
    seen.promised ||= promises;
    if (isIn) this.sealed.set(pack.id, (seen.sealed = promisesOf(pack)));
    const others = this.witnessed.filter(
      ({ id }) => id !== pack.id && turnOf(id) + HANDS_REMEMBERED >= turnOf(pack.id),
    );
    // A seed is given up only once the promises that it answers will outlast a reload.
    if (!remember(`packs.${this.table}`, [...others, seen])) return;

    if (isIn) this.send({ type: "seed", pack: pack.id, seed });
    else if (promises) this.send({ type: "promise", pack: pack.id, digest: digest(seed) });
  }

  private judge(parts: Parts): Omit<Finding, "alarm"> | undefined {
    const [story, packs] = [storyFrom(parts), parts.packs];
    if (!story) return undefined;
    if (!packs?.length) throw new Rigged("the server gave no proof");
    this.recallPacks();
    // A table names its packs by its own count of hands.
    const number = story.deal.nth;
    const skipped = this.witnessed.some(
      ({ id, sealed }) =>
        sealed && !id.includes(".") && this.lastHand < turnOf(id) && turnOf(id) < number,
    );
    if (this.lastHand && skipped)
      throw new Rigged("the server threw a pack away after seeing your seed");
    this.lastHand = number;

    const verdicts = packs.map((pack, nth) => {
      if (nth ? pack.id !== `${number}.${nth}` : pack.id.split("+")[0] !== `${number}`)
        throw new Rigged("the server dealt from another hand's pack");
      return this.partIn(pack, parts.you.player);
    });
    const isWhole = this.checkCards(story, packs);
    if (story.play.result?.void) return undefined;
    this.holdToItsStory(story, packs[0], parts.you.player);
    // The seal does not blink for the moment that a shown hand's proof takes.
    if (isWhole) this.checkedOut = number;
    if (this.checkedOut !== number) return undefined;
    const given = [
      ...this.witnessed.filter(({ sealed }) => sealed).map(({ id }) => id),
      ...this.sealed.keys(),
    ];
    if (given.some((id) => id !== packs[0].id && turnOf(id) === number))
      return { verdict: "partly", replaced: true };
    const worst = (["partly", "elsewhere", "inherited"] as const).find((each) =>
      verdicts.includes(each),
    );
    return { verdict: (parts.you.holding && worst) || "verified" };
  }

  /** Returns whether nothing is left to check. */
  private checkCards(story: Story, packs: PublicPack[]) {
    const { curve } = this.slow;
    if (packs[0].curve && !curve) {
      this.slow.fetchCurve();
      return false;
    }
    const later = checkDeal(story, packs, packs[0].curve ? curve : undefined);
    return this.slow.areOver(later, (error) => this.raiseAlarm(`hand ${story.deal.number}`, error));
  }

  /** Who was dealt in and what they did decide the places too, so neither may be taken back. */
  private holdToItsStory(story: Story, { game }: PublicPack, player: number | null) {
    const { nth: number, players } = story.deal;
    if (story.holdings.some(({ seat }) => players[seat].player !== player))
      throw new Rigged("you were dealt another player's cards");
    const parts = [game, players.map((dealt) => dealt.player), ...happenings(story)].map(String);
    if (number === this.told.number && this.told.parts.some((part, nth) => part !== parts[nth]))
      throw new Rigged("the server changed what had happened in the hand");
    this.told = { number, parts };
  }

  private partIn(pack: PublicPack, player: number | null): Finding["verdict"] {
    const seen = this.recognise(pack);
    const seed = pack.contributions?.find((part) => part.player === player)?.seed;
    if (!seed || this.isForgotten(pack)) return "partly";
    const wasSealed = this.sealed.has(pack.id) || seen?.sealed;
    if (seed === this.seedFor(pack)) return wasSealed ? "verified" : "partly";
    const inherited = turnOf(pack.id) <= recall(`inherited.${this.table}`, 0);
    return inherited && !seen?.promised ? "inherited" : "elsewhere";
  }
}
