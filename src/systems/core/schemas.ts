import * as v from 'valibot';

/** Text that holds JSON, read as whatever it holds. */
export const JsonText = v.pipe(v.string(), v.parseJson());

export function wholeBetween(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
