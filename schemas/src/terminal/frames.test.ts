import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits';
import { anyFrame } from '../testing/any-frame';
import { ChannelMux } from './channels';
import { decodeFrame, decodeJsonFrame, encodeFrame, Kind, readHeader, setChannel } from './frames';
import { parseOpenRequest } from './open-request';
import { TerminalViewer } from './viewer';

const size = {
  cols: fc.integer({ min: LIMITS.minCols, max: LIMITS.maxCols }),
  rows: fc.integer({ min: LIMITS.minRows, max: LIMITS.maxRows }),
};
const data = fc.uint8Array({ minLength: 1 });
const of = (sender, kind, fields) =>
  fc.tuple(fc.constant(sender), fc.record({ kind: fc.constant(kind), ...fields }));
const frames = fc.oneof(
  of('host', Kind.screen, { offset: fc.maxSafeNat(), ...size, hasMoreHistory: fc.boolean(), data }),
  of('host', Kind.output, { offset: fc.maxSafeNat(), data }),
  of('host', Kind.resized, size),
  of('viewer', Kind.ack, { bytes: fc.nat() }),
  of('viewer', Kind.input, { data }),
  of('viewer', Kind.size, { ...size, claim: fc.boolean() }),
  of('viewer', Kind.history, {}),
);

test('a frame survives renumbering, and is refused from the wrong side', () => {
  fc.assert(
    fc.property(frames, fc.nat(), ([sender, value], channel) => {
      // A socket hands over a view into a larger buffer.
      const frame = Uint8Array.of(9, 9, ...encodeFrame(value)).subarray(2);
      setChannel(frame, channel);
      expect(readHeader(frame, sender)).toEqual({ kind: value.kind, channel });
      expect(decodeFrame(frame)).toEqual(value);
      expect(() => readHeader(frame, sender === 'host' ? 'viewer' : 'host')).toThrow('not valid');
    }),
  );
});

test('whatever passes the header check can be decoded', () => {
  let passed = 0;
  const bytes = fc.tuple(fc.integer({ min: 3, max: 10 }), fc.uint8Array({ maxLength: 20, size: 'max' }));
  fc.assert(
    fc.property(bytes, fc.constantFrom('viewer', 'host'), ([kind, rest], sender) => {
      const frame = Uint8Array.of(kind, ...rest);
      try {
        readHeader(frame, sender);
      } catch (error) {
        return error.code === 'FRAME_INVALID';
      }
      passed++;
      return decodeFrame(frame).kind === kind;
    }),
    { numRuns: 2000 },
  );
  expect(passed).toBeGreaterThan(100);
});

test('whatever a host sends, a viewer draws it or refuses it, and can still ask to go on', () => {
  let drawn = 0;
  fc.assert(
    fc.property(fc.array(anyFrame('host'), { maxLength: 12 }), (frames) => {
      const send = (frame) => frame[0] === Kind.open && parseOpenRequest(decodeJsonFrame(frame));
      const connection = () => new ChannelMux({ send, unsentBytes: () => 0 });
      let channels = connection();
      const draw = () => drawn++;
      const display = { paint: draw, write: draw, resize() {}, setState() {} };
      const viewer = new TerminalViewer({ target: { sessionId: 's' }, channels: () => channels, display });
      for (const frame of frames) {
        try {
          channels.receive(frame);
        } catch (error) {
          expect(error.code).toBe('FRAME_INVALID');
        }
      }
      channels.end({ code: 'CONNECTION_LOST', message: 'Cut.' });
      channels = connection();
      viewer.connect();
      viewer.dispose();
    }),
    { numRuns: Number(process.env.DROVER_TEST_FUZZ_RUNS ?? 1000) },
  );
  expect(drawn).toBeGreaterThan(100);
});

test('empty and oversized frames are refused', () => {
  const oversized = encodeFrame({ kind: Kind.input, data: new Uint8Array(LIMITS.inputFrameBytes + 1) });
  for (const frame of [new Uint8Array(), oversized])
    expect(() => readHeader(frame, 'viewer')).toThrow('not valid');
});

test('an absurd size is brought within the limits', () => {
  const frame = encodeFrame({ kind: Kind.size, cols: 65_535, rows: 0, claim: false });
  expect(decodeFrame(frame)).toMatchObject({ cols: LIMITS.maxCols, rows: LIMITS.minRows });
});
