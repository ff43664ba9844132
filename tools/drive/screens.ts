import type { BrowserContextOptions } from '@playwright/test';

const PHONE = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  upright: { viewport: { width: 390, height: 844 }, ...PHONE },
  sideways: { viewport: { width: 844, height: 390 }, ...PHONE },
  smallUpright: { viewport: { width: 360, height: 640 }, ...PHONE },
  smallSideways: { viewport: { width: 640, height: 360 }, ...PHONE },
  tablet: { viewport: { width: 820, height: 1180 }, ...PHONE, deviceScaleFactor: 1 },
  large: { viewport: { width: 1920, height: 1080 } },
  /** A small phone, which `npm run shots` also takes through every other shape at each shot. */
  everyShape: { viewport: { width: 360, height: 640 }, ...PHONE, deviceScaleFactor: 1 },
  /** The same phone, which it takes through every language, both ways up. */
  everyLanguage: { viewport: { width: 360, height: 640 }, ...PHONE, deviceScaleFactor: 1 },
} satisfies Record<string, BrowserContextOptions>;

export type ScreenName = keyof typeof SCREENS;
