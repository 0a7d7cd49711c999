// What the server sends to the scripts, for the type checker. Browsers never load this file.

declare const htmx: { ajax(method: string, path: string, where: { source: string; target: string }): Promise<void> };

type HtmxEvent = CustomEvent<{
  elt: Element;
  headers: Record<string, string>;
  path: string;
  xhr: XMLHttpRequest;
  requestConfig: { path: string };
}>;

interface DocumentEventMap {
  "htmx:configRequest": HtmxEvent;
  "htmx:beforeOnLoad": HtmxEvent;
  "htmx:afterRequest": HtmxEvent;
  /** Carries the release that answered. */
  "vorhand:polled": CustomEvent<string | null>;
}

/** The fields of `manage.py score`. The scripts pass most of them on unread. */
interface Facts {
  game?: string;
  matadors?: number;
  ending?: string;
  bid?: number;
  [field: string]: unknown;
}

interface Verdict {
  status?: "scored" | "passed" | "continues" | "invalid";
  won?: boolean;
  score?: number;
  calculation?: string;
  reasons?: { text: string; citation: string }[];
  errors?: { text: string; field: string }[];
  other_reading?: { text: string; score: number | null };
}

/** From `skat/rules/choices.py`, which explains each table. */
interface ValueTables {
  bids: number[];
  announcements: Record<string, Facts>;
  null_announcements: Record<string, Facts>;
  levels: Record<string, Facts>;
  games: Record<string, Record<number, Record<string, Record<string, [won: number | null, lost: number | null]>>>>;
  overbid: Record<string, number[]>;
}

/** From `skat/rules/questions.py`, as are the next two. */
interface Ending {
  ending: string;
  name: string;
  needs_game: boolean;
  start: string;
  start_null: string | null;
}

interface NumberQuestion {
  field: string;
  text: string;
  min: number;
  max: number;
  required: boolean;
  choices?: number[];
}

interface Question {
  text: string;
  answers?: { text: string; facts: Facts; next: string }[];
  numbers?: NumberQuestion[];
  next?: string;
  continues?: boolean;
}

interface PadTables extends ValueTables {
  endings: Ending[];
  nodes: Record<string, Question>;
  names: Record<string, string>;
}

/** What has been tapped on the pad. */
interface Choice {
  turn: Turn | null;
  declarer: number | null;
  game: string | null;
  matadors: number | null;
  announcement: string;
  level: string;
  bid: number;
  all: boolean;
  more: boolean;
}

/** From `results/views/projector.py`. */
interface News {
  message: string;
  series: string | null;
  ends: number | null;
  seating: (string | number)[][];
  ranking: (string | number)[][];
}
