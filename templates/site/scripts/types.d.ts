// The shapes that the scripts share. `Scenario` is what generator/render/site/compile.py writes.

type Dict<T> = Record<string, T>;
/** null is a value that does not exist in this battle. */
type Value = number | boolean | string | number[] | string[] | Unknown | null;
type Exact = Value | Ratio;
type Pin = number | string | number[] | string[];
/** Both ends count; null is an open end. */
type Spans = [number | null, number | null][];

type Dice = { kind: "dice"; count: number; sides: number; index: number };
type Tree =
  | { kind: "constant"; value: number | boolean | string }
  | { kind: "name"; id: string }
  | Dice
  | { kind: "operation"; operator: string; operands: Tree[] }
  | { kind: "across"; operator: string; group: string; body: Tree }
  | { kind: "withheld" };

interface Formula {
  tree: Tree;
  words: string;
  names: string[];
}

interface Scope {
  value(name: string): Value;
  members(group: string): Scope[] | Unknown;
}

/** Made safe by Python, and the only kind of text that the scripts ever read as markup. */
interface Prose {
  html: string;
}

// A key that would be empty, no or null is left out.
interface Marked {
  house?: string;
  rulings?: { text?: Prose; card?: Prose; house: string; condition?: Formula }[];
}

interface Entry extends Marked {
  title?: string;
  text?: Prose;
  card?: Prose;
  condition?: Formula;
  when?: string;
}

interface Row extends Entry {
  spans: Spans;
  totals: string;
  id?: string;
  let: Dict<Formula>;
  leadsTo?: string;
  stop?: true;
}

interface Table extends Entry {
  roll: Formula;
  rows: Row[];
  inPlay?: true;
  secret?: true;
}

interface Step extends Entry {
  timing: "ahead" | "decide" | "triggered" | "secret" | "after";
  stage?: string;
  brief?: Prose;
  blank?: string;
  hasValue?: true;
  table?: string;
  roll?: Formula;
  repeat?: { start: number; limit: number };
  order?: true;
  pick?: "edges" | "roles" | "teams";
  choices: string[];
  by?: string;
  lowestFirst?: true;
}

interface Rule extends Entry {
  section: "battle" | "ending" | "victory" | "rewards";
  phase?: string;
  rounds?: { spans: Spans; every: number };
  table?: string;
}

interface Profile extends Entry {
  stats: [string, string][][];
}

interface Box extends Entry {
  title: string;
  per: string;
  holds: "number" | "yes/no" | "player" | "text" | "choice" | "roll" | "formula";
  spans?: Spans;
  roll?: Formula;
  formula?: Formula;
  timing?: Step["timing"];
  byRound?: true;
  required?: true;
  unique?: true;
}

interface VictoryLine extends Entry {
  outcome: string;
  title: string;
  plain?: string;
}

interface Reward extends Entry {
  plain: string;
  per: string;
  gain?: string;
  amount?: Formula;
  onTheSpot?: true;
}

interface Scenario {
  id: string;
  title: string;
  reference: string;
  asWritten: boolean;
  playerCounts: number[];
  roundLimit: number | null;
  onlyBattlefield: string | null;
  let: Dict<Formula>;
  rowLets: string[];
  names: Dict<string>;
  symbols: Dict<Dict<string>>;
  phases: Dict<string>;
  gains: Dict<string>;
  props: (Entry & { count?: Formula; atLeast?: true })[];
  setup: Dict<Step>;
  tables: Dict<Table>;
  rules: Dict<Rule>;
  terms: Dict<Entry & { kind: string }>;
  profiles: Dict<Profile>;
  cutouts: Dict<Entry>;
  things: Dict<{ label: string; count: Formula; per: "battle" | "player" }>;
  record: Dict<Box>;
  victory: Entry & { points?: Formula; results: VictoryLine[] };
  rewards: Dict<Reward>;
  scoringReads: string[];
  labels: Dict<string>;
  nouns: Dict<string>;
}

/** All that it takes to remake a setup. Pins are as typed after --set. */
interface Recipe {
  seed: string;
  players: number;
  pins: Dict<string>;
  quick: boolean;
  asWritten: boolean;
}

interface Throw {
  formula: Formula;
  total: Value;
  table?: string;
  row?: Row;
  lets: Dict<Value>;
}

interface Outcome {
  state: "rolled" | "pinned" | "suggested" | "fixed" | "open" | "skipped";
  throws: Throw[];
}

interface Setup {
  recipe: Recipe;
  values: Dict<Value>;
  outcomes: Dict<Outcome>;
}

/** One owner's filled boxes and the groups under it. `key` is its place in a saved game. */
interface Tally {
  key: string;
  name: string;
  boxes: Dict<Value>;
  groups: Dict<Tally[]>;
}

interface Earned {
  reward: string;
  amount: number;
  member: Tally | null;
  inputs: [string, Value][];
}

interface PlayerScore {
  player: Tally;
  line: VictoryLine | null;
  points: number | null;
  earned: Earned[];
  /** Headings of what hangs on a house rule that this edition leaves out. */
  blanks: string[];
}

type Yaml = string | number | boolean | Yaml[] | { [key: string]: Yaml };

type Stored = number | boolean | string | null;

interface SavedGame {
  format: number;
  check: string;
  changed: string;
  entries: Dict<Stored>;
  undo: { what: string; before: Dict<Stored>; added: string[] }[];
}

/** The JSON that data.js carries. */
declare const SCENARIO_JSON: string;

/** From maps.js, once it is loaded: the values of each case, and the index of its figure. */
declare const MAPS: { cases: [Dict<Value>, number][]; figures: number[][]; pieces: string[] };

type Passage = [anchor: string, title: string, text: string];
/** From search.js, once it is loaded: each scenario's id with its passages. */
declare const SEARCH_INDEX: [string, Passage[]][];
