/** Each is shown once, the first time that it matters. */
export const tipText = {
  cost: 'Ending the turn now would cost this. Try to empty it',
  named: (name: string, line: string): string =>
    `${name}: ${line.charAt(0).toLowerCase()}${line.slice(1)}`,
  elite: (badge: string): string => `${badge} elite`,
  aim: (name: string): string => `Aim ${name} here`,
  lift: (name: string): string => `Lift the ${name.toLowerCase()}: its weight will slow you`,
  find: 'A find! There is time to fetch one of two',
} as const;
