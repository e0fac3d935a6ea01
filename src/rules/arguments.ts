import * as v from "valibot";

/** Checks what a macro or module passed in. The error names the argument at fault. */
export function checked<Schema extends v.GenericSchema>(
  caller: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new TypeError(`${caller}: bad ${v.getDotPath(issue) ?? "argument"}. ${issue.message}.`);
}

export function wholeNumber(min: number, max: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const flag = v.optional(v.boolean(), false);
