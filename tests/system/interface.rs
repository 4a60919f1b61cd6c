//! The host's own screens, in a real window.

use crate::support::{User, Window, assert_contains, wait_until};

const GREEN: u32 = 0x00FF00;

fn play(user: &User, more: &[&str]) -> Window {
    let window = Window::open(user, &[&["play", "unruly"], more].concat());
    window.wait_for_title("Count");
    window
}

/// The area of the fixture's disc, once it is what `expected` allows.
#[track_caller]
fn disc(window: &Window, expected: impl Fn(usize) -> bool) -> usize {
    let area = || {
        window
            .pixels()
            .into_iter()
            .filter(|&pixel| pixel == GREEN)
            .count()
    };
    crate::support::wait_for("the disc", || {
        Some(area()).filter(|&it| expected(it) && it == area())
    })
}

#[test]
fn the_launcher_starts_games_from_the_keyboard_and_remembers_the_last() {
    let user = User::with("unruly");
    let mut window = Window::open(&user, &[]);
    window.keys("Return");
    window.wait_for_title("Code");
    window.keys("ctrl+w End Return Right");
    window.wait_for_title("Count 1");
    window.keys("ctrl+q");
    wait_until("it to quit", || !window.is_running());

    let window = Window::open(&user, &[]);
    window.keys("Return");
    window.wait_for_title("Count 1");
}

#[test]
fn the_size_of_the_window_is_remembered_even_if_it_is_killed() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    window.resize((900, 650));
    wait_until("the size", || {
        user.read("home/pegboard.toml")
            .contains("window = [900, 650]")
    });
    drop(window);

    let window = play(&user, &[]);
    wait_until("a smaller window", || window.size() == Some((900, 650)));
}

#[test]
fn settings_open_from_the_launcher_with_fractions_colours_and_fields_that_depend() {
    let user = User::with("catalogue");
    let window = Window::open(&user, &[]);
    window.open_dialog("ctrl+comma");
    let shows_tint = || window.pixels().contains(&0xFF00FF);
    assert!(!shows_tint());
    window.keys("Tab Tab Tab ctrl+a");
    window.type_text("25%");
    window.keys("Tab space");
    wait_until("the colour", shows_tint);
    window.keys("shift+Tab Return");
    wait_until("the file", || {
        user.read("home/settings/catalogue.toml").contains("0.25")
    });
}

#[test]
fn apply_lasts_for_the_run_and_save_for_later_ones() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    window.open_dialog("ctrl+comma");
    window.keys("Tab Tab Tab Tab space shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return");
    window.wait_for_dialog(false);
    window.keys("Right");
    window.wait_for_title("Count 2");
    drop(window);

    let window = play(&user, &[]);
    window.keys("Right");
    window.wait_for_title("Count 3");
    window.open_dialog("ctrl+comma");
    window.keys("Tab Tab Tab BackSpace 4 Return");
    wait_until("the file", || {
        user.read("home/settings/unruly.toml").contains("step = 4")
    });
    drop(window);

    let window = play(&user, &[]);
    window.keys("Right");
    window.wait_for_title("Count 7");
}

#[test]
fn save_as_names_the_game_and_save_and_open_use_the_file() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    window.give_path("Right ctrl+s", "first");
    window.wait_for_title("first.pegsave");
    window.keys("Right ctrl+s");
    wait_until("the second save", || {
        user.read("first.pegsave").contains("game = 2")
    });
    window.give_path("Right ctrl+shift+s", "second");
    window.wait_for_title("second.pegsave – Count 3");
    window.give_path("ctrl+o", "first.pegsave");
    window.wait_for_title("first.pegsave – Count 2");
    user.write("torn.pegsave", "format = ");
    window.give_path("ctrl+o", "torn.pegsave");
    window.wait_for_notice("torn.pegsave is damaged");
    drop(window);

    Window::open(&user, &["second.pegsave"]).wait_for_title("second.pegsave – Count 3");
}

#[test]
fn the_board_zooms_in_out_and_back() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    let fitted = disc(&window, |area| area > 200_000);
    window.keys("ctrl+minus");
    disc(&window, |area| area < fitted * 7 / 10);
    window.keys("ctrl+equal ctrl+equal");
    disc(&window, |area| area > fitted * 13 / 10);
    window.keys("ctrl+0");
    disc(&window, |area| area == fitted);
}

