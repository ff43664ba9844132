import { canyon } from './canyon';
import { day } from './day';
import { frost } from './frost';
import { meadow } from './meadow';
import { night } from './night';
import { defeat, victory } from './stings';
import { title } from './title';

export const TUNES = { title, meadow, canyon, frost, day, night, victory, defeat };

export type TuneName = keyof typeof TUNES;
