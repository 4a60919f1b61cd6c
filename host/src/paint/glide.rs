use std::time::{Duration, Instant};

use pegboard_sdk::geometry::Point;
use pegboard_sdk::scene::{Motion, Pose};

/// No plugin may keep the window redrawing for longer than this after one change.
const MAX_MILLIS: u32 = 10_000;

/// An item's way from one pose to the next.
#[derive(Debug)]
pub struct Glide {
    from: Pose,
    pub to: Pose,
    /// The points on the way, the first and the last included.
    route: Vec<Point>,
    start: Instant,
    duration: Duration,
}

impl Glide {
    pub fn new(from: Pose, to: Pose, motion: Motion, now: Instant) -> Self {
        let millis = |millis: u32| Duration::from_millis(millis.min(MAX_MILLIS).into());
        Self {
            from,
            to,
            route: [from.at]
                .into_iter()
                .chain(motion.via)
                .chain([to.at])
                .collect(),
            start: now + millis(motion.delay),
            duration: millis(motion.millis.max(1)),
        }
    }

    /// The pose at `now`, or `None` once the item has arrived.
    pub fn pose(&self, now: Instant) -> Option<Pose> {
        let time = now
            .saturating_duration_since(self.start)
            .div_duration_f32(self.duration);
        // Fastest at the start, so that a key shows its effect at once.
        let done = 1.0 - (1.0 - time).powi(2);
        let mix = |from: f32, to: f32| from + (to - from) * done;
        let turn = (self.to.angle - self.from.angle + 180.0).rem_euclid(360.0) - 180.0;
        (time < 1.0).then(|| {
            Pose::at(self.along(done))
                .scale(mix(self.from.scale, self.to.scale))
                .rotate(self.from.angle + turn * done)
                .opacity(mix(self.from.opacity, self.to.opacity))
        })
    }

    /// Each leg takes the same time, so that items with equally many keep in step.
    fn along(&self, fraction: f32) -> Point {
        let place = fraction * (self.route.len() - 1) as f32;
        match self.route.get(place as usize..) {
            Some(&[from, to, ..]) => from.towards(to, place.fract()),
            _ => self.to.at,
        }
    }
}
