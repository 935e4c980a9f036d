//! The bound on work. It counts steps, not time, so that every device gives the same answer.

use super::SolveError;

/// A step is about one multiplication and addition.
#[derive(Clone, Copy, Debug)]
pub struct Steps(u64);

impl Steps {
    /// For one answer about a position: under a second on a desktop.
    pub const PER_ANSWER: Self = Self(200_000_000);

    pub const fn new(steps: u64) -> Self {
        Self(steps)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        self.0 = self.0.saturating_sub(steps as u64);
        if self.is_spent() {
            return Err(SolveError::TooComplex);
        }
        Ok(())
    }

    /// Lowers the steps that are left to `most`, if there are more.
    pub fn limit(&mut self, most: Self) {
        self.0 = self.0.min(most.0);
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}
