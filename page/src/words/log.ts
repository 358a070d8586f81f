// What happens in a hand, in words.

import type { Award, Deal, Play, Story } from "../protocol";
import { written } from "./amounts";
import { capitalised, counted } from "./counts";

export interface Line {
  text: string;
  cards?: number[];
  look?: "strong" | "aside";
}

export const headline = ({ form }: Deal) =>
  `${form.title}, ${form.bomb_pot ? "bomb pot" : form.stakes}`;

export function eventLines({ deal, play }: Story) {
  let boardCards = 0;
  return play.events.map((event) => {
    const line = eventLine(deal, event);
    if (event[1] !== null) return line;
    boardCards += event[3].length;
    return boardCards > deal.form.board_cards ? { ...line, text: `${line.text}, board 2` } : line;
  });
}

function eventLine(deal: Deal, event: Play["events"][number]): Line {
  const [kind, seat, amount, cards, street, allIn] = event;
  if (seat === null) return { text: capitalised(deal.form.streets[street]), cards, look: "strong" };
  const chips = written(amount, deal.form.unit);
  const bets: Record<string, string> = {
    ante: `antes ${chips}`,
    dead: `posts ${chips} dead`,
    "small blind": `posts the small blind, ${chips}`,
    "big blind": `posts the big blind, ${chips}`,
    straddle: `straddles for ${chips}`,
    post: `posts ${chips}`,
    call: `calls ${chips}`,
    bet: `bets ${chips}`,
    raise: `raises to ${chips}`,
  };
  const others: Record<string, string> = {
    return: `takes back ${chips}`,
    discard: amount ? `draws ${counted(amount, "card")}` : "stands pat (draws no card)",
    run: amount === 2 ? "agrees to run it twice" : "does not agree to run it twice",
    muck: "mucks (gives up without showing)",
  };
  const bet = bets[kind] && bets[kind] + (allIn ? " and is all-in" : "");
  return { text: `${deal.players[seat].name} ${bet ?? others[kind] ?? `${kind}s`}`, cards };
}

/** The hand that took a pot, and the card that it came down to. */
export const winningHand = ({ hand, decider }: Award) => (decider ? `${hand} (${decider})` : hand);

function awardText({ players, form }: Deal, award: Award) {
  const chips = (amount: number) => written(amount, form.unit);
  const [first, second] = award.winners;
  if (!award.amount) return `${players[first.seat].name} wins: all fold to the big blind`;
  const shares = award.winners.map(({ seat, amount }) => `${players[seat].name} ${chips(amount)}`);
  const who = second
    ? `${award.title} of ${chips(award.amount)} is split: ${shares.join(", ")}`
    : `${award.title === "Pot" ? "" : `${award.title}: `}${players[first.seat].name} wins ${chips(award.amount)}`;
  return award.hand ? `${who} with ${winningHand(award).toLowerCase()}` : who;
}

/** All of a result but its pots. Each side bet stands by itself. */
export function otherResults({ deal, play, account }: Story): string[] {
  const { result } = play;
  if (!result) return [];
  const name = (seat: number) => deal.players[seat].name;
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
    account?.rake && `Rake ${chips(account.rake)}`,
  ].filter((text) => typeof text === "string");
}

export function resultLines(story: Story): Line[] {
  const { deal, play } = story;
  if (!play.result) return [];
  const name = (seat: number) => deal.players[seat].name;
  const { side_bets, rabbit } = play.result;
  return [
    ...[...play.awards.map((award) => awardText(deal, award)), ...otherResults(story)].map(
      (text): Line => ({ text, look: "strong" }),
    ),
    ...side_bets.map(({ bet, payer, payee, amount }) => ({
      text: `${name(payer)} pays ${name(payee)} ${written(amount, deal.form.unit)} on ${bet}`,
    })),
    ...(story.beaten ? [{ text: `Their ${story.beaten}` }] : []),
    ...(rabbit.length ? [{ text: "The rabbit hunt finds", cards: rabbit }] : []),
  ];
}
