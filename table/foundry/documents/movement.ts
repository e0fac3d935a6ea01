import { pick } from "es-toolkit";
import { asData, type Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { TokenDocument } from "./token.ts";

const POSITION = ["x", "y", "elevation", "width", "height"];

/** Says whether an update may go on. A move travels to the other clients in its options. */
export function proposeMove(token: TokenDocument, changes: Data, options: Data): boolean {
  const origin = pick(token._source, POSITION);
  const destination = { ...origin, ...pick(changes, POSITION) };
  if (destination.x === origin.x && destination.y === origin.y) return true;
  const movement = {
    origin,
    destination,
    method: options.method ?? "api",
    passed: { waypoints: [destination] },
  };
  if (!Hooks.call("preMoveToken", token, movement, options)) return false;
  options._movement = { ...asData(options._movement), [token.id]: movement };
  return true;
}

export function announceMove(token: TokenDocument, options: Data, userId: string): void {
  const movement = asData(options._movement)[token.id];
  if (movement) Hooks.callAll("moveToken", token, movement, options, game.users.get(userId));
}
