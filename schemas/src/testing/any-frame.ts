import fc from 'fast-check';
import { encodeFrame, encodeJsonFrame, Kind, setChannel } from '../terminal/frames';

const extent = fc.oneof(fc.nat(60), fc.nat(65_535));
const size = { cols: extent, rows: extent };
const offset = fc.oneof(fc.nat(40), fc.double());
const data = fc.uint8Array({ minLength: 1, maxLength: 12 });
const stream = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields }).map(encodeFrame);
const json = (kind, value) => value.map((each) => encodeJsonFrame(kind, each));

const request = fc.record(
  {
    sessionId: fc.constant('s'),
    size: fc.record(size),
    resume: fc.record({ offset, cols: fc.constant(40), rows: fc.constant(10) }),
    readOnly: fc.boolean(),
  },
  { requiredKeys: ['sessionId'] },
);
const close = json(
  Kind.close,
  fc.oneof(fc.jsonValue(), fc.record({ code: fc.string(), message: fc.string() })),
);

const WELL_FORMED = {
  viewer: fc.oneof(
    { weight: 3, arbitrary: json(Kind.open, request) },
    json(Kind.open, fc.jsonValue()),
    close,
    stream(Kind.ack, { bytes: fc.nat(2 ** 32 - 1) }),
    stream(Kind.input, { data }),
    stream(Kind.size, { ...size, claim: fc.boolean() }),
    stream(Kind.history, {}),
  ),
  host: fc.oneof(
    stream(Kind.screen, { offset, ...size, hasMoreHistory: fc.boolean(), data }),
    stream(Kind.output, { offset, data }),
    stream(Kind.resized, size),
    close,
  ),
};

const DAMAGE = [
  (frame, at) => frame.subarray(0, at % frame.length),
  (frame, at, byte) => frame.with(at % frame.length, byte),
  (frame, _at, byte) => Uint8Array.of(...frame, byte),
];

/** What that side could put on one of the first channels: any values in any field, and sometimes damaged bytes. */
export const anyFrame = (sender) =>
  fc
    .tuple(WELL_FORMED[sender], fc.constantFrom(1, 1, 2), fc.noBias(fc.nat(11)), fc.nat(), fc.nat(255))
    .map(([frame, channel, damage, at, byte]) => {
      setChannel(frame, channel);
      return DAMAGE[damage]?.(frame, at, byte) ?? frame;
    });
