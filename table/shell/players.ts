import { h, region } from "../common/dom.ts";
import { SEATS } from "../common/seats.ts";
import { addressWith } from "../common/session.ts";
import { game } from "../foundry/core/game.ts";
import { watch } from "./watch.ts";

function seatLink(seat: string, userId: string): HTMLElement | undefined {
  const user = game.users.get(userId);
  if (!user) return undefined;
  const light = h("span", { class: user.active ? "light online" : "light", style: `color: ${user.color}` });
  if (user.isSelf) return h("li", {}, h("strong", {}, light, `${user.name} (you)`));
  const hint = `${user.active ? "Online" : "Offline"}. Open a new tab as ${user.name}.`;
  const link = { href: addressWith({ user: seat }), target: "_blank", "data-tooltip-text": hint };
  return h("li", {}, h("a", link, light, user.name));
}

/** Who is online; each name opens a tab as that user. */
export function drawPlayers(): void {
  const draw = () => {
    const seats = Object.entries(SEATS).map(([seat, { _id }]) => seatLink(seat, _id));
    region("players").replaceChildren(h("ul", { "aria-label": "Users" }, ...seats));
  };
  document.title = `${game.user.name} · ${game.system.title} practice table`;
  watch(["User"], ["userConnected"], draw);
  draw();
}
