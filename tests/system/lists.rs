//! A game's lists: the browser with its search, and the rows in the side panel.

use crate::support::{User, Window, wait_until};

/// The middle of the first card's picture, and the colours that the fixture gives that.
const PICTURE: (usize, usize) = (380, 167);
const COUNTED: u32 = 0x00FF00;
const FOUND: u32 = 0x0000FF;
/// The outlines of what is selected and of what has the focus, in the light theme.
const ACCENT: u32 = 0x1A5FC8;
const TEXT: u32 = 0x1F2023;

fn open(user: &User) -> Window {
    let window = Window::open(user, &["play", "catalogue"]);
    window.wait_for_title("[]");
    window
}

/// Opens the list with `key`, and waits for the cards of the list that answers the loss of focus.
#[track_caller]
fn browse(window: &Window, key: &str) {
    window.keys(key);
    wait_for_cards(window, COUNTED);
}

#[track_caller]
fn wait_for_cards(window: &Window, color: u32) {
    wait_until("the cards", || window.pixel(PICTURE) == color);
}

/// The top of the selected section, if that is in view.
fn selected_section(window: &Window) -> Option<usize> {
    let pixels = window.pixels();
    (50..700).find(|y| pixels[y * 1024 + 200] == ACCENT)
}

#[test]
fn keys_that_follow_a_search_wait_for_its_answer() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "l");
    window.keys("1 2 0 Return");
    window.wait_for_title(r#"chose 20000/119 of "120""#);

    browse(&window, "l");
    window.keys("ctrl+Down 7 Right Right Left Return");
    window.wait_for_title(r#"chose 20001/7 of "7""#);
}

#[test]
fn the_field_takes_typing_from_anywhere_and_escape_clears_before_it_closes() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "l");
    window.type_text("Tea to go?");
    window.wait_for_title(r#"sought "Tea to go?" under 0"#);
    wait_for_cards(&window, FOUND);
    window.keys("Right BackSpace Tab x");
    window.wait_for_title(r#"sought "Tea to gox" under 0"#);
    window.keys("ctrl+f o ctrl+Right");
    window.wait_for_title(r#"sought "o" under 1"#);
    window.keys("Tab Tab Tab Tab Tab space");
    window.wait_for_title(r#"sought "o" under 2"#);

    window.keys("Escape");
    window.wait_for_title(r#"sought "" under 2"#);
    wait_for_cards(&window, COUNTED);
    window.keys("Escape");
    wait_until("the board", || window.pixel(PICTURE) != COUNTED);
}

#[test]
fn where_nothing_is_found_nothing_is_chosen() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "l");
    window.keys("x Return");
    wait_until("the cards to go", || window.pixel(PICTURE) != COUNTED);
    window.keys("o Return");
    window.wait_for_title(r#"chose 0/0 of "xo""#);
}

#[test]
fn a_list_that_keeps_changing_keeps_its_cards_and_its_selection() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "c");
    assert!((0..20).all(|_| window.pixel(PICTURE) == COUNTED));
    window.keys("3");
    window.wait_for_title("added a shelf");
    wait_for_cards(&window, FOUND);
    window.keys("Right Return");
    window.wait_for_title(r#"chose 20001/3 of "3""#);
}

#[test]
fn the_sidebar_follows_the_selection() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "l");
    let is_low = || selected_section(&window).map(|top| top > 600);
    wait_until("the first selection", || is_low() == Some(true));
    window.keys(&"ctrl+Up ".repeat(20));
    wait_until("the top row", || is_low() == Some(false));
    window.keys("ctrl+End");
    wait_until("the last row", || is_low() == Some(true));
    window.keys("End Return");
    window.wait_for_title("chose 29999/249999");
}

#[test]
fn the_keyboard_reaches_a_button_that_the_footer_has_no_room_for() {
    let user = User::with("catalogue");
    let window = open(&user);
    browse(&window, "l");
    window.keys("Right shift+Tab shift+Tab Return Up");
    wait_until("the menu's last item", || {
        (690..715).any(|y| window.pixel((700, y)) == TEXT)
    });
    assert_eq!(window.pixel(PICTURE), COUNTED, "the cards have scrolled");
    window.keys("Return");
    window.wait_for_title("remove 20000/1");
}

#[test]
fn a_row_is_chosen_or_acted_on_by_mouse_and_by_keyboard() {
    let user = User::with("catalogue");
    let window = open(&user);
    // Back past the panel's two buttons, to what unfolds the last row.
    window.keys("shift+Tab shift+Tab shift+Tab Return Tab Tab Return");
    window.wait_for_title("copy row 6");
    window.keys("Escape shift+Tab shift+Tab shift+Tab shift+Tab Return");
    window.wait_for_title("chose row 6");

    window.click((900, 155));
    window.wait_for_title("chose row 1");
    window.click((997, 140));
    window.click((830, 185));
    window.wait_for_title("rename row 1");
}
