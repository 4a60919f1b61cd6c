//! The few numbers by which a search compares positions.

use super::agenda::Class;

/// In each, less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    /// Steps of the plan still to do, plus a constant; without a plan, crates on the floor.
    Unpacked,
    /// Separate parts of the free floor.
    Regions,
    /// Blocked ways round, as a change from the position before, plus a constant.
    Loops,
    /// Crates where they should not stay.
    Strays,
    /// Crates that cut others off from targets.
    Hotspots,
    /// How far the crates are from where the search would have them.
    Distance,
}

const COUNT: usize = 6;
/// The bits that each feature gets in a rank. Greater values count as equal.
const BITS: [u32; COUNT] = [16, 6, 3, 7, 6, 20];
/// The lowest bits of a rank, which break ties.
const NOISE_BITS: u32 = 6;

/// A value for each [`Feature`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Features([u32; COUNT]);

impl Features {
    /// The constant in [`Feature::Unpacked`].
    pub const NOTHING_PACKED: u32 = (1 << BITS[Feature::Unpacked as usize]) - 1;
    /// The constant in [`Feature::Loops`].
    pub const SAME_LOOPS: u32 = 4;
}

impl std::ops::Index<Feature> for Features {
    type Output = u32;

    #[inline]
    fn index(&self, feature: Feature) -> &u32 {
        &self.0[feature as usize]
    }
}

impl std::ops::IndexMut<Feature> for Features {
    #[inline]
    fn index_mut(&mut self, feature: Feature) -> &mut u32 {
        &mut self.0[feature as usize]
    }
}

/// How good a position looks; less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub rank: u64,
    pub class: Class,
}

/// Turns features into one number that sorts as they do in some order.
#[derive(Debug, Clone, Copy)]
pub struct Ranking {
    weights: [u64; COUNT],
    class_bits: u64,
}

impl Ranking {
    /// Ranks by `order`, most important first. The features in `classes` choose the queue.
    pub fn new(order: impl DoubleEndedIterator<Item = Feature>, classes: &[Feature]) -> Self {
        let (mut weights, mut class_bits, mut weight) = ([0; COUNT], 0, 1 << NOISE_BITS);
        for feature in order.rev() {
            let values = 1_u64 << BITS[feature as usize];
            weights[feature as usize] = weight;
            if classes.contains(&feature) {
                class_bits |= weight * (values - 1);
            }
            weight = weight.saturating_mul(values);
        }
        Self {
            weights,
            class_bits,
        }
    }

    #[inline]
    pub fn rate(&self, features: &Features, noise: u64) -> Rating {
        let part = |index: usize| {
            self.weights[index] * u64::from(features.0[index].min((1 << BITS[index]) - 1))
        };
        let rank = (0..COUNT).map(part).sum::<u64>() + noise % (1 << NOISE_BITS);
        Rating {
            rank,
            class: rank & self.class_bits,
        }
    }
}
