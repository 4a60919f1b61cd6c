//! The page that browses the indexes.

use super::server::Mishap;
use super::{Publisher, version};
use crate::support::{User, Window, wait_until};

const GREEN: u32 = 0x00FF00;
/// The picture and the button of the first row.
const PICTURE: (usize, usize) = (196, 141);
const BUTTON: (i32, i32) = (840, 141);

fn browse(player: &User) -> Window {
    let window = Window::open(player, &[]);
    window.wait_for_dialog(false);
    window.keys("ctrl+p");
    window.wait_for_title("Plugins");
    window.keys("ctrl+b");
    window.wait_for_title("Browse");
    window
}

#[track_caller]
fn wait_for_rows(window: &Window, count: usize) {
    wait_until("the rows", || {
        let is_there = |row: &usize| window.pixel((PICTURE.0, PICTURE.1 + 90 * row)) == GREEN;
        (0..4).filter(is_there).count() == count
    });
}

fn agree(window: &Window) {
    window.wait_for_dialog(true);
    window.keys("shift+Tab Return");
    window.wait_for_dialog(false);
}

#[test]
fn an_index_is_added_and_its_plugin_found_installed_played_and_updated() {
    let (publisher, player) = (Publisher::on_web(), User::new());
    publisher.publish("lamp", "1.0.0");
    publisher.pack("bulb", "1.0.0", "");
    publisher.build();
    let window = browse(&player);
    window.picture("browse-empty");
    window.open_dialog("Return");
    window.type_text(&format!("{} {}", publisher.address(), publisher.key));
    window.keys("Return");
    wait_for_rows(&window, 2);
    window.type_text("bulb");
    wait_for_rows(&window, 1);
    window.click(BUTTON);
    window.wait_for_dialog(true);
    window.picture("browse-consent");
    window.keys("Return Escape");
    window.wait_for_dialog(false);
    assert!(version(&player, "bulb").is_null());
    window.click(BUTTON);
    agree(&window);
    wait_until("the plugin", || version(&player, "bulb") == "1.0.0");
    window.keys("Escape End Return");
    agree(&window);
    wait_until("the other", || version(&player, "lamp") == "1.0.0");
    drop(window);

    let window = Window::open(&player, &["play", "bulb"]);
    window.wait_for_title("Off");
    window.keys("space");
    window.wait_for_title("Lit");
    publisher.pack("lamp", "1.1.0", "extensions = ['private']");
    publisher.publish("bulb", "1.1.0");
    window.keys("ctrl+w ctrl+p ctrl+b");
    // Only the update that claims more files is asked about.
    wait_until("the question", || {
        window.keys("ctrl+u");
        window.pixel((2, 2)) != 0xFFFFFF
    });
    assert_eq!(
        [version(&player, "bulb"), version(&player, "lamp")],
        ["1.1.0", "1.0.0"]
    );
    agree(&window);
    wait_until("the update", || version(&player, "lamp") == "1.1.0");
    drop(window);
    Window::open(&player, &["play", "bulb"]).wait_for_title("Lit");
}

#[test]
fn a_download_shows_its_progress_and_can_be_cancelled_and_a_refusal_is_shown() {
    let (publisher, player) = (Publisher::on_web(), User::new());
    publisher.publish("lamp", "1.0.0");
    publisher.is_added_by(&player);
    publisher
        .server()
        .suffer(Some((".pegboard", Mishap::Stall)));
    let window = browse(&player);
    wait_for_rows(&window, 1);
    let bar = || [300, 700].map(|x| window.pixel((x, 161)) == crate::support::ACCENT);
    window.click(BUTTON);
    wait_until("half of the bar", || bar() == [true, false]);
    window.picture("browse-progress");
    window.click(BUTTON);
    wait_until("no bar", || bar() == [false, false]);

    publisher.server().suffer(Some((".pegboard", Mishap::Cut)));
    window.click(BUTTON);
    window.wait_for_notice("cut short");
    assert_eq!(window.log().lines().count(), 1);
    assert!(version(&player, "lamp").is_null());
}

#[test]
fn an_index_that_stalls_and_an_icon_that_crashes_its_decoder_hide_nothing_else() {
    let (stalled, sound, player) = (Publisher::on_web(), Publisher::in_folder(), User::new());
    stalled.build();
    stalled.is_added_by(&player);
    stalled.server().suffer(Some((".json", Mishap::Stall)));
    sound.pack("bulb", "1.0.0", "");
    sound.pack("lamp", "1.0.0", "");
    let deep = format!(
        "<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>",
        "<g>".repeat(600_000)
    );
    sound.user.write("lamp 1.0.0 é/icon.svg", deep);
    let (folder, file) = (
        sound.user.path("lamp 1.0.0 é"),
        sound.user.path("site/lamp 1.0.0 é.pegboard"),
    );
    pegboard_runtime::package::archive::pack(&folder, &file).unwrap();
    sound.build();
    sound.is_added_by(&player);

    let window = browse(&player);
    wait_for_rows(&window, 1);
    window.keys("End Return");
    agree(&window);
    wait_until("the plugin", || version(&player, "lamp") == "1.0.0");
}
