import type { Modifier } from '../../effects/modifiers';
import type { Triggers } from '../../effects/triggers';

/** Every stat of a run that an effect can modify. */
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
  /** How long the multiplier takes to fall by one. */
  readonly fadeSeconds: number;
  /** What a strike destroys besides shamblers. It only removes hazards, so tracks stay fair. */
  readonly fells: 'nothing' | 'zombies' | 'obstacles' | 'low' | 'high' | 'everything';
  /** How far ahead, in metres, a strike destroys them. */
  readonly fellReach: number;
  /** A strike drags in the gems and caches of every lane. */
  readonly hooks: boolean;
  /** What would end the run is only a fall, after which the hero runs on. */
  readonly survives: boolean;
  /** What a strike smashes builds the multiplier, as a zombie does. */
  readonly smashesAreFeats: boolean;
  /** The hero can jump once more in the air. */
  readonly jumpsTwice: boolean;
  /** The gems in a cache. */
  readonly cacheGems: number;
  /** Multiplies the points for a feat. */
  readonly featValue: number;
}

export interface PowerUpStats {
  /**
   * 0 means until the segment ends. The road is clear there, so it never runs out in front of a
   * hazard.
   */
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

/** What a trigger may do to the run. It is passed in, so that content need not import the rules. */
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
