import type { GamePage } from '../drive/GamePage';

/** Plays through some part of the game, calling `shoot` wherever there is something to see. */
export type Tour = (game: GamePage, shoot: (name: string) => Promise<void>) => Promise<void>;
