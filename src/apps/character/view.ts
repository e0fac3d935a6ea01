import { t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { FATES, type Character } from "../../rules/campaign/character.ts";
import { isFightingNow } from "../../rules/campaign/fight.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import { pointsLeft } from "../../rules/character/points.ts";
import { canAdvance } from "../../rules/character/vocation.ts";
import { ledgerOf } from "../../rules/debt/ledger.ts";
import { statementOf } from "../../rules/debt/statement.ts";
import { GEM_VALUE } from "../../rules/debt/treasure.ts";
import { itemsOfType } from "../../rules/items/item.ts";
import { freeSlots } from "../../rules/items/slots.ts";
import { ambitionView } from "../ambitions/view.ts";
import { commandButton } from "../base/buttons.ts";
import { choicesOf } from "../base/field-value.ts";
import { turnView } from "../fight/turn-view.ts";
import { dropButton, slotRows } from "../items/slot-view.ts";
import { ledgerView } from "../ledger/view.ts";
import { heirButtons } from "../people/heirs.ts";
import { offerView } from "./choices.ts";
import { debtView, pathView } from "./header-view.ts";
import { skillsView } from "./skills-view.ts";

const LATEST_LINES = 5;

/** `pages` is how much of the ledger has been asked for. */
export function characterView(campaign: Campaign, character: Character, pages: number) {
  const who = character.id;
  const ledger = ledgerOf(campaign, character);
  const statement = statementOf(ledger);
  const book = ledgerView(statement, pages);
  const path = pathView(campaign, character);
  const free = freeSlots(character);
  return {
    character,
    path,
    next: path.find(({ next }) => next)?.name,
    debt: debtView(campaign, character, statement),
    points: Math.max(0, pointsLeft(character)),
    groups: skillsView(campaign, character),
    slots: { rows: slotRows(character, campaign), used: character.slots - free, free: Math.max(0, free) },
    notices: noticesView(campaign, character),
    ambition: ambitionView(campaign, character),
    turn: turnView(campaign, character.id),
    book: {
      ...book,
      lines: book.lines.map((line) => ({
        ...line,
        strike: commandButton(
          t("Book.strike"),
          "strikeEntry",
          { who, line: line.id },
          { title: t("Book.strikeNamed", { text: line.text }) },
        ),
      })),
      shared: ledger !== character.ledger,
    },
    sellGems: [
      commandButton(t("Gems.sellOne"), "cashGems", { who, count: 1 }),
      commandButton(t("Gems.sellAll"), "cashGems", { who, count: character.gems }),
    ],
    latest: book.lines.slice(0, LATEST_LINES).reverse(),
    gemValue: GEM_VALUE,
    career: itemsOfType(character, "vocation").map((item) => ({
      ...item,
      remove: dropButton(t("Action.remove"), who, item),
    })),
    fates: choicesOf("Sheet.fate", FATES),
    canFall: campaign.settings.falling,
    corruptible: campaign.settings.rerollForCorruption || character.corruption > 0,
  };
}

/** Whatever waits for this character's player to act on it. */
function noticesView(campaign: Campaign, character: Character) {
  const { id, fate } = character;
  const { settings } = campaign;
  const party = partyIn(campaign);
  if (fate !== "alive") return { fate, heirs: heirButtons(campaign, id) };
  return {
    advance: canAdvance(campaign, character),
    offers: SKILLS.flatMap((skill) => offerView(campaign, character, skill) ?? []),
    over: Math.max(0, -freeSlots(character)),
    join:
      id in campaign.characters &&
      party &&
      !party.members.includes(id) &&
      commandButton(t("Party.join"), "joinParty", { who: id }),
    askHelp:
      settings.assistance &&
      isFightingNow(campaign, id) &&
      commandButton(t("Help.ask"), "askForHelp", { who: id, task: "strike" }),
  };
}
