import type { SaveTrouble } from './Profile';

/** What an address got wrong, or could not give. */
export type AddressTrouble =
  | 'unknownMap'
  | 'unknownOwnMap'
  | 'unknownRoad'
  | 'unknownDifficulty'
  | 'unknownSize'
  | 'unknownRegion'
  | 'unknownVersion'
  | 'battleDamaged'
  | 'expeditionDamaged'
  | 'expeditionElsewhere'
  | 'mapLinkBroken';

/** News from outside the game, which stays on the screen until it is closed. */
export type Notice = AddressTrouble | SaveTrouble | 'padLost' | 'languageMissing';
