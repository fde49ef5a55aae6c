// With `node --import clock.mjs?now=MS`, a program's clock runs on from that time.
const realNow = Date.now;
const shift = Number(new URL(import.meta.url).searchParams.get('now')) - realNow();

Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (real, args, derived) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], derived),
});
