use std::time::{Duration, Instant};

use pegboard_sdk::prelude::*;
use pegboard_sdk::scene::{Item, Patch};
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof, proptest};
use proptest::test_runner::RngSeed;
use resvg::tiny_skia::IntRect;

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

fn paint(tiles: &mut Tiles, stage: &mut Stage) -> Vec<Handle> {
    while !tiles.refresh(
        stage,
        IntRect::from_xywh(-128, -128, 512, 512).unwrap(),
        100.0,
        &LIGHT,
    ) {}
    tiles.images().map(|(_, image)| image.clone()).collect()
}

fn bytes(images: &[Handle]) -> Vec<u8> {
    let bytes = |image: &Handle| match image {
        Handle::Rgba { pixels, .. } => pixels.to_vec(),
        _ => Vec::new(),
    };
    images.iter().flat_map(bytes).collect()
}

#[test]
fn a_glide_repaints_only_the_tiles_that_it_crosses_and_leaves_no_trail() {
    let (mut stage, mut tiles, start) = (Stage::default(), Tiles::default(), Instant::now());
    stage.apply(board(0.6), None);
    let before = paint(&mut tiles, &mut stage);
    let mut moved = board(1.9);
    moved.put.remove(0);
    stage.apply(moved, Some(start));
    let frames = (1..).map(|frame| start + frame * Duration::from_millis(16));
    let frames =
        frames.take_while(|&now| stage.advance(now) && !paint(&mut tiles, &mut stage).is_empty());
    assert_eq!(frames.count(), 6);
    let after = paint(&mut tiles, &mut stage);
    assert_eq!(
        before
            .iter()
            .zip(&after)
            .filter(|(old, new)| old.id() != new.id())
            .count(),
        4
    );

    let mut fresh = Stage::default();
    fresh.apply(board(1.9), None);
    let (after, expected) = (
        bytes(&after),
        bytes(&paint(&mut Tiles::default(), &mut fresh)),
    );
    // A curve that is clipped elsewhere is smoothed a little differently.
    assert!(
        after.len() == expected.len()
            && after.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 48)
    );
}

#[test]
fn bold_text_has_more_ink() {
    let ink = |shape| {
        let mut stage = Stage::default();
        stage.apply(patch([(shape, Pose::default())]), None);
        still(&stage, 200, 200, &LIGHT)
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

        let (mut stage, mut camera) = (Stage::default(), Camera::default());
        camera.frame(scene.bounds, iced::Size::new(64.0, 64.0), 2.0);
        camera.zoom(3.0, None);
        camera.reveal(c);
        stage.apply(scene, None);
        let corner = -camera.origin();
        let (mut tiles, view) = (Tiles::default(), IntRect::from_xywh(corner.x as i32, corner.y as i32, 64, 64));
        tiles.refresh(&mut stage, view.unwrap(), camera.scale(), &LIGHT);
        assert!(tiles.images().count() <= 4 && still(&stage, 32, 32, &LIGHT).is_some());
    }
}
