import type { Modifier } from '../../effects/modifiers';
import type { Triggers } from '../../effects/triggers';

/** Every figure of a run that an effect can modify. */
export interface RunStats {
  /** Multiplies the road's speed. */
  readonly speedFactor: number;
  /** The hero goes through hazards and over gaps. */
  readonly smashes: boolean;
  readonly flies: boolean;
  readonly drawsGems: boolean;
  readonly drawsCargo: boolean;
  /** What each gem counts for. */
  readonly gemValue: number;
  /** In which the multiplier fades by a step. */
  readonly fadeSeconds: number;
  /** What a strike fells besides what the sword does. It only clears the road, so tracks stay fair. */
  readonly fells: 'nothing' | 'zombies' | 'obstacles';
  /** Metres ahead at which it fells them. */
  readonly fellReach: number;
}

export interface PowerUpStats {
  /** At 0 it lasts to the end of its segment: the road is clear there, so nobody is dropped into a trap. */
  readonly seconds: number;
}

interface RunSubjects {
  run: { kind: 'run'; stats: RunStats };
  powerUp: { kind: string; stats: PowerUpStats };
}

export interface RunMoments {
  setOff: { readonly canSkipAhead: boolean };
  /** The hero is about to stumble, crash or fall, unless a trigger absorbs it. */
  mishap: { isAbsorbed: boolean };
}

/** What a trigger may do. Content goes through this, so it imports no rules. */
export interface RunRules {
  end(effect: string): void;
  grant(effect: string, seconds: number): void;
  /** Grants an effect for as long as it takes to run this many segments with it. */
  giveHeadStart(effect: string, segments: number): void;
}

/** An upgrade, a runner's perk, a power-up or a status. */
export interface RunEffect {
  readonly modifiers?: readonly Modifier<RunSubjects>[];
  readonly triggers?: Triggers<RunMoments, RunRules>;
}
