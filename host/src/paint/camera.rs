use std::time::Instant;

use iced::{Size, Vector};
use pegboard_sdk::geometry::{Point, Rect};
use pegboard_sdk::scene::{Motion, Pose};

use super::glide::Glide;

const ZOOMS: std::ops::RangeInclusive<f32> = 0.4..=128.0;

/// Which part of a board is in view. All lengths but the board's are in pixels.
#[derive(Debug)]
pub struct Camera {
    bounds: Rect,
    view: Size,
    margin: f32,
    /// 1 fits the whole board.
    zoom: f32,
    /// The point of the board that is in the middle of the view.
    center: Point,
    followed: Option<Point>,
    /// The centre's way to where the followed point is in view.
    glide: Option<Glide>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            bounds: Rect::default(),
            view: Size::ZERO,
            margin: 0.0,
            zoom: 1.0,
            center: Point::ZERO,
            followed: None,
            glide: None,
        }
    }
}

impl Camera {
    /// Sets what is looked at, and through how large a view.
    pub fn frame(&mut self, bounds: Rect, view: Size, margin: f32) {
        if bounds != self.bounds {
            (self.followed, self.glide) = (None, None);
        }
        (self.bounds, self.view, self.margin) = (bounds, view, margin);
        self.confine();
    }

    /// Pixels to a board unit.
    pub fn scale(&self) -> f32 {
        let fit = |view: f32, board: f32| (view - 2.0 * self.margin) / board;
        let fit =
            fit(self.view.width, self.bounds.width).min(fit(self.view.height, self.bounds.height));
        if fit.is_normal() && fit > 0.0 {
            fit * self.zoom
        } else {
            1.0
        }
    }

    /// Where the board's origin is in the view. It is a whole pixel, so panning repaints nothing.
    pub fn origin(&self) -> Vector {
        let center = self.center * self.scale();
        let place = |view: f32, center: f32| (view / 2.0 - center).round().clamp(-1e8, 1e8);
        Vector::new(
            place(self.view.width, center.x),
            place(self.view.height, center.y),
        )
    }

    /// The point of the board at `pixel` in the view.
    pub fn to_board(&self, pixel: Vector) -> Point {
        let offset = pixel - self.origin();
        Point::new(offset.x, offset.y) * self.scale().recip()
    }

    /// Zooms by `factor`, keeping the point at `anchor`, or else in the middle, where it is.
    pub fn zoom(&mut self, factor: f32, anchor: Option<Vector>) {
        let anchor = anchor.map_or(self.center, |pixel| self.to_board(pixel));
        let zoom = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.center = anchor.towards(self.center, self.zoom / zoom);
        (self.zoom, self.glide) = (zoom, None);
        self.confine();
    }

    pub fn fit(&mut self) {
        self.zoom(self.zoom.recip(), None);
    }

    /// Drags the board by `pixels`.
    pub fn pan(&mut self, pixels: Vector) {
        self.center = self.center - Point::new(pixels.x, pixels.y) * self.scale().recip();
        self.glide = None;
        self.confine();
    }

    /// Reveals `point` if it has moved; until it does, the player may look elsewhere. The view
    /// glides from `now`, or without it jumps.
    pub fn follow(&mut self, point: Option<Point>, now: Option<Instant>) {
        let before = std::mem::replace(&mut self.followed, point);
        if before == point {
            return;
        }
        let (Some(before), Some(point), Some(now)) = (before, point, now) else {
            self.glide = None;
            return self.reveal();
        };
        self.advance(now);
        let from = self.center;
        self.reveal();
        let to = std::mem::replace(&mut self.center, from);
        // About as long as a piece takes over that many units, however far the view is behind.
        let mut motion = Motion::default();
        motion.millis = (45.0 + 45.0 * before.distance(point)).min(600.0) as u32;
        self.glide = (to != from).then(|| Glide::new(Pose::at(from), Pose::at(to), motion, now));
    }

