import { isV14, session } from "../common/session.ts";
import { strict } from "../common/strict.ts";
import { CombatTracker } from "./applications/combat-tracker.ts";
import { registerTemplateFunctions } from "./applications/template-functions.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG } from "./core/config.ts";
import { client, game, ui } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { keyboard, Keybindings } from "./core/keybindings.ts";
import { Localization } from "./core/localization.ts";
import { Notifications } from "./core/notifications.ts";
import { Settings } from "./core/settings.ts";
import { Socket } from "./core/socket.ts";
import { Tooltip } from "./core/tooltip.ts";
import { Tours } from "./core/tour.ts";
import { registerDiceConfiguration } from "./dice/fulfillment.ts";
import { Roll } from "./dice/roll.ts";
import { configureDocuments, DOCUMENT_CLASSES } from "./documents/classes.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { MODE_KEY, MODES } from "./documents/message-modes.ts";
import { installGlobals } from "./globals.ts";
import { loadLanguage, loadManifest, loadPacks, loadScripts, loadStyles } from "./system-loader.ts";
import { connect, initializeDocuments } from "./world.ts";

const time = strict("game.time", {
  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  },
  async advance(seconds: number): Promise<unknown> {
    return game.settings.set("core", "time", this.worldTime + seconds);
  },
});

function createGame(): void {
  const { generation, userId } = session;
  const version = isV14 ? "14.363" : "13.347";
  Object.assign(ui, { notifications: new Notifications() });
  Object.assign(game, {
    ready: false,
    paused: false,
    userId,
    user: null,
    version,
    release: strict("game.release", { generation, version }),
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    i18n: new Localization(),
    settings: new Settings(),
    keyboard,
    keybindings: new Keybindings(),
    socket: new Socket(),
    tooltip: new Tooltip(),
    tours: new Tours(),
    time,
    dice3d: undefined,
  });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
}

function configureCore(): void {
  configureDocuments();
  CONFIG.Dice.rolls.push(Roll);
  registerDiceConfiguration();
  CONFIG.ui.combat = CombatTracker;
  const onChange = (now: unknown) => Hooks.callAll("updateWorldTime", now);
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  game.settings.register("core", MODE_KEY, {
    default: Object.keys(MODES)[0],
    onChange: () => Hooks.callAll("messageModeChanged"),
  });
  registerTemplateFunctions();
}

function labelTypes(): void {
  for (const { documentName, TYPES } of Object.values(DOCUMENT_CLASSES)) {
    const { typeLabels } = CONFIG[documentName];
    for (const type of TYPES) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
  }
}

/** Foundry's start-up as far as `setup`. The shell adds its own settings and sheets before the system does. */
export async function startFoundry(prepareShell: () => void): Promise<void> {
  createGame();
  configureCore();
  installGlobals();
  prepareShell();
  const connecting = connect();
  const system = (game.system = await loadManifest());
  const [english, packs] = await Promise.all([
    loadLanguage(system, "en"),
    loadPacks(system),
    loadStyles(system),
    loadScripts(system),
    connecting,
  ]);
  Object.assign(globalThis, { game, ui });
  Hooks.callAll("init");
  game.i18n.learn(english);
  labelTypes();
  Hooks.callAll("i18nInit");
  for (const pack of packs.map((parts) => new CompendiumCollection(...parts)))
    game.packs.set(pack.collection, pack);
  initializeDocuments();
  Hooks.callAll("setup");
}

export function becomeReady(): void {
  game.ready = true;
  Hooks.callAll("ready");
  client.connection.listen();
}
