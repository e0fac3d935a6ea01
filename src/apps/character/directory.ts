import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { SOLO_PARTY } from "../../rules/character/random-build.ts";
import { makeRandom } from "../builder/newcomers.ts";
import { openParty } from "../party/open.ts";
import { isRepeatClick } from "../perform.ts";
import { openTradeBook, rollSettlement } from "../trade/open.ts";
import { openBuilder } from "./windows.ts";

function button(label: string, press: () => unknown): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  element.addEventListener("click", (event) => isRepeatClick(event) || press());
  return element;
}

/** Shown to every user, since a player who may not create actors can still use the builder. */
export function registerDirectoryButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const row = Object.assign(document.createElement("div"), {
      className: `${SYSTEM_ID} cs-directory-buttons`,
    });
    const noCharacters = !game.actors.some(({ type }) => type === "character");
    row.append(
      button(t("Builder.title"), openBuilder),
      noCharacters
        ? button(t("Builder.solo"), () => makeRandom(SOLO_PARTY))
        : button(t("Party.open"), openParty),
      button(t("Trade.book.title"), openTradeBook),
      ...(game.user.isGM ? [button(t("Trade.roll.title"), rollSettlement)] : []),
    );
    element.querySelector(".cs-directory-buttons")?.remove();
    element.querySelector(".directory-header")?.append(row);
  });
}
