// The shape of a compiled scenario, which generator/render/site/compile.py writes.

/** Ranges that include both ends; null is an open end. */
export type Spans = [number | null, number | null][];

export type Dice = { kind: "dice"; count: number; sides: number; index: number };
export type Tree =
  | { kind: "constant"; value: number | boolean | string }
  | { kind: "name"; id: string }
  | Dice
  | { kind: "operation"; operator: string; operands: Tree[] }
  | { kind: "across"; operator: string; group: string; body: Tree };

export interface Formula {
  tree: Tree;
  words: string;
  names: string[];
}

/** HTML that Python has cleaned. No other text of a scenario is ever read as markup. */
export interface Prose {
  html: string;
}

// From here on, an optional key is left out when it would be empty, false or null.

/** Something that can be a house rule, or have rulings. */
export interface Marked {
  house?: string;
  /** A ruling decides its dice or sums. */
  followsRuling?: true;
  rulings?: { text?: Prose; card?: Prose; house: string; condition?: Formula }[];
}

export interface DiceTest {
  roll: Formula;
  /** The lowest and the highest total that pass. */
  least?: Formula;
  most?: Formula;
  words: string;
}

export interface Rounds {
  spans: Spans;
  every: number;
}

export interface Entry extends Marked {
  title?: string;
  text?: Prose;
  card?: Prose;
  condition?: Formula;
  when?: string;
  picture?: { path: string; caption: string };
  /** The tables that its words call for a roll on. */
  tables?: string[];
  /** The dice that its words name. */
  dice?: Formula[];
  test?: DiceTest;
}

export interface Row extends Entry {
  spans: Spans;
  totals: string;
  id?: string;
  let: Dict<Formula>;
  leadsTo?: string;
  stop?: true;
  /** The player picks any other row. */
  choose?: true;
}

export interface Table extends Entry {
  roll: Formula;
  rows: Row[];
  inPlay?: true;
  secret?: true;
}

export interface Deck extends Entry {
  cards: Dict<Entry & { copies: number }>;
  /** It is drawn from during the battle, by a rule or at any time. */
  inPlay?: true;
  secret?: true;
  per: "battle" | "player";
}

export type Timing = "ahead" | "decide" | "triggered" | "secret" | "after";

export interface StepBase extends Entry {
  timing: Timing;
  /** Each player has a value of their own, or each team shares a place. */
  per?: "player" | "team";
  /** What to do, for a step that has no text. */
  howTo?: string;
  stage?: string;
  brief?: Prose;
  blank?: string;
  by?: string;
  lowestFirst?: true;
}

export type InstructionStep = StepBase & { kind: "instruction" };
export type ChoiceStep = StepBase & { kind: "choice"; choices: string[] };
export type TableStep = StepBase & { kind: "table"; table: string; choices: string[] };
export type RollStep = StepBase & { kind: "roll"; roll: Formula };
export type RepeatStep = StepBase & { kind: "repeat"; table: string; start: number; limit: number };
export type OrderStep = StepBase & { kind: "order" };
export type PickStep = StepBase & { kind: "pick"; what: "edges" | "corners" | "roles" | "teams" };
/** Its `deck` is one of the decks, or else things, whose numbers are drawn. */
export type DrawStep = StepBase & { kind: "draw"; deck: string; count: Formula; keep?: number };
export type NumberStep = StepBase & { kind: "number"; spans: Spans };
export type DiceTestStep = StepBase & { kind: "test"; test: DiceTest };

/** As generator/model/step_kinds.py. Switch on `kind`, and end in assertNever. */
export type Step =
  | InstructionStep
  | ChoiceStep
  | TableStep
  | RollStep
  | RepeatStep
  | OrderStep
  | PickStep
  | DrawStep
  | NumberStep
  | DiceTestStep;

export interface Rule extends Entry {
  section: "battle" | "ending" | "victory" | "rewards";
  phase?: string;
  rounds?: Rounds;
  deck?: string;
  table?: string;
  timing?: Timing;
  diagram?: Prose;
}

export interface Profile extends Entry {
  stats: [string, string][][];
}

