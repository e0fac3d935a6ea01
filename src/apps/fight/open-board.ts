export async function openBoard(): Promise<void> {
  const { showBoard } = await import("./board/board.ts");
  await showBoard();
}
