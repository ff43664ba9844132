import type { JSX } from 'preact';
import type { IconSheet } from '../../platform/art/atlasFormat';
import { ICON_SHEETS, type IconName } from '../../platform/art/generated/icons';
import './pictures.css';

const SHEETS: readonly [IconSheet, ...IconSheet[]] = ICON_SHEETS;

/** A picture from a baked icon sheet. Without a label, it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  const { file, columns, rows, names } =
    SHEETS.find((sheet) => sheet.names.includes(name)) ?? SHEETS[0];
  const index = names.indexOf(name);
  const percentAlong = (cell: number, cells: number): string =>
    `${(100 * cell) / Math.max(1, cells - 1)}%`;
  const style = {
    backgroundImage: `url(${file})`,
    backgroundSize: `${columns * 100}% ${rows * 100}%`,
    backgroundPositionX: percentAlong(index % columns, columns),
    backgroundPositionY: percentAlong(Math.floor(index / columns), rows),
  };
  return label ? (
    <span class="icon" style={style} role="img" aria-label={label} />
  ) : (
    <span class="icon" style={style} aria-hidden="true" />
  );
}
