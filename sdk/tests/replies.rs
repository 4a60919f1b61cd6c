//! Replies that would harm the host are refused or cut down.

use pegboard_sdk::controls::Controls;
use pegboard_sdk::host::Vetter;
use pegboard_sdk::protocol::{Reply, encode};
use pegboard_sdk::scene::{Item, Patch, Scene};
use pegboard_sdk::shape::Shape;

#[test]
fn a_few_megabytes_cannot_decode_into_gigabytes() {
    let count = 7_000_000_u32;
    let bytes = [
        &b"\x81\xa7entries\xdd"[..],
        &count.to_be_bytes(),
        &vec![0x80; count as usize],
    ]
    .concat();
    assert_eq!(
        Vetter::default().vet(&bytes).unwrap_err(),
        "it has too many parts"
    );
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let bytes = [&b"\x81\xa1x"[..], &[0x91; 1_000_000], b"\xc0"].concat();
    assert!(Vetter::default().vet(&bytes).unwrap_err().contains("depth"));
}

#[test]
fn patches_that_are_each_small_cannot_add_up_without_limit() {
    let patch = |id| {
        let (mut reply, mut patch, mut item) =
            (Reply::default(), Patch::default(), Item::default());
        (item.id, item.drawing) = (id, Shape::text("x".repeat(60_000), (0.0, 0.0), 1.0).into());
        patch.put.push(item);
        reply.scene = Some(patch);
        encode(&reply)
    };
    let mut vetter = Vetter::default();
    let allowed = [1, 1, 1, 1, 2, 3, 4].map(|id| vetter.vet(&patch(id)).is_ok());
    assert_eq!(allowed, [true, true, true, true, true, true, false]);
}

#[test]
fn a_symbol_counts_wherever_it_is_placed() {
    let shapes = vec![Shape::circle((0.0, 0.0), 1.0); 10_000];
    let symbol = Scene::default().symbol(shapes.clone());
    let patch = |places: u64, is_defined: bool| {
        let (mut reply, mut patch, mut item) =
            (Reply::default(), Patch::default(), Item::default());
        item.drawing = symbol.into();
        for id in 0..places {
            item.id = id;
            patch.put.push(item.clone());
        }
        patch
            .define
            .extend(is_defined.then(|| (symbol, shapes.clone())));
        reply.scene = Some(patch);
        encode(&reply)
    };
    let allows = |patches: [_; 2]| {
        let mut vetter = Vetter::default();
        patches.map(|(places, is_defined)| vetter.vet(&patch(places, is_defined)).is_ok())
    };
    assert_eq!(allows([(399, true), (399, false)]), [true, true]);
    assert_eq!(allows([(399, true), (400, false)]), [true, false]);
    assert_eq!(allows([(400, false), (0, true)]), [true, false]);
}

#[test]
fn an_endless_title_is_cut_and_the_game_goes_on() {
    let mut reply = Reply::default();
    reply.controls = Some(Controls::new().title("€".repeat(100_000), ""));
    let title = Vetter::default()
        .vet(&encode(&reply))
        .unwrap()
        .controls
        .unwrap()
        .title;
    assert_eq!(title, "€".repeat(66) + "…");
}
