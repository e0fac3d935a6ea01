import { beginStory, openBook, setLiving } from "../../story/month.ts";
import { button } from "../../support/button.ts";
import { must, ORIEL } from "../../support/party.ts";
import { expect, type Tab } from "../../support/table.ts";
import { act, close, LONG, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  const { oriel: who } = await beginStory(gm, `Is ${LONG} asleep?`);
  await setLiving(gm, true);
  const sheet = await gm.openSheet(ORIEL);
  await button(sheet, "Ambition").click();
  await look("ambitions", sheet);
  await button(sheet, "Take: A house and no debt").click();
  await sheet.getByRole("button", { name: "Pay for: A plot" }).click();
  await expect(sheet.locator(".cs-ambition-steps > .is-done")).toHaveCount(2);
  await look("ambition", sheet);
  await act(sheet, "toggleMode");
  await expect(button(sheet, "Add step")).toBeVisible();
  await look("ambition editing", sheet);
  await close(sheet);

  await must(gm, "chooseVocation", { who, slug: "beggar" });
  for (const step of ["settlements", "walls", "windows"])
    await must(gm, "tickAmbitionStep", { who, step, done: true });
  await must(gm, "retireCharacter", { who });
  const book = await openBook(gm);
  await look("book", book);
  await button(book, "Edit").click();
  await expect(button(book, "Done")).toBeVisible();
  await once(look, "book editing", book);
  await setLiving(gm, false);
}