#[test]
fn the_scoreboard_stays_open_and_results_go_under_the_chosen_name() {
    let user = User::with("unruly");
    user.run(&["player", "add", "=1+1"]);
    let window = play(&user, &["--set", "step=5"]);
    window.keys("F2 Right");
    window.open_dialog("F9");
    window.keys("Home Return");
    window.wait_for_title("Count 0 ");
    window.keys("Right");
    let players: Vec<_> = user
        .scores("unruly", 2)
        .iter()
        .map(|it| it["player"].clone())
        .collect();
    assert_eq!(players, ["tester", "=1+1"]);
    let csv = user.run(&["scores", "unruly", "--csv"]);
    assert_contains(&csv, r#""counting","'=1+1","won","false","#);
    assert_contains(&csv, r#","5","20"#);
    assert_contains(
        &user.read("home/pegboard.toml"),
        "scoreboards = [\"unruly\"]",
    );
}

#[test]
fn a_kiosk_can_only_be_played_under_the_login_name_and_closed() {
    let user = User::with("unruly");
    user.write("home/pegboard.toml", "player = 'Someone else'");
    let mut window = play(&user, &["--kiosk", "--set", "step=5"]);
    // A dialog or another screen would swallow the last key.
    window.keys("ctrl+w ctrl+o ctrl+comma ctrl+period F9 v Right");
    window.wait_for_title("Count 5 ");
    window.wait_for_log("off in kiosk mode");
    assert_eq!(user.scores("unruly", 1)[0]["player"], "tester");
    window.keys("ctrl+q");
    wait_until("it to quit", || !window.is_running());
}

#[test]
fn a_package_is_installed_only_after_consent() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    let window = Window::open(&user, &["package"]);
    window.wait_for_dialog(true);
    window.keys("Return Escape");
    window.wait_for_dialog(false);
    assert_eq!(user.listing("unruly"), None);
    drop(window);

    let window = Window::open(&user, &["package"]);
    window.wait_for_dialog(true);
    window.keys("shift+Tab Return");
    wait_until("the plugin", || user.listing("unruly").is_some());
}

#[test]
fn a_plugin_dir_is_reloaded_when_its_library_is_rebuilt() {
    let user = User::new();
    let library = user.path(&user.fixture("unruly", "crate", "library"));
    let window = play(&user, &["--plugin-dir", "crate"]);
    window.keys("Right");
    window.wait_for_title("Count 1");
    let first = window.runner();

    std::fs::write(user.path("rebuilt"), std::fs::read(&library).unwrap()).unwrap();
    std::fs::rename(user.path("rebuilt"), &library).unwrap();
    wait_until("a new runner", || window.runner() != first);
    window.keys("o Right");
    window.wait_for_title("Count 2");
    window.wait_for_log("This goes to standard output.");
}

#[test]
fn set_starts_a_new_game_only_if_the_one_in_progress_has_other_rules() {
    let user = User::with("unruly");
    for (setting, count) in [
        ("spare=yes", "Count 1"),
        ("spare=yes", "Count 2"),
        ("spare=no", "Count 1"),
    ] {
        let window = play(&user, &["--set", setting]);
        window.keys("Right");
        window.wait_for_title(count);
    }
}

#[test]
fn a_failed_game_can_be_saved_and_a_new_one_does_not_take_its_name() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    window.keys("Right p");
    window.wait_for_failure("stopped");
    window.give_path("ctrl+s", "rescued");
    window.wait_for_title("rescued.pegsave – Count 1");

    window.keys("shift+Tab shift+Tab Return");
    wait_until("a nameless game", || window.title().starts_with("Count 0"));
    assert_contains(&user.read("rescued.pegsave"), "game = 1");
}

#[test]
fn a_resumed_game_shows_its_own_rules_and_restarts_only_when_they_change() {
    let user = User::with("unruly");
    let window = play(&user, &["--set", "spare=yes"]);
    window.keys("Right");
    window.wait_for_title("Count 1");
    drop(window);

    let window = play(&user, &[]);
    window.open_dialog("ctrl+comma");
    window.keys("Return");
    window.wait_for_dialog(false);
    window.keys("Right");
    window.wait_for_title("Count 2");
    assert_contains(&user.read("home/settings/unruly.toml"), "spare = true");
    drop(window);

    user.write("home/settings/unruly.toml", "");
    let window = play(&user, &[]);
    window.open_dialog("ctrl+comma");
    window.keys("shift+Tab shift+Tab shift+Tab shift+Tab space Tab Tab Return");
    window.wait_for_title("Count 0");
}
