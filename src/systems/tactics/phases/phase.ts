export type BattlePhase = 'day' | 'night' | 'won' | 'lost';
