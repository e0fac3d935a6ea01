import { t } from "../../platform/words.ts";
import type { Day, Passage } from "./story.ts";

/** Names and notes must come out as they were typed, never as markup. */
function literal(line: string): string {
  return line
    .trim()
    .replace(/[\\`*_[\]<>&#|~]/g, "\\$&")
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");
}

function paragraphOf({ text, author }: Passage): string {
  if (author === undefined) return literal(text.replace(/\s+/g, " "));
  const lines = [...text.split("\n").filter((line) => line.trim()), t("Chronicle.signed", { author })];
  return lines.map((line) => `> ${literal(line)}`).join("\n>\n");
}

export function markdownOf(title: string, days: readonly Day[]): string {
  const blocks = days.flatMap(({ day, passages }) => [
    `## ${t("Chronicle.day", { day })}`,
    ...passages.map(paragraphOf),
  ]);
  return `${[`# ${literal(title)}`, ...blocks].join("\n\n")}\n`;
}
