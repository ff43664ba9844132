import { lazy } from '../kit/lazy';

export const LazyShop = lazy('Shop', () => import('./Shop'));
