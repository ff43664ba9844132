export const runner = {
  best: (metres: number): string => `Best ${Math.floor(metres)} m`,
} as const;
