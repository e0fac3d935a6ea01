// What the system takes for granted of Foundry, tried directly, so that a failure names its cause.
import { actorFor } from "../../documents/actor.ts";
import { storedAt } from "../../commands/engine/change.ts";
import { write } from "../../commands/engine/write.ts";
import { aCharacter, expect, run, type Step } from "../check.ts";

type AtlasPage = JournalEntryPage.OfType<"atlas">;

const PAGE = { _id: "CurvedSwordCheck", name: "Self-check", type: "text" } as const;

export const HOST_STEPS: Step[] = [
  {
    name: "A GM posts a card in another user's name",
    async run() {
      const other = game.users.find(({ isSelf }) => !isSelf);
      if (!other) return "not tried, since the world has no other user";
      const message = await ChatMessage.create({
        author: other.id,
        whisper: [game.user.id],
        content: PAGE.name,
      });
      expect(message?.author === other, "that user to be its author");
      return undefined;
    },
  },
  {
    name: "A second document with the same id",
    async run() {
      const journal = await JournalEntry.create(
        { _id: PAGE._id, name: "First", pages: [PAGE] },
        { keepId: true },
      );
      expect(journal, "a journal");
      const second = { ...PAGE, name: "Second" };
      await journal
        .createEmbeddedDocuments("JournalEntryPage", [second], { keepId: true })
        .catch(() => undefined);
      expect(journal.pages.get(PAGE._id)?.name === PAGE.name, "a second page to be refused");
      await JournalEntry.create({ _id: PAGE._id, name: "Second" }, { keepId: true }).catch(() => undefined);
      return `a journal is ${game.journal.get(PAGE._id)?.name === "First" ? "refused" : "replaced"}`;
    },
  },
  {
    name: "Writing one page of a journal",
    async run() {
      const pages = ["a", "b"].map((key) => ({
        name: key,
        type: "atlas",
        system: { key, contents: { n: 1 } },
      }));
      const data = { _id: PAGE._id, name: PAGE.name, pages };
      await write([{ action: "create", documentName: "JournalEntry", parent: null, data }]);
      const [written, other] = (game.journal.get(PAGE._id)?.pages.contents ?? []) as AtlasPage[];
      expect(written && other, "two pages");
      const [was, otherWas] = [written.system.contents, other.system.contents];
      await written.update({ system: { contents: { n: 2 } } });
      expect(written.system.contents !== was, "its contents to be a new object, or the map would not redraw");
      return other.system.contents === otherWas ? "the others are left alone" : "all are prepared again";
    },
  },
  {
    name: "A field that may be empty is filled and emptied",
    async run() {
      const [founded] = (await run("rollSettlement", { size: "town" })).events;
      const actor = founded?.type === "settlementFounded" ? actorFor(founded.settlement) : undefined;
      expect(actor?.is("settlement"), "a settlement");
      for (const hex of [null, { q: 1, r: 2 }, null]) {
        await actor.update({ system: { hex } });
        expect(storedAt(actor, "system.hex.r") === hex?.r, `its hex to be ${JSON.stringify(hex)}`);
      }
    },
  },
  {
    name: "A new character's tokens are linked",
    run: async () => expect((await aCharacter()).prototypeToken.actorLink, "a linked token"),
  },
];
