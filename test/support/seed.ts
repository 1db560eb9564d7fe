import fc from 'fast-check';

// Property tests repeat exactly. Set RIPOSTE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.RIPOSTE_SEED ?? 1) });
