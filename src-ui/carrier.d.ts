/** What a phone's page needs of its `host.js`. A line is one try at a table, and frames are sealed text. */
export interface PhoneCarrier {
  /** The table cannot be found by its code alone. */
  needsLink: boolean;
  /** Hangs up, and opens a line to whoever may be the table of the link that ends in `fragment`. */
  dial(fragment: string, hear: Hear): void;
  /** What cannot go now is dropped, never kept for later. */
  say(line: number, frame: string): void;
  /** Nothing more is heard of that line, or without one of any. */
  hangUp(line?: number): void;
}

/** An obstacle is named as in the JSON, and is empty once it has gone. */
export type Hear = (news: "opened" | "frame" | "closed" | "obstacle", line: number, text: string) => void;
