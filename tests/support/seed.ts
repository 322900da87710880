import fc from 'fast-check';

// A fixed seed keeps CI repeatable; set EDDA_TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.EDDA_TEST_SEED ?? 20270102) });
