/** Something that the person can put right, so it is shown as a sentence and not as a stack. */
export class Problem extends Error {}

/** Runs a program, turning a Problem or a complaint from the operating system into a message and a failed exit. */
export async function reportingProblems(program: () => Promise<void> | void): Promise<void> {
  try {
    await program();
  } catch (error) {
    if (!(error instanceof Problem || (error instanceof Error && "code" in error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
