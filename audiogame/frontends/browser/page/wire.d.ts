// The messages between the game and the page. `updates.py` and `inputs.py` say what each field means.

interface Named {
  id: string;
  label: string;
}
interface Option extends Named {
  why?: string;
  about?: string;
}
interface ButtonItem extends Named {
  kind: "button";
  key?: string;
  why?: string;
  sign?: string;
  chosen?: boolean;
  idle?: boolean;
}
interface ListItem extends Option {
  kind: "list";
  values: string[];
  index: number;
}
interface SwitchItem extends Option {
  kind: "switch";
  on: boolean;
}
interface FieldItem extends Named {
  kind: "field";
  text: string;
  limit: number;
}
interface TextItem extends Named {
  kind: "text";
  lines: string[];
  headings?: number[];
  cursor?: number;
}
interface HeadingItem extends Named {
  kind: "heading";
}
interface Face {
  card: string;
  index: string;
  emblem: string;
  field: string;
  red?: boolean;
  back?: boolean;
  badge?: string;
}
interface CardItem extends Named {
  kind: "card";
  face: Face;
  marked?: boolean;
  chosen?: boolean;
  barred?: boolean;
  new?: string;
}
type Item = ButtonItem | ListItem | SwitchItem | FieldItem | TextItem | HeadingItem | CardItem;

interface SeatView {
  name: string;
  words: string;
  score?: string;
  gain?: string;
  taken?: string[];
  tags?: string[];
  due?: boolean;
}
interface TrickView {
  number: number;
  plays: [number, Face][];
  best?: number;
  mark?: string;
  taken?: boolean;
}
interface MenuView {
  kind: "menu";
  title: string;
  items: Item[];
  cover?: Face[];
  code?: string[];
}
interface TableView {
  kind: "table";
  title: string;
  tools: Item[];
  players: string;
  seats: SeatView[];
  tricks: TrickView[];
  lying: number | null;
  trick_words: string;
  notes: string[];
  chat: string[];
  question: string;
  your_turn: boolean;
  hand: Item[];
  actions: Item[];
  log: Item[];
  tab_returns: boolean;
}
interface CueView {
  file: string;
  left: number;
  right: number;
}
interface Telling {
  speech: string;
  cues: CueView[];
  interrupts: boolean;
}
interface Preferences {
  keys: string[];
  sounds: string[];
  spacing: number;
  text_size: number;
  plain: boolean;
  rate: number;
  pitch: number;
  volume: number;
  language: string;
  words: Record<string, string>;
}
interface Update {
  number: number;
  screen: number;
  title: string;
  view: MenuView | TableView;
  focus: string;
  caption: string;
  moves_focus?: boolean;
  name?: string;
  braille?: string;
  live?: string;
  told?: Telling[];
  curtain?: string;
  preferences?: Preferences;
}

type OnControl =
  | { type: "press"; pointed: boolean }
  | { type: "focus"; step: number }
  | { type: "select"; index: number }
  | { type: "type"; text: string };
type FromPage =
  | {
      type: "hello";
      secret: string;
      key: string;
      heard: number | null;
      touch: boolean;
      languages: string[];
    }
  | (OnControl & { screen: number; id: string })
  | { type: "key"; name: string; held: boolean; letter: string }
  | { type: "seen"; visible: boolean }
  | { type: "voice"; on: boolean; speaking: boolean };
