// How a part or a deck goes on paper, as render/pdf/webpage.py writes it. Lengths are in CSS pixels.

export type Size = [width: number, height: number];

export interface SidePlan {
  size: Size;
  /** `page` counts the faces of one sheet: the first card's front, its back, the next front. */
  slots: { page: number; x: number; y: number; upside_down: boolean }[];
  cut_across?: boolean;
  cut_down?: boolean;
  fold_down?: boolean;
}

export interface Plan {
  paper: Size;
  /** Of a page, or of a card's face. */
  size: Size;
  classes: string;
  tighter: string[];
  duplex: boolean;
  startsSheet: boolean;
  endsSheet: boolean;
  stamp: string;
  oneSide?: boolean;
  blankBacks?: boolean;
  /** Of a deck: the sides of one full sheet. */
  sheet?: SidePlan[];
}
