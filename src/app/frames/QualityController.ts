import { sumOf } from '../../systems/core/lists';

/** Frames are judged a spell at a time, which is at least this long. */
const SPELL = { ms: 750, frames: 6 };
/** The share of a spell's longest frames that is put down to hitches, which no resolution mends. */
const HITCH_SHARE = 0.1;
/** Under 50 frames a second. */
const LONG_FRAME_MS = 20;
const SLOW_SPELLS_TO_DESCEND = 2;
/** Frames must be this far within the budget before a climb is tried. */
const HEADROOM = 0.92;
/** A level has to be this much quicker than a better one to be worth its looks. */
const WORTHWHILE = 1.15;
/** Smooth time before a climb. Each climb that fails multiplies it. */
const PATIENCE = { firstMs: 10_000, growth: 4 };

interface Trial {
  readonly level: number;
  readonly frameMs: number;
}

/** Chooses a level of graphics, from 0 (the best) down, by how long frames take. */
export class QualityController {
  level = 0;
  private frames: number[] = [];
  private spellMs = 0;
  /** It rises to what the device can do, where stepping down has been seen to gain no more. */
  private budgetMs = LONG_FRAME_MS;
  private slowSpells = 0;
  private smoothMs = 0;
  private patienceMs = PATIENCE.firstMs;
  /** The levels that the descent under way has found too slow. */
  private descent: Trial[] = [];
  private isClimbUnproven = false;

  constructor(private readonly lowest: number) {}

  /** Takes the time from one frame to the next. */
  record(frameMs: number): void {
    this.frames.push(frameMs);
    this.spellMs += frameMs;
    if (this.spellMs < SPELL.ms || this.frames.length < SPELL.frames) return;
    const usual = this.frames
      .sort((a, b) => a - b)
      .slice(0, -Math.ceil(this.frames.length * HITCH_SHARE));
    const usualMs = sumOf(usual, (ms) => ms) / usual.length;
    if (usualMs > this.budgetMs) this.onSlowSpell(usualMs);
    else this.onGoodSpell(usualMs);
    this.frames = [];
    this.spellMs = 0;
  }

  private onSlowSpell(frameMs: number): void {
    this.smoothMs = 0;
    if (++this.slowSpells < SLOW_SPELLS_TO_DESCEND) return;
    if (this.isClimbUnproven) this.patienceMs *= PATIENCE.growth;
    this.isClimbUnproven = false;
    this.descent.push({ level: this.level, frameMs });
    // Frames last whole refreshes, so one step may gain nothing where two would.
    if (this.level < this.lowest) this.level++;
    else this.settleForLess();
  }

  /** No level was quick enough, as on a display held to 30 Hz: takes the best that is no slower. */
  private settleForLess(): void {
    this.budgetMs = Math.min(...this.descent.map(({ frameMs }) => frameMs)) * WORTHWHILE;
    this.level = this.descent.find(({ frameMs }) => frameMs <= this.budgetMs)?.level ?? this.level;
    this.descent = [];
    this.slowSpells = 0;
  }

  private onGoodSpell(frameMs: number): void {
    this.descent = [];
    this.slowSpells = 0;
    if (frameMs * WORTHWHILE * WORTHWHILE < this.budgetMs)
      this.budgetMs = Math.max(LONG_FRAME_MS, frameMs * WORTHWHILE);
    this.smoothMs = frameMs <= this.budgetMs * HEADROOM ? this.smoothMs + this.spellMs : 0;
    if (this.smoothMs < this.patienceMs) return;
    if (this.isClimbUnproven) this.patienceMs = PATIENCE.firstMs;
    this.smoothMs = 0;
    this.isClimbUnproven = this.level > 0;
    if (this.level > 0) this.level--;
  }
}
