export async function openChronicle(): Promise<void> {
  await (await import("./window.ts")).chronicleWindow.render({ force: true });
}
