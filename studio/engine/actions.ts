// What generator/studio/api.py takes and gives.

export interface Finding {
  file: string;
  line: number;
  column: number;
  severity: "error" | "warning";
  code: string;
  message: string;
  hint: string;
}

export interface ScenarioSummary {
  /** A file of the project, or a bundled id. */
  file: string;
  title: string;
  tagline: string;
  game: string;
  author: string;
  players: number[];
  battlefields: Record<string, string>;
  has_board: boolean;
  has_referee: boolean;
}

export interface Choices {
  view: string;
  players: number | null;
  battlefield: string;
  seed: string;
  paper: string;
  colour: boolean;
  large_print: boolean;
  as_written: boolean;
}

export interface Page {
  title: string;
  html: string;
}

export interface Odds {
  title: string;
  charts: { title: string; bars: [words: string, fraction: string, chance: number][]; grid: string[][] }[];
}

export interface Preview {
  kind: "scenario" | "night" | "battle" | "campaign" | "game";
  unproved: string[];
  scenario?: ScenarioSummary;
  page?: Page;
  odds?: Odds;
}

export interface ClubSettings {
  title: string;
  scenarios: string[];
  most_tables: number | string | null;
  boards: Record<string, number | string>;
  paper: string;
  url: string;
  score?: Record<string, number | string>;
}

export interface Seat {
  name: string;
  outcome: string;
  result: string;
  points: number | null;
  gains: string;
}

export interface Table {
  number: number;
  scenario: string;
  offer: string;
  battlefield: string;
  seats: Seat[];
  has_points: boolean;
  battle: string;
  /** Changes whenever the table's paper would. */
  on_paper: string;
}

export interface Night {
  number: number;
  file: string;
  tables: Table[];
  byes: string[];
  rematches: [string, string][];
}

export interface Player {
  name: string;
  /** Its file's name, if they have one. */
  roster: string;
  models: number;
  rating: number | null;
  omissions: string[];
  is_member: boolean;
}

export interface Club {
  title: string;
  noun: string;
  settings: ClubSettings;
  house_rules: { id: string; title: string; text: string }[];
  offers: Record<string, string>;
  players: Player[];
  nights: Night[];
  standings: { when: string; key: string; rows: string[][] };
}

export type TypedResults = Record<string, { result?: string; points?: string }>;

export interface Actions {
  catalogue: [object, ScenarioSummary[]];
  preview: [{ file: string; choices: Choices }, Preview];
  fresh_seed: [{ file: string; choices: Choices }, string];
  from_recipe: [{ file: string; title: string; recipe: string; game?: string }, string];
  from_base: [{ file: string; title: string; base: string }, string];
  from_notes: [{ file: string; notes: string }, string];
  add_picture: [{ dropped: string; beside: string }, string];
  overview: [object, Club];
  night_pack: [{ file: string; tables: number[]; rule_sheets: boolean }, Page[]];
  standings_page: [object, Page[]];
  club_site: [object, boolean];
  start_club: [{ settings: ClubSettings; names: string }, Club];
  change_club: [{ settings: Partial<ClubSettings>; names: string }, Club];
  withdraw: [{ name: string }, Club];
  rejoin: [{ name: string }, Club];
  rename: [{ name: string; to: string }, Club];
  remove_roster: [{ name: string }, Club];
  set_house_rule: [{ key: string; title: string; text: string }, Club];
  seat_next: [{ absent: string[] }, Club];
  at_the_door: [{ night: number; name: string; is_here: boolean }, Club];
  move: [{ night: number; name: string; table: number; swap: string }, Club];
  seat_the_rest: [{ night: number }, Club];
  change_scenario: [{ night: number; table: number; offer: string }, Club];
  enter_results: [{ night: number; table: number; results: TypedResults }, Club];
  take_battle: [{ dropped: string; night: number; table: number }, Club];
}
