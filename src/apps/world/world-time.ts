import { retry } from "es-toolkit";
import { inQueue } from "../../commands/engine/execute.ts";
import { isRunner } from "../../commands/engine/tabs.ts";
import { storedDay } from "../../commands/stores/calendar.ts";
import { json } from "../../data/fields.ts";
import { isWorldNewer } from "../../documents/newer-format.ts";
import { isWorldOlder } from "../../documents/older-format.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

const SECONDS_A_DAY = 24 * 60 * 60;
const RETRIES = 3;

/** The day to which Foundry's clock was last brought, and what it read then. Format 1 has no `time`. */
export interface ClockMark {
  day: number;
  time?: number;
}

function isBehind(): boolean {
  const { day } = game.settings.get(SYSTEM_ID, "clock");
  return isRunner() && day !== storedDay() && !isWorldNewer() && !isWorldOlder();
}

/** The clock is moved and never set, which leaves the date and hour to the GM and to calendar modules. */
async function moveClock(): Promise<void> {
  if (!isBehind()) return;
  const [mark, day] = [game.settings.get(SYSTEM_ID, "clock"), storedDay()];
  const seconds = (day - mark.day) * SECONDS_A_DAY;
  // Another tab, or the GM by hand, may have made this very move.
  if (game.time.worldTime - seconds !== mark.time) await retry(() => game.time.advance(seconds), RETRIES);
  await retry(() => game.settings.set(SYSTEM_ID, "clock", { day, time: game.time.worldTime }), RETRIES);
}

/** Brings Foundry's clock to the campaign's day. It waits its turn, since a half-written command may be taken back. */
export async function keepTime(): Promise<void> {
  if (!isBehind()) return;
  await inQueue(moveClock).catch((error: unknown) =>
    console.warn("Curved Sword | The clock could not be moved. It will catch up later.", error),
  );
}

export function registerWorldTime(): void {
  game.settings.register(SYSTEM_ID, "clock", {
    scope: "world",
    type: json<ClockMark>(),
    default: { day: 1, time: 0 },
  });
  for (const name of ["JournalEntry", "JournalEntryPage"] as const) {
    for (const action of ["create", "update", "delete"] as const)
      Hooks.on(`${action}${name}`, () => void keepTime());
  }
}
