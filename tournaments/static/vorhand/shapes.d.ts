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
  /** A name was chosen from the suggestions. Cancelling it keeps Enter from sending the form. */
  "vorhand:picked": CustomEvent<DOMStringMap>;
  /** Carries the release that answered. */
  "vorhand:polled": CustomEvent<string | null>;
}

type RoundFacts = { bock?: boolean; rounds_called?: number };

/** The fields of `manage.py score`. The scripts pass most of them on unread. */
interface Facts extends RoundFacts {
  game?: string;
  matadors?: number;
  ending?: string;
  bid?: number;
  declarer_points?: number;
  kontra?: boolean;
  re?: boolean;
  loser_points?: number;
  pushes?: number;
  jungfrau?: boolean;
  durchmarsch?: boolean;
  tied_with?: number[];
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
  games: Record<string, Record<number, Record<string, Record<string, Scores>>>>;
  overbid: Record<string, Record<string, number[]>>;
  doublings: Record<string, number>;
  /** Not of the values, but the keys of a game depend on it. */
  rounds?: Rounds | null;
  ramsch: RamschTable | null;
}

type Scores = [won: number | null, lost: number | null, value?: number];

interface RamschTable {
  rewards?: number[];
  points?: ([least: number, most: number] | null)[][];
  pushes?: number[];
  jungfrau?: number;
  durchmarsch?: number;
  floor?: number | null;
}

/** From `lists/views/games/tables.py`. A game starts a round if it has all the facts of a trigger. */
interface Rounds {
  of_ramsch: boolean;
  has_bock: boolean;
  triggers: { name: string; facts: Facts }[];
  winning_points: number;
}

/** What has been tapped for a Ramsch. No points yet are 0. */
interface Ramsch {
  seats: number[];
  points: number;
  pushes: number;
  jungfrau: boolean;
  durchmarsch: boolean;
}

/** From `skat/rules/questions.py`, as are the next three. */
interface Ending {
  ending: string;
  name: string;
  starts: Record<string, string | null>;
}

interface NumberQuestion {
  field: string;
  text: string;
  min: number;
  max: number;
  required: boolean;
  choices?: number[];
}

interface Answer {
  text: string;
  facts: Facts;
  next: string;
}

interface Question {
  text: string;
  hint?: string;
  answers?: Answer[];
  /** The answers are people's names. */
  names?: boolean;
  /** More answers are offered once the contract has been tapped. */
  needsKeys?: boolean;
  numbers?: NumberQuestion[];
  next?: string;
  continues?: boolean;
  /** It has the keys of a Ramsch. */
  ramsch?: boolean;
}

interface PadTables extends ValueTables {
  endings: Ending[];
  nodes: Record<string, Question>;
  without_game: string[];
  names: Record<string, string>;
  fields: Record<string, string>;
  how_ended: string;
  who_declared: string;
  who_left: string;
}

/** What a way through the questions depends on. Whatever `known` answers is not asked. */
interface Walk {
  tables: PadTables;
  choice: Choice;
  players: [seat: number, name: string][];
  /** Those who hold cards, even if they may not declare. */
  hands?: Walk["players"];
  /** The last key of a Ramsch saves it. */
  saves?: boolean;
  known?: Facts;
}

/** A node, and the answers that led to it. */
interface Position {
  name: string;
  facts: Facts;
}

/** From `lists/views/games/keys.py`. */
interface GivenGame {
  players: Walk["players"];
  hands: Walk["players"];
  declarer: number | null;
  facts: Facts;
  known: Facts;
  ending: string | null;
  compares: boolean;
}

interface FormState {
  choice: Choice;
  /** How the game ended: the facts that the contract's keys do not hold. */
  outcome: Facts;
  /** The node at which the questions about that outcome began. */
  branch: string | null;
  /** The question on the screen, or null for the keys. */
  at: Position | null;
  typed: Facts;
  /** How many entries of the history lie between this one and the page's first. */
  depth: number;
}

/** What has been tapped on the pad. */
interface Choice extends RoundFacts {
  /** At the table, the deal that the first tap was for. */
  turn?: Turn | null;
  declarer: number | null;
  game: string | null;
  matadors: number | null;
  announcement: string;
  level: string;
  bid: number;
  /** Whether Schwarz could happen, where the matadors do not tell. */
  possible: boolean | null;
  kontra: boolean;
  re: boolean;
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
  crest: string;
  podium: string; // HTML, and empty before the end
  call: string; // HTML, and empty unless someone is called to the prize table
  hurry: boolean;
}
