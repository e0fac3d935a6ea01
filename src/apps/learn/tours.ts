import { SYSTEM_ID, systemPath } from "../../platform/system.ts";

/** Each is `tours/<name>.json`. */
export const TOURS = ["player", "gm", "solo"] as const;

/** A step's `stage` names what must be on screen for its target to be there. */
class SwordTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { setStage } = await import("./stages.ts");
    await setStage((this.currentStep as { stage?: string } | null)?.stage);
  }
}

export async function registerTours(): Promise<void> {
  const load = async (name: string) =>
    [name, await SwordTour.fromJSON(systemPath(`tours/${name}.json`))] as const;
  for (const [name, tour] of await Promise.all(TOURS.map(load))) game.tours.register(SYSTEM_ID, name, tour);
}
