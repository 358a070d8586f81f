// What the room sends. docs/protocol.md describes it; the package homegame.table defines it.

type GameName = "nlhe" | "lhe" | "draw";
type Colour = "red" | "black";

interface Settings {
  title: string;
  game: GameName;
  rotation: "none" | "orbit" | "dealer";
  tournament: boolean;
  currency: string;
  small_blind: number;
  big_blind: number;
  buy_in: number;
  max_buy_in: number;
  seats: number;
  antes: "none" | "each" | "big blind";
  ante: number;
  straddles: number;
  straddle: "dead" | "live";
  new_players_post: boolean;
  red_black: number;
  seven_deuce: number;
  bomb_every: number;
  bomb_ante: number;
  run_it_twice: boolean;
  rabbit_hunt: boolean;
  cap: number;
  cap_lifted: string;
  draw_ante: number;
  draw_forced: "antes" | "both" | "blinds";
  draw_betting: "no-limit" | "limit";
  pass_out: boolean;
  level_minutes: number;
  rebuy_levels: number;
  paid_places: number;
  approval: boolean;
  turn_seconds: number;
  time_bank: number;
  pause_seconds: number;
}

interface Player {
  id: number;
  name: string;
  bot: string | null;
  seat: number | null;
  request: { amount: number; seat: number | null } | null;
  present: boolean;
  sitting_out: boolean;
  away: boolean;
  leaving: boolean;
  removed: boolean;
  time_bank: number;
  stack: number;
  pending: number;
  bought: number;
  adjustments: number;
  owes_small: boolean;
  owes_big: boolean;
  wait_for_blind: boolean;
  straddle: boolean;
  colour: Colour | null;
  busted: [number, number] | null;
  place: number | null;
  stats: {
    hands: number;
    vpip: number;
    raised_first_round: number;
    showdowns: number;
    showdowns_won: number;
    luck: number;
  };
}

interface Lobby {
  settings: Settings;
  stakes: Settings;
  game: GameName;
  host: number;
  host_absent: boolean;
  host_gone: boolean;
  former_hosts: number[];
  players: Record<string, Player>;
  status: "open" | "playing" | "ending" | "ended";
  paused: boolean;
  hands: number;
  orbit: number;
  chooser: number | null;
  choice: GameName | null;
  choosing: boolean;
  level: number;
  level_ends: number;
}

interface Deal {
  number: number;
  time: number;
  game: GameName;
  currency: string;
  rules: { blinds: [number, number]; bomb_pot: number; betting: string; min_bet: number };
  players: { player: number; name: string; chair: number; stack: number; colour: Colour | null }[];
  button: number;
  carried: number;
  rabbit_hunt: boolean;
}

type EventRow = [
  kind: string,
  seat: number | null,
  amount: number,
  cards: number[],
  street: number,
  allIn: boolean,
];
type Opening = [place: number, card: number, salt: string];

interface Turn {
  id: number;
  seat: number;
  phase: "betting" | "drawing" | "running";
  to_call: number;
  min_raise_to: number | null;
  max_raise_to: number | null;
  can_fold: boolean;
  starts: number;
  ends: number;
  on_bank: boolean;
}

interface Play {
  events: EventRow[];
  pots: {
    amount: number;
    claimants: number[];
    wins: [seat: number, amount: number, run: number][];
  }[];
  turn: Turn | null;
  odds: (number | null)[] | null;
  result: {
    made: { seat: number; run: number; name: string; cards: number[] }[];
    carried: number;
    rabbit: number[];
    side_bets: { bet: string; payer: number; payee: number; amount: number }[];
  } | null;
  openings: Opening[];
}

interface Holding {
  seat: number;
  hole: number[];
  discards: number[];
  name: string;
  openings: Opening[];
}
interface Story {
  deal: Deal;
  play: Play;
  holdings: Holding[];
}

interface Contribution {
  player: number;
  name: string;
  promise: string;
  seed: string | null;
}
interface Pack {
  id: string;
  commitments: string;
  contributions: Contribution[] | null;
}
interface Note {
  number: number;
  time: number;
  text: string;
  author: string | null;
}
interface Refusal {
  reason: string;
  field: string | null;
  ref?: number | null;
}
interface You {
  player: number | null;
  holding: Holding | null;
  ahead: string | null;
}

/** The latest of each part. */
interface TableState {
  lobby: Lobby;
  you: You;
  shuffle: Pack;
  deal?: Deal;
  play?: Play;
  packs?: Pack[];
}

interface Update extends Partial<TableState> {
  clock?: number;
  notes?: Note[];
  done?: number[];
  refused?: Refusal;
  trouble?: string;
}

interface Ledger {
  rows: {
    player: number;
    name: string;
    bought_in: number;
    adjusted: number;
    cashed_out: number;
    stack: number;
    in_pot: number;
    side_bets: number;
    net: number;
  }[];
  transfers: { payer: number; payee: number; amount: number }[];
  chart: [hand: number, standings: Record<string, number>][];
}