    /// Moves to where the view is at `now`, and says whether it is still on its way.
    pub fn advance(&mut self, now: Instant) -> bool {
        if let Some(glide) = self.glide.take() {
            let pose = glide.pose(now);
            self.center = pose.unwrap_or(glide.to).at;
            self.glide = pose.and(Some(glide));
        }
        self.glide.is_some()
    }

    /// Pans as little as it must for the followed point to be well inside the view.
    pub fn reveal(&mut self) {
        if let Some(point) = self.followed {
            self.show(point);
        }
    }

    /// The same for any `point`.
    pub fn show(&mut self, point: Point) {
        let reach = |view: f32| 0.3 * view / self.scale();
        let (across, down) = (reach(self.view.width), reach(self.view.height));
        self.center.x = self.center.x.max(point.x - across).min(point.x + across);
        self.center.y = self.center.y.max(point.y - down).min(point.y + down);
        self.confine();
    }

    /// Centres a board that fits, and keeps the view on one that does not.
    fn confine(&mut self) {
        let scale = self.scale();
        let confine = |center: f32, middle: f32, board: f32, view: f32| {
            let slack = (board / 2.0 - (view / 2.0 - self.margin) / scale).max(0.0);
            center.max(middle - slack).min(middle + slack)
        };
        let middle = self.bounds.center();
        self.center = Point::new(
            confine(self.center.x, middle.x, self.bounds.width, self.view.width),
            confine(
                self.center.y,
                middle.y,
                self.bounds.height,
                self.view.height,
            ),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera() -> Camera {
        let mut camera = Camera::default();
        camera.frame(
            Rect::new(0.0, 0.0, 10.0, 10.0),
            Size::new(220.0, 120.0),
            10.0,
        );
        camera
    }

    #[test]
    fn the_board_is_fitted_and_centred_and_cannot_be_panned_away() {
        let mut camera = camera();
        camera.pan(Vector::new(500.0, 500.0));
        assert_eq!(
            (camera.scale(), camera.origin()),
            (10.0, Vector::new(60.0, 10.0))
        );
    }

    #[test]
    fn a_followed_point_is_revealed_only_when_it_moves() {
        let mut camera = camera();
        let is_in_view = |camera: &Camera| camera.to_board(Vector::ZERO).x < 1.0;
        camera.zoom(8.0, None);
        camera.follow(Some(Point::new(1.0, 5.0)), None);
        assert!(is_in_view(&camera));
        camera.pan(Vector::new(-400.0, 0.0));
        camera.follow(Some(Point::new(1.0, 5.0)), None);
        assert!(!is_in_view(&camera));
        camera.follow(Some(Point::new(1.0, 6.0)), None);
        assert!(is_in_view(&camera));
    }

    #[test]
    fn the_view_glides_from_where_it_is_and_only_if_it_must() {
        let (mut camera, start) = (camera(), Instant::now());
        let after = |millis| start + std::time::Duration::from_millis(millis);
        camera.zoom(8.0, None);
        camera.follow(Some(Point::new(1.0, 5.0)), None);
        camera.pan(Vector::new(-400.0, 0.0));
        let panned = camera.center;
        camera.follow(Some(panned), Some(start));
        assert!(!camera.advance(after(10)) && camera.center == panned);

        camera.follow(Some(Point::new(9.0, 5.0)), Some(start));
        assert!(camera.advance(after(30)));
        let on_the_way = camera.center.x;
        assert!(!camera.advance(after(1000)));
        assert!(panned.x < on_the_way && on_the_way < camera.center.x);
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (mut camera, pointer) = (camera(), Vector::new(120.0, 40.0));
        let before = camera.to_board(pointer);
        camera.zoom(4.0, Some(pointer));
        assert_eq!((camera.scale(), camera.to_board(pointer)), (40.0, before));
        camera.fit();
        assert_eq!(camera.origin(), Vector::new(60.0, 10.0));
    }
}
