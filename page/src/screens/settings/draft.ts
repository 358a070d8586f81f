// A table's settings as they stand in the form, and reading them.

import { post } from "../../browser/api";
import { recall, remember } from "../../browser/storage";
import type { About, Proposal, Settings, Wish } from "../../protocol";
import { readAmount, unitOf } from "../../words/amounts";
import { lineupOf } from "./lineup";
import { COMMON, FOLDED, type Setting } from "./list";
import { TOURNAMENT } from "./tournament/list";
import { type LevelRow, readCount, readLevels, readPercents, readTime } from "./tournament/typing";

const USUAL = { coming: 8, minutes: 120 };

export interface Draft {
  settings: Settings;
  /** The amounts that have been typed over, which keep their text when the unit changes. */
  texts: Partial<Record<keyof Settings, string>>;
  /** The settings that are the host's own. A tournament is planned around them. */
  keep: string[];
  coming: string;
  /** How long the evening is. Null for a structure that was there before. */
  minutes: number | null;
  /** The levels, once any has been edited. */
  rows?: LevelRow[];
  /** What the other format had, of the settings that both use. */
  aside?: Pick<Settings, "antes" | "seats"> & Pick<Draft, "keep">;
}

/** A tournament's settings were chosen by someone, so they stay until he asks for a new plan. */
export function draftOf(settings: Settings, entered = 0, hasStarted = false): Draft {
  const coming = Math.max(entered, hasStarted ? 2 : recall("coming", USUAL.coming));
  return {
    settings,
    texts: {},
    keep: settings.tournament ? Object.keys(settings) : [],
    coming: String(coming),
    minutes: settings.tournament ? null : USUAL.minutes,
  };
}

export const withOwn = (draft: Draft, own: Partial<Settings>): Draft => ({
  ...draft,
  settings: { ...draft.settings, ...own },
  keep: [...new Set([...draft.keep, ...Object.keys(own)])],
});

/** A tournament's antes and seats do not become a cash game's, and are there on the way back. */
export function withOtherFormat(draft: Draft, usual: Settings): Draft {
  const { settings } = draft;
  const { antes, seats, keep } = draft.aside ?? { ...usual, keep: [] };
  return {
    ...draft,
    keep,
    settings: { ...settings, antes, seats, tournament: !settings.tournament },
    aside: { antes: settings.antes, seats: settings.seats, keep: draft.keep },
  };
}

export function withText(draft: Draft, name: keyof Settings, text?: string): Draft {
  const keep = [...new Set([...draft.keep, name])];
  return { ...draft, keep, texts: { ...draft.texts, [name]: text } };
}

function read({ name, kind }: Setting, text: string, currency: string) {
  if (kind === "count") return readCount(text, name);
  const mayBeOff = kind === "optional" || kind === "automatic";
  if (mayBeOff && /^(off|none|no|auto)?$/i.test(text.trim())) return 0;
  return readAmount(text, unitOf(kind === "chips" ? "" : currency), name);
}

/** A setting that the game does not use keeps its value. Throws `Refused` for a bad amount. */
function readDraft({ settings, texts, rows }: Draft, room: About): Settings {
  const lineup = lineupOf(settings, room.games);
  const own = settings.tournament ? Object.values(TOURNAMENT) : [];
  const shown = [...COMMON, ...own, ...Object.values(FOLDED).flat()].filter(({ applies }) =>
    applies(lineup),
  );
  const amounts = shown.flatMap((setting) => {
    const text = texts[setting.name];
    return text === undefined ? [] : [[setting.name, read(setting, text, settings.currency)]];
  });
  // The room would refuse two boards in such a game, at a field that is no longer in view.
  const hasNoBoard = lineup.bombed.length > 0 && !shown.some(({ name }) => name === "bomb_boards");
  const structure = () => ({
    ...(rows && { levels: readLevels(rows) }),
    ...(texts.prizes !== undefined && { prizes: readPercents(texts.prizes) }),
    ...(texts.starts_at !== undefined && { starts_at: readTime(texts.starts_at) }),
  });
  return {
    ...settings,
    ...Object.fromEntries(amounts),
    ...(hasNoBoard && { bomb_boards: 1 }),
    ...(settings.tournament && structure()),
  };
}

export async function propose(draft: Draft, room: About) {
  const { keep, minutes } = draft;
  const entrants = readCount(draft.coming, "entrants");
  const wish: Wish = { entrants, minutes, keep, settings: readDraft(draft, room) };
  return post<Proposal>("/api/plan", wish);
}

/** What to send the room. A plan is asked for afresh, since the one in view may be a tap behind. */
export async function settled(draft: Draft, room: About): Promise<Settings> {
  if (!draft.settings.tournament) return readDraft(draft, room);
  const { plan } = await propose(draft, room);
  remember("coming", readCount(draft.coming, "entrants"));
  return plan.settings;
}
