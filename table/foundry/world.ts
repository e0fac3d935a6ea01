import { escape } from "es-toolkit";
import { asList } from "../common/data.ts";
import { Connection } from "../server/connection.ts";
import { COLLECTIONS } from "../server/protocol.ts";
import { storageTrouble } from "../server/store.ts";
import { freshWorld, PRIMARY } from "../server/world-file.ts";
import { client, game, ui } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { receive } from "./documents/receive.ts";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world-collections.ts";

const SPECIAL: Record<string, typeof WorldCollection<never> | typeof Users | typeof Scenes | typeof Combats> =
  {
    User: Users,
    Scene: Scenes,
    Combat: Combats,
  };

function onPresence(userId: string, connected: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === connected) return;
  user.active = connected;
  Hooks.callAll("userConnected", user, connected);
}

function onStorageFault(fault: unknown): void {
  const advice = "so changes are not being saved. To keep the world, export it from the Settings tab.";
  ui.notifications.error(`${escape(storageTrouble(fault))}, ${advice}`, { permanent: true });
}

export async function connect(): Promise<void> {
  const onEvent = (name: string, data: unknown, senderId: string) =>
    game.socket.deliver(name, data, senderId);
  Object.assign(
    client,
    await Connection.open(freshWorld(), { onCommit: receive, onEvent, onPresence, onStorageFault }),
  );
}

/** Builds every document before preparing any, since one may look at another. */
export function initializeDocuments(): void {
  for (const name of PRIMARY) {
    const collection = new (SPECIAL[name] ?? WorldCollection)(name) as WorldCollection;
    game.collections.set(name, collection);
    if (name !== "Setting") Object.assign(game, { [COLLECTIONS[name]]: collection });
    collection.follow(asList(client.world[COLLECTIONS[name]]));
    if (name === "User") Object.assign(game, { user: collection.get(game.userId, { strict: true }) });
  }
  client.viewed = game.scenes.active;
  client.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
