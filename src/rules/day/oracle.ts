import { nextNumber } from "../campaign/chronicle.ts";
import { rollDigits } from "../core/dice.ts";
import { mergeLines } from "../core/merge-text.ts";
import { refuse, snapshot, type Play } from "../core/play.ts";

/** Each die picks a row or a column by pairs: 1-2, 3-4, 5-6. */
export const ORACLE = [
  ["never", "yes-but", "yes-and"], // First die 1 or 2
  ["no-and", "unclear", "yes-because"], // First die 3 or 4
  ["no-but", "no-because", "without-doubt"], // First die 5 or 6
] as const;

export type Answer = (typeof ORACLE)[number][number];

/** A d66 for each of its two words, which are under `CS.Prompt` in the language files. */
const PROMPT_DICE = 4;

export const MAX_QUESTION_LENGTH = 500;

export interface Question {
  /** Its place among the questions, from 1. */
  order: number;
  day: number;
  /** The chronicle's entry that it came just before. */
  entry: number;
  question: string;
  answer: Answer;
  /** Empty unless it was asked in private. */
  readers: string[];
  /** The answer's two dice, and then the prompt's four if it has one. Older questions have none. */
  faces?: number[];
  /** What someone made of the answer. `user` is whatever tells who may change it. */
  reading?: { text: string; user: string };
}

export function answerFor(row: number, column: number): Answer {
  const answer = ORACLE[Math.ceil(row / 2) - 1]?.[Math.ceil(column / 2) - 1];
  if (!answer) throw new RangeError(`Two d6 cannot show ${row} and ${column}.`);
  return answer;
}

/** An "and", a "but" or a "because" leaves something to be said. */
function leavesOpen(answer: Answer): boolean {
  return /-(and|but|because)$/.test(answer);
}

/** Asks, and keeps the answer. */
export function consultOracle(play: Play, question: string, { prompted = false } = {}): Answer {
  const faces = [play.dice.d6(), play.dice.d6()] as const;
  const answer = answerFor(...faces);
  const { questions, day } = play.campaign;
  const entry = nextNumber(play.campaign.chronicle);
  const order =
    Object.values(snapshot(questions)).reduce((last, asked) => Math.max(last, asked.order), 0) + 1;
  const prompt = prompted && leavesOpen(answer) ? rollDigits(play.dice, PROMPT_DICE).faces : [];
  const readers = play.readers ?? [];
  questions[play.newId()] = { order, day, entry, question, answer, readers, faces: [...faces, ...prompt] };
  play.emit({ type: "oracleAnswered", question, answer, faces: [...faces] });
  if (prompt.length > 0) play.emit({ type: "oraclePrompted", faces: prompt });
  return answer;
}

export function askOracle(play: Play, { question }: { question: string }): void {
  consultOracle(play, question, { prompted: true });
}

function questionOf({ campaign: { questions } }: Play, id: string): Question {
  return (Object.hasOwn(questions, id) && questions[id]) || refuse({ reason: "entryGone" });
}

/** `was` is the text that the writer began from. With no words left, the reading is gone. */
export function readAnswer(
  play: Play,
  { id, text, was, user }: { id: string; text: string; was?: string | undefined; user: string },
): void {
  const asked = questionOf(play, id);
  const merged = mergeLines(was, text, asked.reading?.text ?? "");
  if (merged) asked.reading = { text: merged, user: asked.reading?.user ?? user };
  else delete asked.reading;
}

export function strikeAnswer(play: Play, { id }: { id: string }): void {
  play.emit({ type: "entryRemoved", day: questionOf(play, id).day });
  delete play.campaign.questions[id];
}
