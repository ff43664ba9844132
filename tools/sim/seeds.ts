/** A number counts up. Any other seed is followed by itself with -1, -2 and so on. */
export function seedsFrom(from: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    if (/^\d{1,15}$/.test(from)) return String(Number(from) + index);
    return index === 0 ? from : `${from}-${index}`;
  });
}
