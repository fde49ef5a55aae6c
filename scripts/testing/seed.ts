import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.DROVER_TEST_SEED ?? 20_26) });
