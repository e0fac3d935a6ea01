import type { ChronicleWindow } from "./window.ts";

let shown: ChronicleWindow | undefined;

export async function openChronicle(): Promise<void> {
  const { ChronicleWindow } = await import("./window.ts");
  await (shown ??= new ChronicleWindow()).render({ force: true });
}
