// What happens in a hand, in words.

import { type Scene, moveOf } from "../felt/scene";
import type { Award, Deal, Play, Story } from "../protocol";
import { written } from "./amounts";
import { cardName } from "./cards";
import { capitalised, counted } from "./counts";

export interface Line {
  text: string;
  cards?: number[];
  look?: "strong" | "aside";
  /** The street that it begins, where no board does. */
  heading?: string;
}

export const spoken = ({ heading, text, cards = [] }: Line) =>
  [heading, text, ...cards.map(cardName)].filter(Boolean).join(", ");

export const headline = ({ form }: Deal) =>
  `${form.title}, ${form.bomb_pot ? "bomb pot" : form.stakes}`;

/** How far a game without a board has come. With one draw, or a board, that is plain to see. */
export function progress({ form, variant: { streets } }: Deal, { street, seats }: Scene) {
  const draws = streets.filter(({ draw }) => draw).length;
  const left = streets.slice(street + 1).filter(({ draw }) => draw).length;
  if (draws < 2) return draws || form.board_cards ? "" : capitalised(form.streets[street]);
  if (streets[street].draw && seats.some(({ out, hasDiscarded }) => !out && !hasDiscarded))
    return `Draw ${draws - left} of ${draws}`;
  return left ? `${counted(left, "draw")} to come` : "No more draws";
}

/** One line for each event. */
export function eventLines({ deal, play }: Story) {
  let headed = -1;
  return play.events.map((event, nth) => {
    const [kind, , , , street] = event;
    const line = eventLine(deal, event, play.tallies[nth]);
    if (!["deal", "discard"].includes(kind) || street === headed) return line;
    headed = street;
    return { ...line, heading: capitalised(deal.form.streets[street]) };
  });
}

function boardText({ form, variant }: Deal, street: number, run: number) {
  const name = capitalised(form.streets[street]);
  if (!form.board_cards) return `${name}, one card shared by all`;
  return run || variant.boards > 1 ? `${name}, board ${run + 1}` : name;
}

function eventLine(deal: Deal, event: Play["events"][number], [run, price]: number[]): Line {
  const [kind, seat, amount, cards, street, allIn] = event;
  if (seat === null) return { text: boardText(deal, street, run), cards, look: "strong" };
  const move = moveOf(kind, price);
  const bet = betText(deal, move, seat, written(amount, deal.form.unit));
  const did = bet ? bet + (allIn ? " and is all-in" : "") : otherText(deal, event);
  return { text: `${deal.players[seat].name} ${did}`, cards };
}

function betText({ variant, posts }: Deal, move: string, seat: number, chips: string) {
  switch (move) {
    case "ante":
    case "post":
    case "call":
    case "bet":
      return `${move}s ${chips}`;
    case "raise":
    case "complete":
      return `${move}s to ${chips}`;
    case "dead": {
      const isBigBlind = posts.some(([post, poster]) => post === "big blind" && poster === seat);
      const isTheAnte = isBigBlind && variant.big_blind_ante > 0;
      return isTheAnte ? `antes ${chips} for the table` : `posts ${chips} dead`;
    }
    case "small blind":
      return `posts the small blind, ${chips}`;
    case "big blind":
      return `posts the ${variant.opens === "button" ? "button's" : "big"} blind, ${chips}`;
    case "straddle":
      return `straddles for ${chips}`;
    case "bring-in":
      return `brings in for ${chips}`;
  }
}

function otherText({ form }: Deal, [kind, , amount, cards]: Play["events"][number]) {
  switch (kind) {
    case "return":
      return `takes back ${written(amount, form.unit)}`;
    case "discard":
      return amount ? `draws ${counted(amount, "card")}` : "stands pat (draws no card)";
    case "deal":
      if (!amount) return "is dealt";
      return `is dealt ${counted(amount, "card")} face down${cards.length ? ", and" : ""}`;
    case "throw":
      return `throws away ${counted(amount, "card")}`;
    case "run":
      if (amount < 2) return "does not agree to run it twice";
      return `agrees to run it ${amount === 2 ? "twice" : "three times"}`;
    case "muck":
      return "mucks (gives up without showing)";
    default:
      return `${kind}s`;
  }
}

/** The hand that took a pot, the card that it came down to, and why it was not split. */
export function winningHand({ variant }: Deal, { hand, decider, half }: Award) {
  const hasNoLow = hand && !half && variant.rankings.length > 1;
  return hand + (decider && ` (${decider})`) + (hasNoLow ? "; no low" : "");
}

/** A word loses its capital, and a rank keeps it: "K-9-7-4-2 low". */
const inASentence = (text: string) => text.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase());

function awardText(deal: Deal, award: Award) {
  const { players, form } = deal;
  const chips = (amount: number) => written(amount, form.unit);
  const [first, second] = award.winners;
  if (!award.amount) return `${players[first.seat].name} wins: all fold to the big blind`;
  const shares = award.winners.map(({ seat, amount }) => `${players[seat].name} ${chips(amount)}`);
  const who = second
    ? `${award.title} of ${chips(award.amount)} is split: ${shares.join(", ")}`
    : `${award.title === "Pot" ? "" : `${award.title}: `}${players[first.seat].name} wins ${chips(award.amount)}`;
  return award.hand ? `${who} with ${inASentence(winningHand(deal, award))}` : who;
}

const nameAt = ({ players }: Deal, seat: number | null) =>
  seat === null ? "An absent player" : players[seat].name;

/** All of a result but its pots. Each side bet stands by itself. */
export function otherResults({ deal, play, account }: Story): string[] {
  const { result } = play;
  if (!result) return [];
  const name = (seat: number | null) => nameAt(deal, seat);
  const chips = (amount: number) => written(amount, deal.form.unit);
  const collected = new Map<string, number>();
  for (const { bet, payee, amount } of result.side_bets) {
    const who = `${capitalised(bet)}: ${name(payee)}`;
    collected.set(who, (collected.get(who) ?? 0) + amount);
  }
  return [
    result.void && "This hand is void. All chips went back.",
    result.carried > 0 && `The pot of ${chips(result.carried)} carries over`,
    ...[...collected].map(([who, amount]) => `${who} collects ${chips(amount)}`),
    ...(account?.cash_outs ?? []).map(
      ([seat, sum]) => `${name(seat)} cashed out for ${chips(sum)}`,
    ),
    account?.rake && `Rake ${chips(account.rake)}${account.rake_inferred ? " (inferred)" : ""}`,
  ].filter((text) => typeof text === "string");
}

export function resultLines(story: Story): Line[] {
  const { deal, play } = story;
  if (!play.result) return [];
  const name = (seat: number | null) => nameAt(deal, seat);
  const { side_bets, rabbit, second_rabbit } = play.result;
  return [
    ...[...play.awards.map((award) => awardText(deal, award)), ...otherResults(story)].map(
      (text): Line => ({ text, look: "strong" }),
    ),
    ...side_bets.map(({ bet, payer, payee, amount }) => ({
      text: `${name(payer)} pays ${name(payee)} ${written(amount, deal.form.unit)} on ${bet}`,
    })),
    ...(story.beaten ? [{ text: `Their ${story.beaten}` }] : []),
    ...(rabbit.length ? [{ text: "The rabbit hunt finds", cards: rabbit }] : []),
    ...(second_rabbit.length ? [{ text: "And on board 2", cards: second_rabbit }] : []),
  ];
}
