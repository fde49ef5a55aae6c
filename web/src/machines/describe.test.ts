import { expect, test } from 'vitest';
import { namesLoopback } from './describe';

test.each([
  ['http://localhost:7000', true],
  ['http://127.0.0.1', true],
  ["'http://[::1]:7000'", true],
  ['http://relay.localhost/', true],
  ['https://localhost.example.com', false],
  ['http://192.168.1.127:7000', false],
])('%s is a loopback address: %s', (url, expected) => {
  expect(namesLoopback(`drover connect ${url} --token abc`)).toBe(expected);
});
