import { isRunner } from "../../commands/engine/tabs.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { registerShortcut } from "../base/keys.ts";
import { openRules } from "../base/open.ts";
import { addDirectoryButtons, isInSight } from "../base/sidebar.ts";
import { openWelcome } from "./open.ts";
import { registerTours } from "./tours.ts";

const WELCOME_ID = "CurvedSwordHello";

async function welcomeOnce(): Promise<void> {
  if (!isRunner() || game.settings.get(SYSTEM_ID, "welcomed")) return;
  const content = `<p>${foundry.utils.escapeHTML(t("Welcome.title"))}</p>`;
  const card = { _id: WELCOME_ID, speaker: { alias: game.system.title }, content };
  // Two tabs that open together may both get this far. The fixed id lets only one card through.
  if (!game.messages.has(WELCOME_ID)) await ChatMessage.create(card, { keepId: true }).catch(() => undefined);
  if (game.messages.has(WELCOME_ID)) await game.settings.set(SYSTEM_ID, "welcomed", true);
}

/** With chat out of sight the card is only a passing toast, so each user is shown it once in a window. */
async function greetNewcomer(): Promise<void> {
  if (isInSight("chat") || game.settings.get(SYSTEM_ID, "greeted")) return;
  await openWelcome();
  await game.settings.set(SYSTEM_ID, "greeted", true);
}

const help = () => import("./help.ts");

export function registerLearning(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "greeted", { scope: "user", type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "guided", { scope: "user", type: Boolean, default: false });
  // Tooltips name this key.
  registerShortcut("rules", { name: "CS.Help.key", uneditable: [{ key: "F1" }] }, async () =>
    (await help()).explainPointedAt(),
  );
  Hooks.on("renderChatMessageHTML", ({ id }, html) => {
    if (id === WELCOME_ID) void import("./welcome.ts").then(({ drawWelcome }) => drawWelcome(html));
  });
  Hooks.on("renderApplicationV2", (app, element, _context, { isFirstRender }) => {
    if (isFirstRender && element.matches(`.${SYSTEM_ID}`))
      void help().then(({ offerHelp }) => offerHelp(app));
  });
  Hooks.on("renderJournalDirectory", (_directory, element) =>
    addDirectoryButtons(element, [
      [t("Welcome.open"), openWelcome],
      [t("Welcome.rules"), () => openRules("basics"), "rules"],
      game.user.isGM && [
        t("RegionFile.open"),
        async () => (await import("../regions/files.ts")).offerRegionFiles(),
      ],
    ]),
  );
  Hooks.once("ready", () => void Promise.all([registerTours().then(greetNewcomer), welcomeOnce()]));
}
