import * as v from 'valibot';

/** A stored number of things. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A stored figure that need not be whole, such as a distance. */
export const Quantity = v.pipe(v.number(), v.finite(), v.minValue(0));
