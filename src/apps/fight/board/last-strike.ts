import { sumBy } from "es-toolkit";
import { eventsSeenOn } from "../../../commands/known.ts";
import { numeral, t } from "../../../platform/words.ts";
import type { Id } from "../../../rules/core/actor.ts";
import type { GameEvent } from "../../../rules/core/events.ts";
import { recentFightCards } from "../../cards/fight/choices.ts";
import type { SeenFight } from "../seen.ts";

const isAttack = (event: GameEvent) => event.type === "struck" || event.type === "rampaged";

/** The latest attack in this fight whose card this user can read, and what came of it for each target. */
export function lastStrike({ campaign, fighters, fight }: SeenFight) {
  const events = recentFightCards(campaign).reverse().flatMap(eventsSeenOn);
  const attack = events.findLast(isAttack);
  if (!attack || fight.round === 0 || ![attack.who, ...attack.targets].every((id) => fighters.has(id)))
    return undefined;
  const since = events.slice(events.indexOf(attack));
  const tells = (type: "shieldBroken" | "blowWaived", who: Id): boolean =>
    since.some((event) => event.type === type && event.who === who);

  function blowTo(who: Id): string {
    const lost = sumBy(since, (event) =>
      event.type === "wounded" && event.who === who && event.harm === "blow" ? event.lost : 0,
    );
    if (tells("shieldBroken", who)) return t("Strike.shielded");
    if (lost > 0) return numeral(-lost);
    if (fighters.get(who)?.pending) return t("Strike.hit");
    if (attack?.type === "struck" && !attack.hit) return t("Strike.miss");
    return t(tells("blowWaived", who) ? "Strike.waived" : "Strike.saved");
  }

  return { who: attack.who, blows: new Map(attack.targets.map((target) => [target, blowTo(target)])) };
}

/** An arrow from the striker to each target, wherever the layout has put them. */
export function drawArrows(board: HTMLElement): void {
  const path = board.querySelector(".cs-board-arrows > path");
  const origin = path?.parentElement?.getBoundingClientRect();
  const striker = board.querySelector(".is-striker:not(.is-vast) .cs-piece-face");
  if (!path || !origin || !striker) return;
  const circleOf = (face: Element) => {
    const { x, y, width, height } = face.getBoundingClientRect();
    return {
      x: x + width / 2 - origin.x,
      y: y + height / 2 - origin.y,
      radius: Math.min(width, height) / 2 + 4,
    };
  };
  const from = circleOf(striker);
  const arrows = [...board.querySelectorAll(".is-target .cs-piece-face")].map(circleOf).map((to) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const [startX, startY] = [from.x + dx * from.radius, from.y + dy * from.radius];
    const [tipX, tipY] = [to.x - dx * to.radius, to.y - dy * to.radius];
    const barb = (turn: number): string => `${tipX - 9 * dx + turn * dy} ${tipY - 9 * dy - turn * dx}`;
    return `M${startX} ${startY}L${tipX} ${tipY}M${barb(5)}L${tipX} ${tipY}L${barb(-5)}`;
  });
  path.setAttribute("d", arrows.join(""));
}
