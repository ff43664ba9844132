interface ArmourDef {
  /** Percentages of the hero's own figures, which are those in mail. */
  readonly weightPercent: number;
  readonly healthPercent: number;
}

export const ARMOURS = {
  tunic: { weightPercent: 50, healthPercent: 75 },
  mail: { weightPercent: 100, healthPercent: 100 },
  plate: { weightPercent: 200, healthPercent: 150 },
} as const satisfies Record<string, ArmourDef>;

export type Armour = keyof typeof ARMOURS;

/** Each is also an action of the same name, which says what it does. */
export const THROWABLE_POUNDS = { firepot: 15, frostFlask: 12, tonic: 8 } as const;

export type Throwable = keyof typeof THROWABLE_POUNDS;
