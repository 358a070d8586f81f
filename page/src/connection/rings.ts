// Commitments on Ed25519, and the proof of a shown draw hand. See docs/trust.md.
// This is fetched only for a game with a draw. All of the curve's arithmetic is noble's.

import { mulAddUnsafe } from "@noble/curves/abstract/curve.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, equalBytes } from "@noble/curves/utils.js";
import { sha256 } from "./sha256";

const { Point } = ed25519;
type Point = typeof Point.BASE;

const [POINT, SCALAR, CHALLENGE] = [32, 32, 16];
const text = (words: string) => new TextEncoder().encode(words);

/** The first hash of its kind that is a point of the group, so nobody knows it as a multiple of G. */
const H = Point.fromBytes(sha256(text("homegame cards 15")));
// A small table of its multiples is made now, while no cards are waiting for it.
const G = Point.BASE.precompute(4, false);

const bare = (card: number) => H.multiplyUnsafe(BigInt(card + 1));

export function commitment(salt: Uint8Array, card: number) {
  const blinding = Point.Fn.create(bytesToNumberLE(sha256(salt)));
  return bare(card).add(G.multiplyUnsafe(blinding)).toBytes();
}

/** The page draws and takes taps between the steps of a proof. */
const breathe = () =>
  new Promise((resolve) => {
    // A timer would be held back in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

type Read = { sent: Uint8Array; point: Point } | undefined;

/** A point of small order, or outside the prime-order group, proves nothing. */
async function read(sent: Uint8Array): Promise<Read> {
  await breathe();
  try {
    const point = Point.fromBytes(sent);
    return point.isSmallOrder() || !point.isTorsionFree() ? undefined : { sent, point };
  } catch {
    return undefined;
  }
}

/** Whether the target is proved to hide the same card as one of the members. */
async function holds(target: Read, members: Read[], proof: Uint8Array) {
  if (proof.length !== CHALLENGE + SCALAR * members.length || !members.length) return false;
  if (!target || !members.every((member) => member !== undefined)) return false;
  const stated = sha256(text("homegame ring"), target.sent, ...members.map(({ sent }) => sent));
  const first = proof.slice(0, CHALLENGE);
  let challenge: Uint8Array = first;
  for (const [nth, member] of members.entries()) {
    await breathe();
    const answer = bytesToNumberLE(proof.slice(CHALLENGE + SCALAR * nth).slice(0, SCALAR));
    const difference = member.point.subtract(target.point);
    if (!Point.Fn.isValidNot0(answer) || difference.is0()) return false;
    const link = mulAddUnsafe(Point, [G, difference], [answer, bytesToNumberLE(challenge)]);
    challenge = sha256(stated, [nth], link.toBytes()).slice(0, CHALLENGE);
  }
  return equalBytes(challenge, first);
}

/**
 * `slots` has the commitments that each card in the hand can have come from. Where there are
 * several, a stand-in is proved to hide one of them. Each shown card is proved to be in a slot.
 */
export async function ringsHold(
  slots: Uint8Array[][],
  shown: number[],
  standIns: Uint8Array[],
  proofs: Uint8Array[],
) {
  const open = slots.filter((slot) => slot.length > 1);
  if (standIns.length !== open.length || proofs.length !== shown.length) return false;
  const known = new Map<string, Read>();
  for (const sent of slots.flat())
    if (!known.has(`${sent}`)) known.set(`${sent}`, await read(sent));

  const held: Read[] = [];
  for (const slot of slots) {
    const members = slot.map((sent) => known.get(`${sent}`));
    const given = standIns[open.indexOf(slot)];
    const standIn = given ? await read(given.slice(0, POINT)) : members[0];
    if (given && !(await holds(standIn, members, given.slice(POINT)))) return false;
    held.push(standIn);
  }
  for (const [nth, card] of [...shown].sort((a, b) => a - b).entries()) {
    const point = bare(card);
    if (!(await holds({ sent: point.toBytes(), point }, held, proofs[nth]))) return false;
  }
  return true;
}
