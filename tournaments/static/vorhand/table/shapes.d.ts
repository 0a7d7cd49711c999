// The table's list and what a phone keeps of it, for the type checker.

type Child = Node | string | false | 0 | null | undefined;
type Children = Child | Child[];

/** A line of the list, or on its way there. */
interface Game {
  id?: string;
  /** When it was written, in milliseconds. */
  at?: number;
  number?: number;
  declarer?: number | null;
  facts?: Facts | null;
  score?: number;
  text?: string;
  state?: string;
  verdict?: Verdict | null;
  disputed?: boolean;
  ruled?: boolean;
  /** An official has had the last word on it, so the table can only object. */
  official?: boolean;
  /** The line was only held for a call that has been withdrawn. */
  released?: boolean;
  barred?: number[];
  corrections?: number;
  was_open?: boolean;
  /** The server does not have it yet. */
  waits?: boolean;
}

/** Something that waits on the phone. `lists/phone_entries.py` explains the fields. */
interface Entry extends Game {
  kind: "game" | "undo" | "call" | "pen" | "answer" | "confirm";
  phone?: string;
  knew?: string[];
  after?: string;
  fills?: string;
  game?: string;
  seen?: number;
  question?: string;
  choice?: string;
  games?: string[];
  /** How many games an answer puts on the list. */
  adds?: number;
  /** What goes with a call. */
  told?: GuideAnswers;
  /** What a line that is held keeps. */
  round?: RoundFacts;
  waited?: boolean;
  again?: boolean;
  cause?: string;
}

type GuideAnswers = Record<string, string>;

/** From `rulings/views/guide.py`. A call without a number is about an earlier game. */
interface GuideResult extends Game {
  call?: GuideAnswers;
}

interface SecondList {
  key: string;
  phone: string;
  /** Its games' ids. Unlike the key, they stay while the list goes on. */
  games: string;
  adds: Record<string, number>;
  html: string;
}

/** From `lists/views/table/state.py`. */
interface ListState {
  version: string;
  etag?: string;
  stamp: string;
  games: Game[];
  /** The games of all second lists. */
  second: (Game & { phone: string; knew: string[] })[];
  /** The ids of all other games that were ever sent. */
  gone: string[];
  /** Those of `gone` that were not struck: a comparison has put another game on their line. */
  replaced?: string[];
  question: SecondList | null;
  warnings: string[];
  /** No points are known of a seat that counts by its written total. */
  seats: { seat: number; points: number | null }[];
  names: string[];
  deals: { dealer: number; players: number[]; seats?: number[] }[];
  excluded?: string[];
  next_number: number;
  planned_games: number;
  pen: string | null;
  pen_changes: number;
  locked: string;
  confirmed: boolean;
  running: boolean;
  closed: boolean;
  has_cases: boolean;
  sheet: string;
}

/** The state of sync.js. */
interface Kept {
  phone: string;
  list: ListState | null;
  /** How many lists it has taken from the server. */
  heard: number;
  waiting: Entry[];
  refused: Entry[];
  /** The games that were written on this phone. */
  own: string[];
  /** The games that were undone on it. */
  undone: string[];
  /** What it did last, which games it knew then, which open line it filled, and which number came next. */
  last: { id?: string; knew?: string[]; undone?: Game; filled?: number; said?: RoundFacts; next: number } | null;
  /** What the scorekeeper has said of deals that are not yet entered. */
  rounds?: Said[];
  /** The number from which it has kept the list. */
  keptFrom: number | null;
  penLost: boolean;
  /** The second list that the table has left to the desk. */
  putOff: string | null;
  /** The version of a list that takes no entries, as its series is not running. */
  stalledAt: string | null;
}

/** About the open line with the id `line`, or else about a deal at the list's end. */
interface Said {
  line?: string;
  /** The undone game that the deal was entered as. */
  instead?: string;
  facts?: RoundFacts;
}

/** The game that started a round by the trigger of that name, or before which one was started by hand. */
interface Cause {
  number: number;
  name?: string;
}

interface Asking {
  kind: "poll" | "entries" | "call";
  heard: number;
  entries: Entry[];
}

/** The deal that the pad is about to enter, and what the phone knew then. `line` is an open line that it fills. */
interface Turn {
  number: number;
  games: number;
  dealer: number;
  players: number[];
  seats?: number[];
  barred: number[];
  knew: string[];
  after?: string;
  line?: Game;
}

interface Draft {
  turn: Turn;
  declarer: number | null;
  facts: Facts;
}

interface Writing {
  id: string;
  at: number;
  turn: Turn;
}

type Happening =
  | ({ type: "entered" } & Writing & Game)
  | ({ type: "called"; call: string; game?: Game; told?: GuideAnswers; round?: RoundFacts } & Writing)
  | { type: "said"; turn: Turn; facts: RoundFacts }
  | { type: "undone"; id: string; game: Game }
  | { type: "tookPen"; id: string }
  | { type: "answered"; id: string; question: SecondList; choice: string }
  | { type: "putOff"; question?: SecondList }
  | { type: "confirmed"; id: string; version: string }
  | { type: "dismissed"; id: string }
  | { type: "loaded"; list: ListState }
  | { type: "replied"; request: Asking; list?: ListState; taken?: Record<string, string> }
  | { type: "failed" };

type Outlook = ReturnType<typeof import("./outlook.js").outlook>;
