export async function openBoard(): Promise<void> {
  await (await import("./board/window.ts")).boardWindow.render({ force: true });
}
