import { expect, test } from 'vitest';
import { fromLinkText, toLinkText } from '../../../src/systems/core/linkText';

test('bytes are written as base64url, however many there are', () => {
  const bytes = Uint8Array.from({ length: 300_001 }, (_, index) => index * 7);
  const text = toLinkText(bytes);
  expect(text).toBe(Buffer.from(bytes).toString('base64url'));
  expect(Buffer.from(fromLinkText(text)).equals(bytes)).toBe(true);
});
