/** A `class` attribute from names that always apply, and names that apply where their value is true. */
export function classes(always: string, sometimes: Record<string, unknown>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}
