/** How a test runner's run went. It can fail with no failed test, as when it cannot start. */
export interface Outcome {
  ok: boolean;
  passed: number;
  failed: number;
}