export interface Thing {
  label: string;
  count: Formula;
  per: "battle" | "player";
  /** Each of them is a round. */
  isRound?: true;
  /** How many the setup places. Any more that `count` allows for are added in play. */
  onBoard?: Formula;
}

export interface BoxBase extends Entry {
  title: string;
  per: string;
  /** Works the box out while it is left empty. */
  formula?: Formula;
  timing?: Timing;
  ticks?: boolean;
  /** One value, which can change from round to round. */
  byRound?: true;
  /** A value of its own in each of these rounds. */
  rounds?: Rounds;
  required?: true;
  /** Left empty, it is unknown. Any other empty box is 0, no or nobody. */
  needsFilling?: true;
  unique?: "battle" | "player";
}

export type NumberBox = BoxBase & { kind: "number"; spans: Spans };
export type YesNoBox = BoxBase & { kind: "yes/no" };
export type PlayerBox = BoxBase & { kind: "player" };
export type TextBox = BoxBase & { kind: "text" };
/** It has a `roll` when it stands for a step whose table gives the choice. */
export type ChoiceBox = BoxBase & { kind: "choice"; roll?: Formula };
export type RollBox = BoxBase & { kind: "roll"; roll: Formula };
export type FormulaBox = BoxBase & { kind: "formula"; formula: Formula };

/** As generator/model/box_kinds.py. Switch on `kind`, and end in assertNever. */
export type Box = NumberBox | YesNoBox | PlayerBox | TextBox | ChoiceBox | RollBox | FormulaBox;

/** The play page's own box for a draw that is made or finished at the table. */
export type HandBox = BoxBase & { kind: "hand"; step: DrawStep };
export type AnyBox = Box | HandBox;

export interface Must {
  holds: Formula;
  text: string;
  house?: string;
  /** It holds for each way to take one member from each of these groups. */
  owners: string[];
}

export interface VictoryLine extends Entry {
  outcome: string;
  id?: string;
  plain?: string;
}

export interface Reward extends Entry {
  plain: string;
  /** What it is called when it is left blank. */
  brief: string;
  /** The names and counts within its amount. */
  inputs: Formula[];
  per: string;
  gain?: string;
  amount?: Formula;
  onTheSpot?: true;
}

export interface Scenario {
  id: string;
  title: string;
  reference: string;
  asWritten: boolean;
  playerCounts: number[];
  roundLimit: number | null;
  onlyBattlefield: string | null;
  let: Dict<Formula>;
  /** What rows roll: their `let` values, and the `thenValues`. */
  rowValues: string[];
  /** The tables that a row leads on to, and whose result is a value. */
  thenValues: string[];
  /** The secret and later steps whose value has a box. Any other is only rolled, and logged. */
  keptInPlay: string[];
  /** The setup values that each player has one of. */
  seatValues: string[];
  /** Under `role` and `team`, those that are for an exact number of players. */
  sideCounts: Dict<Dict<number>>;
  names: Dict<string>;
  symbols: Dict<Dict<string>>;
  phases: Dict<string>;
  gains: Dict<string>;
  props: (Entry & { count?: Formula; atLeast?: true })[];
  setup: Dict<Step>;
  tables: Dict<Table>;
  decks: Dict<Deck>;
  rules: Dict<Rule>;
  terms: Dict<Entry & { kind: string }>;
  profiles: Dict<Profile>;
  cutouts: Dict<Entry & { items: Entry[] }>;
  things: Dict<Thing>;
  record: Dict<Box>;
  must: Must[];
  victory: Entry & {
    points?: Formula;
    /** Left out where the author's text says it. */
    pointsInWords?: string;
    /** What is added up to give the points. */
    parts: { tree: Tree; words: string }[];
    shared?: true;
    results: VictoryLine[];
  };
  rewards: Dict<Reward>;
  /** For each `thing.box` that has become a box of each round: its key, less the round. */
  moved: Dict<string>;
  scoringReads: string[];
  labels: Dict<string>;
  nouns: Dict<string>;
  singularCounts: number[];
}
