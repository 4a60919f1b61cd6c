//! A board that is drawn from an image, and a file that a game asks for.

use std::collections::BTreeSet;

use crate::support::{User, Window, assert_contains, wait_for, wait_until};

const FLOOR: u32 = 0x00FF00;
const PAWN: u32 = 0x0000FF;

/// Waits until the middle of the board is `floor` throughout, and returns the floor's area.
#[track_caller]
fn whole_floor(window: &Window, floor: u32, is_due: impl Fn(usize) -> bool) -> usize {
    wait_for("a floor without seams", || {
        let pixels = window.pixels();
        let middle = pixels.chunks(1024).skip(260).take(300);
        let colors = BTreeSet::from_iter(middle.flat_map(|row| &row[240..540]));
        let area = pixels.iter().filter(|&&pixel| pixel == floor).count();
        (colors == [&floor].into() && is_due(area)).then_some(area)
    })
}

#[test]
fn tiles_meet_without_seams_or_bleeding_at_each_zoom() {
    for size in ["size=7", "size=200"] {
        let user = User::with("mosaic");
        let window = Window::open(&user, &["play", "mosaic", "--set", size]);
        let fitted = whole_floor(&window, FLOOR, |area| area > 360_000);
        window.picture(&format!("images-{size}"));
        window.keys("ctrl+minus");
        whole_floor(&window, FLOOR, |area| area < fitted * 7 / 10);
        window.keys("ctrl+equal ctrl+equal ctrl+equal ctrl+equal ctrl+equal");
        whole_floor(&window, FLOOR, |area| area > fitted * 11 / 10);
    }
}

#[test]
fn a_picked_file_reaches_the_game_and_the_pixels_come_again_after_a_crash() {
    let user = User::with("mosaic");
    user.write("red.rgba", [255, 0, 0, 255]);
    let window = Window::open(&user, &["play", "mosaic"]);
    whole_floor(&window, FLOOR, |_| true);
    window.give_path("p", "red.rgba");
    whole_floor(&window, 0xFF0000, |_| true);

    window.kill_runner();
    window.wait_for_failure("Mosaic stopped.");
    window.keys("Return");
    whole_floor(&window, FLOOR, |_| true);
    wait_until("the pawn", || window.pixels().contains(&PAWN));
}

#[test]
fn render_draws_images_and_the_check_passes_them() {
    let user = User::with("mosaic");
    user.run(&["render", "mosaic", "--out", "board.png", "--size", "333"]);
    let picture = resvg::tiny_skia::Pixmap::load_png(user.path("board.png")).unwrap();
    let colors = BTreeSet::from_iter(picture.data().as_chunks::<4>().0);
    assert_eq!(colors.len(), 3, "{colors:?}");
    let report = user.run(&["plugin", "check", "home/plugins/mosaic"]);
    assert_contains(&report, "ok ");
    assert!(!report.contains("is not drawn"), "{report}");
}

#[test]
fn a_portable_module_sends_an_image_too() {
    let user = User::new();
    // The lamp's first view, with one pixel, 0x1020F0, in place of its disc.
    let pixel = r"\a6images\91\84\a2id\07\a5width\01\a6height\01\a4rgba\c4\04\10\20\f0\fe";
    let image = r"\84\a5image\07\a4part\82\a5width\01\a6height\01\a4type\a5image";
    let changes = [
        (r"\83\a4save\a3off", &*format!(r"\84{pixel}\a4save\a3off")),
        (r"\82\a4type\a7ellipse", image),
    ];
    crate::portable::lamp(&user, "home/plugins/lamp", &changes);
    let window = Window::open(&user, &["play", "lamp"]);
    // A byte of 255 would end the lamp's text, so the pixel is not quite opaque.
    whole_floor(&window, 0x1121F0, |_| true);
}
