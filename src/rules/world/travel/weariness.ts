import { membersOf } from "../../character/party.ts";
import type { EventOf } from "../../events.ts";
import type { Play } from "../../play.ts";

/** The road takes 1 Stamina from everyone, but never the last. */
export function weary(play: Play, why: EventOf<"wearied">["why"]): void {
  const tired = membersOf(play.campaign).filter(({ stamina }) => stamina.value > 1);
  for (const { stamina } of tired) stamina.value -= 1;
  play.emit({ type: "wearied", why, members: tired.map(({ id }) => id) });
}
