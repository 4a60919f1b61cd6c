//! The ways in which attempts differ.
//!
//! A level that takes one style a minute often takes another a tenth of a second, and no style is
//! best on all. So each attempt draws its own, with odds that favour what wins more often.

use super::features::Feature::{self, Distance, Hotspots, Loops, Regions, Strays, Unpacked};
use super::features::Ranking;
use crate::random::Dice;

/// An order of features, those of them that choose the queue, and its odds in percent.
type Order = (&'static [Feature], &'static [Feature], u64);

const PACKING: [Order; 4] = [
    (
        &[Unpacked, Regions, Loops, Strays, Hotspots, Distance],
        &[Unpacked, Regions, Strays],
        35,
    ),
    (
        &[Unpacked, Regions, Strays, Hotspots, Loops, Distance],
        &[Unpacked, Regions, Strays, Hotspots],
        30,
    ),
    (
        &[Regions, Unpacked, Loops, Strays, Hotspots, Distance],
        &[Unpacked, Regions, Strays],
        20,
    ),
    (
        &[Strays, Unpacked, Regions, Loops, Hotspots, Distance],
        &[Unpacked, Regions, Strays],
        15,
    ),
];

const APPROACHING: [Order; 3] = [
    (
        &[Regions, Unpacked, Loops, Distance],
        &[Unpacked, Regions],
        35,
    ),
    (
        &[Unpacked, Regions, Loops, Distance],
        &[Unpacked, Regions],
        45,
    ),
    (&[Regions, Distance, Unpacked], &[Unpacked, Regions], 20),
];

const SCATTERING: [Order; 2] = [
    (
        &[Unpacked, Regions, Strays, Loops, Distance],
        &[Unpacked, Regions, Strays],
        60,
    ),
    (
        &[Unpacked, Regions, Loops, Distance],
        &[Unpacked, Regions],
        40,
    ),
];

/// Each names the best haul that does what it wants and undoes no packing.
#[derive(Debug, Clone, Copy)]
pub enum Advisor {
    /// Lower one feature.
    Lower(Feature),
    /// Lower the rank.
    Improve,
    /// Let the player move another crate in a new way.
    Open,
    /// Put a crate where none has stood with just this much packed. That crosses plateaus.
    Novel,
    /// If nothing can be packed, move the crate nearest to the plan's next cell away from it.
    MakeWay,
}

/// How one search ranks positions and whose advice it takes.
#[derive(Debug, Clone)]
pub struct Style {
    pub ranking: Ranking,
    pub advisors: Vec<Advisor>,
    /// Whether an advisor passes over a layout that this search has seen, for its next choice.
    pub is_restless: bool,
    /// Whether, other things equal, crates are better near the targets than out of the way.
    pub is_eager: bool,
    pub seed: u64,
}

impl Style {
    pub fn packing(dice: &mut Dice) -> Self {
        let advisors = [
            (Advisor::Lower(Unpacked), 100),
            (Advisor::Lower(Regions), 100),
            (Advisor::Lower(Loops), 75),
            (Advisor::Lower(Hotspots), 75),
            (Advisor::Lower(Strays), 75),
            (Advisor::Open, 80),
            (Advisor::Novel, 70),
            (Advisor::MakeWay, 80),
        ];
        Self {
            is_eager: dice.chance(50),
            ..Self::draw(dice, &PACKING, &advisors, 65)
        }
    }

    pub fn approaching(dice: &mut Dice) -> Self {
        let advisors = [
            (Advisor::Lower(Unpacked), 100),
            (Advisor::Lower(Regions), 80),
            (Advisor::Lower(Loops), 70),
            (Advisor::Open, 85),
            (Advisor::Novel, 80),
            (Advisor::Improve, 100),
        ];
        Self::draw(dice, &APPROACHING, &advisors, 50)
    }

    /// Novelty helps to open a level up, but makes a plan wander.
    pub fn scattering(dice: &mut Dice, is_for_plan: bool) -> Self {
        let advisors = [
            (Advisor::Lower(Regions), 60),
            (Advisor::Lower(Loops), 60),
            (Advisor::Lower(Strays), 70),
            (Advisor::Open, 60),
            (Advisor::Novel, if is_for_plan { 15 } else { 70 }),
            (Advisor::Improve, 60),
        ];
        Self::draw(dice, &SCATTERING, &advisors, 85)
    }

    fn draw(dice: &mut Dice, orders: &[Order], advisors: &[(Advisor, u64)], restless: u64) -> Self {
        let (order, classes, _) = *dice.pick(orders, |order| order.2);
        let counts_loops = dice.chance(65);
        let order = order
            .iter()
            .copied()
            .filter(|&feature| counts_loops || feature != Loops);
        let heeded = advisors.iter().filter(|&&(_, odds)| dice.chance(odds));
        Self {
            ranking: Ranking::new(order, classes),
            advisors: heeded.map(|&(advisor, _)| advisor).collect(),
            is_restless: dice.chance(restless),
            is_eager: false,
            seed: dice.roll(),
        }
    }
}
