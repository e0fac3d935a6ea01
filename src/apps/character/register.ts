import { t } from "../../platform/words.ts";
import { SOLO_PARTY } from "../../rules/campaign/party.ts";
import { registerActorSheet } from "../base/register-sheet.ts";
import { addDirectoryButtons } from "../base/sidebar.ts";
import { makeRandom } from "../builder/newcomers.ts";
import { openParty } from "../party/open.ts";
import { openTradeBook, rollSettlement } from "../trade/open.ts";
import { registerHotbar } from "./hotbar.ts";
import { openBuilder } from "./open.ts";
import { CharacterSheet } from "./sheet.ts";

export function registerCharacter(): void {
  registerActorSheet("character", CharacterSheet, "Sheet.label");
  registerDirectoryButtons();
  registerHotbar();
}

async function rollPersonHere(): Promise<void> {
  await (await import("../people/buttons.ts")).rollPersonWithParty();
}

/** Shown to every user, since a player who may not create actors can still use the builder. */
function registerDirectoryButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const noCharacters = !game.actors.some(({ type }) => type === "character");
    addDirectoryButtons(element, [
      [t("Builder.title"), openBuilder, "builder"],
      noCharacters
        ? [t("Builder.solo"), () => makeRandom(SOLO_PARTY), "party"]
        : [t("Party.open"), openParty, "party"],
      [t("Trade.book.title"), openTradeBook, "tradeBook"],
      game.user.isGM && [t("Trade.roll.title"), rollSettlement, "settlement"],
      game.user.isGM && [t("Command.rollPerson"), rollPersonHere, "person"],
    ]);
  });
}
