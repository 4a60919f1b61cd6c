use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use pegboard_sdk::prelude::*;
use pegboard_sdk::scene::{Item, Patch};
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof, proptest};
use proptest::test_runner::RngSeed;
use resvg::tiny_skia::IntRect;

use super::tiles::TILE;
use super::*;
use crate::theme::LIGHT;

fn patch(items: impl IntoIterator<Item = (Shape, Pose)>) -> Patch {
    let mut patch = Patch::default();
    patch.bounds = Rect::new(0.0, 0.0, 4.0, 4.0);
    for (order, (shape, pose)) in (0..).zip(items) {
        let mut item = Item::default();
        (item.id, item.order, item.drawing, item.pose) = (order.into(), order, shape.into(), pose);
        item.glide(100);
        patch.put.push(item);
    }
    patch
}

/// A large panel, and a piece at `x` over it.
fn board(x: f32) -> Patch {
    let panel = Shape::rect(Rect::new(-1.0, -1.0, 4.0, 4.0), 0.0).fill(Role::Accent);
    patch([
        (panel, Pose::default()),
        (Shape::circle(Point::ZERO, 0.4), Pose::at((x, 1.3))),
    ])
}

/// The images of a view whose left edge is at the pixel `left`, once nothing is left to paint.
fn paint(tiles: &mut Tiles, scenery: &mut Scenery, left: i32) -> BTreeMap<(i32, i32), Handle> {
    while !tiles.refresh(scenery, view(left), 100.0, &LIGHT) {}
    images(tiles)
}

fn view(left: i32) -> IntRect {
    IntRect::from_xywh(left, -120, 300, 500).unwrap()
}

fn images(tiles: &Tiles) -> BTreeMap<(i32, i32), Handle> {
    let images = tiles.images();
    BTreeMap::from_iter(images.map(|(at, it)| ((at.x(), at.y()), it.clone())))
}

/// Whether `images` show what painting `board(x)` from nothing does.
fn show_the_board(images: &BTreeMap<(i32, i32), Handle>, x: f32, left: i32) -> bool {
    let bytes = |image: &Handle| match image {
        Handle::Rgba { pixels, .. } => pixels.to_vec(),
        _ => Vec::new(),
    };
    let mut scenery = Scenery::default();
    scenery.apply(board(x), None).unwrap();
    let expected = paint(&mut Tiles::default(), &mut scenery, left);
    let [ours, theirs] = [images, &expected].map(|it| it.values().flat_map(bytes));
    // A curve that is clipped elsewhere is smoothed a little differently.
    images.keys().eq(expected.keys()) && ours.zip(theirs).all(|(a, b)| a.abs_diff(b) < 48)
}

#[test]
fn a_glide_repaints_only_the_tiles_that_it_crosses_and_leaves_no_trail() {
    let (mut scenery, mut tiles, start) = (Scenery::default(), Tiles::default(), Instant::now());
    scenery.apply(board(0.6), None).unwrap();
    let before = paint(&mut tiles, &mut scenery, 0);
    let mut moved = board(1.9);
    moved.put.remove(0);
    scenery.apply(moved, Some(start)).unwrap();
    let frames = (1..).map(|frame| start + frame * Duration::from_millis(16));
    let frames = frames
        .take_while(|&now| scenery.advance(now) && !paint(&mut tiles, &mut scenery, 0).is_empty());
    assert_eq!(frames.count(), 6);

    let after = paint(&mut tiles, &mut scenery, 0);
    let changed = after.iter().filter(|(at, new)| before[at].id() != new.id());
    let changed = BTreeSet::from_iter(changed.map(|(at, _)| *at));
    // The piece sweeps from 20 to 230 across, and from 90 to 170 down.
    let crossed = (0..8).flat_map(|x| (2..6).map(move |y| (x * TILE, y * TILE)));
    let corners = BTreeSet::from([(0, 64), (224, 64), (0, 160), (224, 160)]);
    assert_eq!(changed, &BTreeSet::from_iter(crossed) - &corners);
    assert!(show_the_board(&after, 1.9, 0));
}

#[test]
fn damage_that_piles_up_unpainted_is_bounded_and_still_covers_every_change() {
    let (mut scenery, mut tiles) = (Scenery::default(), Tiles::default());
    let pile_up = |scenery: &mut Scenery| {
        for x in [0.6, 1.9].repeat(2000) {
            scenery.apply(board(x), None).unwrap();
        }
    };
    scenery.apply(board(0.6), None).unwrap();
    paint(&mut tiles, &mut scenery, 0);
    pile_up(&mut scenery);
    assert!(show_the_board(&paint(&mut tiles, &mut scenery, 0), 1.9, 0));
    pile_up(&mut scenery);
    assert!(scenery.take_damage().len() <= 1024);
}

#[test]
fn a_pan_finds_its_tiles_ready_and_up_to_date() {
    let (mut scenery, mut tiles) = (Scenery::default(), Tiles::default());
    scenery.apply(board(0.6), None).unwrap();
    paint(&mut tiles, &mut scenery, -150);
    // Into the margin, beyond the view's right edge.
    scenery.apply(board(1.9), None).unwrap();
    paint(&mut tiles, &mut scenery, -150);

    // With nothing on the scenery, whatever had to be painted now would come out blank.
    tiles.refresh(&mut Scenery::default(), view(-100), 100.0, &LIGHT);
    assert!(show_the_board(&images(&tiles), 1.9, -100));
}

