//! Numbers of mine layouts. They are only added and multiplied and never underflow, so a weight
//! is zero exactly where no layout exists: that is what makes "safe" and "mine" proofs.

use std::ops::{Add, Mul};

pub trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;

    /// For a positive `factor` of ordinary size.
    fn of(factor: f64) -> Self;
    fn is_zero(self) -> bool;
    fn widen(self) -> Wide;

    /// `self` divided by `whole`, which is not zero.
    fn share_of(self, whole: Self) -> f64;
}

/// Up to this many unknown cells, no count of layouts can overflow an `f64`.
pub const MAX_PLAIN_CELLS: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn of(factor: f64) -> Self {
        factor
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn widen(self) -> Wide {
        let mut wide = Wide::of(1.0);
        wide.digits = self;
        while wide.digits >= BASE {
            wide = wide.carried();
        }
        if self == 0.0 { Wide::ZERO } else { wide }
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// 2 to the power of 256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times [`BASE`] to the power of `scale`, with `digits` zero or from 1 to `BASE`.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    fn carried(self) -> Self {
        if self.digits < BASE {
            return self;
        }
        Self {
            digits: self.digits / BASE,
            scale: self.scale + 1,
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        let digits = match large.scale - small.scale {
            0 => large.digits + small.digits,
            1 => large.digits + small.digits / BASE,
            _ => large.digits,
        };
        Self { digits, ..large }.carried()
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 {
            return Self::ZERO;
        }
        let scale = self.scale + other.scale;
        Self { digits, scale }.carried()
    }
}

impl Weight for Wide {
    const ZERO: Self = Self {
        digits: 0.0,
        scale: i32::MIN / 4,
    };

    fn of(factor: f64) -> Self {
        let (digits, scale) = if factor < 1.0 {
            (factor * BASE, -1)
        } else {
            (factor, 0)
        };
        Self { digits, scale }
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn widen(self) -> Wide {
        self
    }

    fn share_of(self, whole: Self) -> f64 {
        let gap = (self.scale - whole.scale).clamp(-6, 6);
        let factor = if gap < 0 { 1.0 / BASE } else { BASE };
        (0..gap.abs()).fold(self.digits / whole.digits, |share, _| share * factor)
    }
}
