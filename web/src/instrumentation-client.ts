// Next runs this before the app. zod would otherwise try `eval`, which the Content-Security-Policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
