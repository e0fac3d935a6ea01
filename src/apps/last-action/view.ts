import type { CardMessage } from "../../commands/card-record.ts";
import { t } from "../../platform/words.ts";
import type { Button } from "../base/buttons.ts";
import { compose, withoutButtons } from "../cards/compose.ts";
import type { Part } from "../cards/parts.ts";
import { attackView } from "./attack.ts";

/** Parts that stay side by side, such as a die and the GM's ruling on it. */
type Cell = Part[];

export const keyOf = (button: Button): string => button.key ?? button.label;

/** A strip has no room for all six faces of a skill test. */
function shortened(part: Part): Part {
  if (part.kind === "details") return { ...part, parts: part.parts.map(shortened) };
  if (part.kind !== "scale") return part;
  const faces = part.faces.filter(({ rolled }) => rolled).map(({ face }) => face);
  return { kind: "roll", faces, label: part.needs };
}

function cellsOf(parts: Part[]): Cell[] {
  const cells: Cell[] = [];
  for (const part of parts.map(shortened)) {
    const last = cells.at(-1);
    if (last && part.kind === "buttons" && part.buttons.length === 1) last.push(part);
    else cells.push([part]);
  }
  return cells;
}

/**
 * One of `cards`, which are newest first. Choices that the window offers already are in `keys`, and are left
 * out; the rest are added to it.
 */
export function actionView(
  cards: CardMessage[],
  place: number,
  keys: Set<string>,
  show: (id: string) => void,
) {
  const card = cards[place];
  if (!card) return undefined;
  const { parts, card: told, undo, undone } = compose(card);
  const attack =
    told && attackView(told, (buttons) => buttons.filter((button) => !undone && !keys.has(keyOf(button))));
  for (const button of attack?.targets.flatMap(({ buttons }) => buttons) ?? []) keys.add(keyOf(button));
  const heading = parts[0]?.kind === "heading" ? parts[0] : undefined;
  const rest = attack ? (undone ? withoutButtons(attack.rest) : attack.rest) : parts.slice(heading ? 1 : 0);
  const rows = rest.filter((part) => part.kind === "buttons").filter(({ ruling }) => !ruling);
  const choices = rows.flatMap((row) => {
    const buttons = row.buttons.filter((button) => !keys.has(keyOf(button)));
    return buttons.length > 0 || row.buttons.length === 0 ? { ...row, buttons } : [];
  });
  for (const button of choices.flatMap(({ buttons }) => buttons)) keys.add(keyOf(button));
  const step = (label: string, title: string, to: CardMessage | undefined): Button => ({
    label,
    title,
    unavailable: !to,
    press: () => to && show(to.id ?? ""),
  });
  const caption = t(place === 0 ? "LastAction.last" : "LastAction.earlier");
  return {
    id: card.id ?? "",
    caption,
    attack,
    heading,
    cells: cellsOf(rest.filter((part) => part.kind !== "buttons" || part.ruling)),
    choices,
    undo,
    undone,
    steps: cards.length > 1 && [
      step("‹", t("LastAction.showEarlier"), cards[place + 1]),
      step("›", t("LastAction.showLater"), cards[place - 1]),
    ],
  };
}
