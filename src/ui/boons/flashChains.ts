import { distanceBetween, type Point } from '../../systems/core/point';
import type { Boon } from '../../systems/tactics/content/effects/boons';

/** The boons that have lately acted about one place. */
export interface Chain {
  readonly id: number;
  /** None for a boon that acts on the whole battle, which shows in the middle. */
  readonly at: Point | undefined;
  /** In the order that each first acted. */
  readonly links: readonly { readonly boon: Boon; readonly times: number }[];
  readonly latest: Boon;
  /** The one to name: a boon is named the first time that it acts in a night, and after that its icon is enough. */
  readonly news: Boon | undefined;
}

/** In cells. Chains any nearer would overlap on a phone. */
const JOINING_REACH = 2.5;
const MOST_CHAINS = 3;
const MOST_LINKS = 5;

function isNear(a: Point | undefined, b: Point | undefined, reaches: number): boolean {
  return a && b ? distanceBetween(a, b) <= JOINING_REACH * reaches : a === b;
}

/** Adds a boon that has acted to the chain beside it, or begins another. The oldest give way. */
export function withFlash(
  chains: readonly Chain[],
  boon: Boon,
  at: Point | undefined,
  isNews: boolean,
): Chain[] {
  // One that acts on every hero at once would otherwise print its name over itself.
  const near = chains.find((chain) => isNear(chain.at, at, chain.latest === boon ? 2 : 1));
  const news = isNews ? boon : near?.news;
  if (!near) {
    const id = (chains.at(-1)?.id ?? 0) + 1;
    return [...chains, { id, at, links: [{ boon, times: 1 }], latest: boon, news }].slice(
      -MOST_CHAINS,
    );
  }
  const links = near.links.some((link) => link.boon === boon)
    ? near.links.map((link) => (link.boon === boon ? { boon, times: link.times + 1 } : link))
    : [...near.links, { boon, times: 1 }].slice(-MOST_LINKS);
  return chains.map((chain) => (chain === near ? { ...near, links, latest: boon, news } : chain));
}
