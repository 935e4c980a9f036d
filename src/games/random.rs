//! The one random generator.

use rand::SeedableRng;

/// Named outright, because `StdRng` and `SmallRng` differ between versions and platforms.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The same seed gives the same numbers natively and in the browser.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
