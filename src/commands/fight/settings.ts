import { SYSTEM_ID } from "../../platform/system.ts";

/** How this table likes to run its fights. They change no rule, and each is off at first. */
const FIGHT_SETTINGS = ["autoRunEnemies", "keepScene"] as const;

export type FightSetting = (typeof FIGHT_SETTINGS)[number];

export function registerFightSettings(): void {
  for (const key of FIGHT_SETTINGS) {
    const [name, hint] = [`CS.Setting.${key}.name`, `CS.Setting.${key}.hint`];
    game.settings.register(SYSTEM_ID, key, {
      name,
      hint,
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
    });
  }
}

export function fightSetting(key: FightSetting): boolean {
  return game.settings.get(SYSTEM_ID, key);
}
