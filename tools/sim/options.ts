import { seedsFrom } from './seeds';

export function oneOf<Name extends string>(
  option: string,
  text: string,
  names: readonly Name[],
): Name {
  const name = names.find((known) => known === text);
  if (!name) throw new Error(`--${option} takes ${names.join(', ')}, not "${text}".`);
  return name;
}

export function seedsOption(from: string, count: string): string[] {
  if (from === '') throw new Error('--from takes a seed, which is any text but none.');
  if (!/^[1-9]\d{0,3}$/.test(count))
    throw new Error(`--seeds takes a whole number from 1 to 9999, not "${count}".`);
  return seedsFrom(from, Number(count));
}
