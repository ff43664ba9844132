import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { RESOURCES, type Goods } from '../../systems/tactics/content/resources';
import { Icon } from '../kit/Icon';
import './Stats.css';

export interface Stat {
  readonly icon: IconName;
  readonly label: string;
  readonly value: string | number;
  /** There is not enough of it. */
  readonly short?: boolean;
}

export function statsOfGoods(goods: Readonly<Goods>, stock?: Readonly<Goods>): Stat[] {
  return RESOURCES.filter((resource) => goods[resource] > 0).map((resource) => ({
    icon: resource,
    label: TEXT.tactics[resource],
    value: goods[resource],
    short: stock && stock[resource] < goods[resource],
  }));
}

/** A row of small pictures, each with its number. */
export function Stats({ stats }: { stats: readonly Stat[] }): JSX.Element {
  return (
    <span class="stats">
      {stats.map(({ icon, label, value, short }) => (
        <span key={label} class={short ? 'short' : undefined}>
          <Icon name={icon} label={label} />
          <bdi>{value}</bdi>
        </span>
      ))}
    </span>
  );
}