#[test]
fn a_zoom_shows_the_old_tiles_stretched_until_the_new_are_painted() {
    let (mut scenery, mut tiles) = (Scenery::default(), Tiles::default());
    scenery.apply(board(0.6), None).unwrap();
    while !tiles.refresh(&mut scenery, view(0), 50.0, &LIGHT) {}
    let old = images(&tiles);

    // The second zoom stretches the same tiles, and not what the first made of them.
    for scale in [70.0, 100.0] {
        assert!(!tiles.refresh(&mut scenery, view(0), scale, &LIGHT));
    }
    assert!(tiles.images().count() > 20);
    for (area, image) in tiles.images() {
        assert_eq!(old[&(area.x() / 2, area.y() / 2)].id(), image.id());
        assert_eq!(area.width(), 2 * TILE as u32);
    }
    assert!(show_the_board(&paint(&mut tiles, &mut scenery, 0), 0.6, 0));
}

#[test]
fn a_new_board_is_drafted_for_one_frame_and_a_board_that_stays_is_not() {
    let (mut scenery, mut tiles) = (Scenery::default(), Tiles::default());
    scenery.apply(board(0.6), None).unwrap();
    paint(&mut tiles, &mut scenery, 0);
    let mut first_frame = |x, width| {
        let mut next = board(x);
        next.bounds.width = width;
        scenery.apply(next, None).unwrap();
        tiles.refresh(&mut scenery, view(0), 100.0, &LIGHT);
        let first = Vec::from_iter(tiles.images().map(|(area, _)| area));
        assert!(show_the_board(&paint(&mut tiles, &mut scenery, 0), x, 0));
        first
    };
    assert!(matches!(first_frame(1.9, 5.0)[..], [draft] if draft.contains(&view(0))));
    assert!(
        first_frame(0.6, 5.0)
            .iter()
            .all(|it| it.width() == TILE as u32)
    );
}

#[test]
fn a_long_path_keeps_its_holes_when_only_part_of_it_shows() {
    let square = |path: Path, [a, b]: [f32; 2], y: [f32; 2]| {
        let path = path.move_to((a, y[0])).line_to((b, y[0]));
        path.line_to((b, y[1])).line_to((a, y[1])).close()
    };
    let slab = square(Path::new(), [-100.0, 100.0], [0.0, 4.0]);
    let hole = |path, x: i8| square(path, [f32::from(x) + 0.5, f32::from(x)], [1.0, 3.0]);
    let shape = Shape::path((-99..99).fold(slab, hole)).fill(Color::BLACK);
    let mut scenery = Scenery::default();
    scenery
        .apply(patch([(shape, Pose::default())]), None)
        .unwrap();
    // 60 pixels to a unit, from the 8th.
    let picture = still(&scenery, 256, 256, &LIGHT).unwrap();
    let is_dark = |half: u32| picture.pixel(8 + 15 + 30 * half, 128).unwrap().red() < 128;
    assert!((0..8).all(|half| is_dark(half) == (half % 2 == 1)));
}

#[test]
fn bold_text_has_more_ink() {
    let ink = |shape| {
        let mut scenery = Scenery::default();
        scenery
            .apply(patch([(shape, Pose::default())]), None)
            .unwrap();
        still(&scenery, 200, 200, &LIGHT)
            .unwrap()
            .pixels()
            .iter()
            .filter(|it| it.red() < 128)
            .count()
    };
    let text = Shape::text("OK", (2.0, 2.0), 2.0);
    assert!(ink(text.clone().bold()) > ink(text) * 5 / 4);
}

fn wild() -> impl Strategy<Value = f32> {
    let extremes =
        proptest::sample::select(&[0.0, 1e-30, 1e-6, 4e4, 1e9, 1e20, f32::MAX, f32::MIN, -4e4][..]);
    prop_oneof![4 => -1.0_f32..5.0, 1 => extremes, 1 => Just(2.0)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_finite_geometry_paints_and_nothing_spills_past_the_tiles(n in proptest::array::uniform16(wild())) {
        let [a, b, c, d] = [0, 2, 4, 6].map(|index| Point::new(n[index], n[index + 1]));
        let stops = [(n[8], Color::WHITE), (n[9], Color::BLACK)];
        let shapes = [
            Shape::rect(Rect::new(a.x, a.y, b.x, b.y), c.x),
            Shape::circle(a, b.x),
            Shape::text("é\u{202e}א\n€", a, b.x),
            Shape::path(Path::new().move_to(a).cubic_to(b, c, d).quad_to(b, a).close()),
        ];
        let pose = Pose::at(d).scale(n[10]).rotate(n[11]).opacity(n[12]);
        let painted = shapes.map(|it| it.fill(Paint::radial(c, n[13], stops)).stroke(Paint::linear(a, d, stops), n[14]));
        let mut scene = patch(painted.map(|shape| (shape, pose)));
        scene.bounds = Rect::new(d.x, d.y, n[15], n[15]);

        let (mut scenery, mut camera) = (Scenery::default(), Camera::default());
        camera.frame(scene.bounds, iced::Size::new(64.0, 64.0), 2.0);
        camera.zoom(3.0, None);
        camera.follow(Some(c), None);
        scenery.apply(scene, None).unwrap();
        let corner = -camera.origin();
        let (mut tiles, view) = (Tiles::default(), IntRect::from_xywh(corner.x as i32, corner.y as i32, 64, 64));
        tiles.refresh(&mut scenery, view.unwrap(), camera.scale(), &LIGHT);
        assert!(tiles.images().count() <= 9 && still(&scenery, 32, 32, &LIGHT).is_some());
    }
}

#[test]
fn shapes_that_are_not_outlined_by_the_deadline_are_left_out_and_reported() {
    let mut scenery = Scenery::default();
    let outcome = scenery.apply_by(Instant::now(), board(0.6), None);
    assert_eq!(outcome, Err(TooSlow));
    assert!(scenery.actors().all(|actor| actor.extent.is_none()));
}
