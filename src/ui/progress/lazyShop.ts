import { lazy } from '../kit/lazy';

export const Shop = lazy('Shop', () => import('./Shop'));
