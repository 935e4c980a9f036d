//! The bound on work. It counts steps, not time, so that every device gives the same answer.

use super::SolveError;

/// A step is about one multiplication and addition.
#[derive(Clone, Copy, Debug)]
pub struct Steps {
    spent: u64,
    most: u64,
}

impl Steps {
    /// For one answer about a position: under a second on a desktop.
    pub const PER_ANSWER: Self = Self::new(200_000_000);

    pub const fn new(most: u64) -> Self {
        Self { spent: 0, most }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.is_spent() {
            return Err(SolveError::TooComplex);
        }
        Ok(())
    }

    /// Lowers the steps that are left to `left`, if there are more.
    pub fn limit(&mut self, left: u64) {
        self.most = self.most.min(self.spent + left);
    }

    pub fn spent(self) -> u64 {
        self.spent
    }

    pub fn is_spent(self) -> bool {
        self.spent >= self.most
    }
}
