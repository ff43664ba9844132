import { times } from '../../kit/part';
import { disc, type Brush } from '../brushes';
import { flood, SIDE, stone, stroke } from './ground';

// The top and the wall of each region's high road. Any two squares of one join end to end.

/** Canvas, stretched over hoops. */
export const wagonRoof: Brush = (context) => {
  flood(context, '#8d5535');
  const cloth = ['#1f7fb8', '#e6d8bd', '#3fb0ee', '#fffaf0', '#3aa4e2', '#dccdb4', '#1a6ca4'];
  cloth.forEach((colour, stripe) => {
    context.fillStyle = colour;
    context.fillRect(4.5 + stripe * 13, 0, 13.2, SIDE);
  });
  stroke(context, '#2a214030', 9, 'M6 96q44-14 88 0');
  stroke(context, '#a5623a', 4, 'M5 90q45-14 90 0');
};

export const wagonSide: Brush = (context) => {
  flood(context, '#4f3140');
  context.fillStyle = '#fff1d4';
  context.fillRect(0, 0, SIDE, 30);
  context.fillStyle = '#3aa4e2';
  times(3, (stripe) => context.fillRect(8 + stripe * 34, 0, 16, 30));
  times(3, (plank) => stone(context, '#cf8f4e', [0, 31 + plank * 14, SIDE, 14], 2));
  for (const [colour, radius] of [
    ['#2a2140', 25],
    ['#8d5535', 21],
    ['#f7d596', 15],
    ['#6f7896', 5],
  ] as const) {
    context.fillStyle = colour;
    disc(context, 50, 75, radius);
  }
};

export const aqueductChannel: Brush = (context) => {
  flood(context, '#35bfe0');
  context.fillStyle = '#1f93c4';
  context.fillRect(18, 0, 9, SIDE);
  stroke(context, '#d8f8ff', 2.4, 'M36 18q8-6 16 0M52 52q9-6 18 0M32 82q7-5 14 0');
  for (const x of [0, 81])
    times(2, (block) => stone(context, '#f8e0b4', [x, block * 50, 19, 50], 3));
};

export const aqueductArch: Brush = (context) => {
  flood(context, '#b98a62');
  times(5, (course) =>
    times(3, (block) =>
      stone(context, '#f0cf9c', [block * 50 - (course % 2) * 25, course * 20, 49, 20], 2),
    ),
  );
  context.fillStyle = '#4a2c48';
  context.fill(new Path2D('M22 100V62a28 28 0 0 1 56 0V100z'));
};

export const rampartWalk: Brush = (context) => {
  flood(context, '#4c4878');
  times(2, (course) =>
    times(2, (slab) =>
      stone(
        context,
        course === slab ? '#8d8fc4' : '#9a9ed0',
        [18 + slab * 32, course * 50 + 1, 31, 48],
        4,
      ),
    ),
  );
  for (const x of [0, 81]) stone(context, '#f6fbff', [x, 8, 19, 56], 4);
};

export const rampartWall: Brush = (context) => {
  flood(context, '#4c4878');
  times(5, (course) =>
    times(3, (block) =>
      stone(context, '#9a9ed0', [block * 50 - (course % 2) * 25, course * 20, 49, 20], 2),
    ),
  );
  stroke(context, '#2a2140', 8, 'M50 34v26');
};
