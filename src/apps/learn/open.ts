export async function openWelcome(): Promise<void> {
  await (await import("./welcome.ts")).showWelcomeWindow();
}
