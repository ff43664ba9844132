// Written by `npm run art`. Change the definitions in tools/art instead.
export const PICTURES = {
  dawn: 'assets/pictures/dawn.402e3f18.webp',
  favicon: 'assets/pictures/favicon.acdc1e9b.webp',
  fort: 'assets/pictures/fort.10fe24b7.webp',
  'hazard-stakes': 'assets/pictures/hazard-stakes.8b36c8d1.webp',
  'hazard-tollBar': 'assets/pictures/hazard-tollBar.9d3c0ffd.webp',
  'hazard-pillar': 'assets/pictures/hazard-pillar.c991c5ac.webp',
  'hazard-log': 'assets/pictures/hazard-log.e61fb538.webp',
  'hazard-cart': 'assets/pictures/hazard-cart.ea2456d5.webp',
  'hazard-thorns': 'assets/pictures/hazard-thorns.6078e1cc.webp',
  'hazard-mineBeam': 'assets/pictures/hazard-mineBeam.dcb85914.webp',
  'hazard-spire': 'assets/pictures/hazard-spire.8b85abd6.webp',
  'hazard-geyser': 'assets/pictures/hazard-geyser.77d836f5.webp',
  'hazard-rockfall': 'assets/pictures/hazard-rockfall.92524649.webp',
  'hazard-iceSpikes': 'assets/pictures/hazard-iceSpikes.52fd9dbb.webp',
  'hazard-iceGate': 'assets/pictures/hazard-iceGate.0dd4cb72.webp',
  'hazard-iceBlock': 'assets/pictures/hazard-iceBlock.905105fa.webp',
  'hazard-snowball': 'assets/pictures/hazard-snowball.2ab2bf8e.webp',
  'hazard-pendulum': 'assets/pictures/hazard-pendulum.b36bbda8.webp',
  'hazard-shambler': 'assets/pictures/hazard-shambler.e27f7334.webp',
  'hazard-shieldbearer': 'assets/pictures/hazard-shieldbearer.33704b89.webp',
  'hazard-crawler': 'assets/pictures/hazard-crawler.b4ade975.webp',
  'land-meadow': 'assets/pictures/land-meadow.879b0aee.webp',
  'land-canyon': 'assets/pictures/land-canyon.84ef2139.webp',
  'land-frost': 'assets/pictures/land-frost.e14db0a5.webp',
  run: 'assets/pictures/run.69ab1ad0.webp',
} as const;

/** Where buttons go on a picture, in percent of its width and height. */
export const PICTURE_STOPS = {
  'land-meadow': [
    [23, 63],
    [52, 70],
    [79, 52],
  ],
  'land-canyon': [
    [23, 66],
    [52, 73],
    [79, 54],
  ],
  'land-frost': [
    [23, 66],
    [52, 73],
    [79, 55],
  ],
} as const;
