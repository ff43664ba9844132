import fc from 'fast-check';

// One seed, so that a property that fails here fails everywhere.
fc.configureGlobal({ seed: 20261225 });
