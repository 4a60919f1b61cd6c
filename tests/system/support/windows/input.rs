//! The keyboard and the mouse.

use std::thread::sleep;
use std::time::Duration;

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::SetCursorPos;

/// Presses keys that are named as xdotool does, such as `ctrl+shift+s`, and takes `time` over it.
pub fn press(chord: &str, time: Duration) {
    let mut modifiers = Vec::from_iter(chord.split('+').map(key_named));
    let last = modifiers.pop().unwrap();
    modifiers.iter().for_each(|&it| key(it, 0));
    for flags in [0, KEYEVENTF_KEYUP] {
        key(last, flags);
        sleep(time / 2);
    }
    for modifier in modifiers {
        // Wine can give a busy window the modifiers as they are now, with a key from earlier.
        sleep(Duration::from_millis(150));
        key(modifier, KEYEVENTF_KEYUP);
    }
}

/// Types by the keys that the layout has, and otherwise as an input method would.
pub fn type_text(text: &str) {
    for unit in text.encode_utf16() {
        let (keys, scan, flags) = match unsafe { VkKeyScanW(unit) }.to_le_bytes() {
            [code, 0] => (vec![code.into()], 0, 0),
            [code, 1] => (vec![VK_SHIFT, code.into()], 0, 0),
            _ => (vec![0], unit, KEYEVENTF_UNICODE),
        };
        keys.iter().for_each(|&it| send_key(it, scan, flags));
        sleep(Duration::from_millis(5));
        (keys.iter().rev()).for_each(|&it| send_key(it, scan, flags | KEYEVENTF_KEYUP));
        sleep(Duration::from_millis(5));
    }
}

pub fn click(x: i32, y: i32) {
    unsafe { SetCursorPos(x, y) };
    for flags in [MOUSEEVENTF_LEFTDOWN, MOUSEEVENTF_LEFTUP] {
        sleep(Duration::from_millis(30));
        unsafe { mouse_event(flags, 0, 0, 0, 0) };
    }
    // iced takes clicks that it gets together to be all where the pointer ended.
    sleep(Duration::from_millis(150));
}

pub fn point(x: i32, y: i32) {
    unsafe { SetCursorPos(x, y) };
    sleep(Duration::from_millis(150));
}

pub fn wheel(held: Option<&str>, notches: i32) {
    held.inspect(|name| key(key_named(name), 0));
    for _ in 0..notches.abs() {
        unsafe { mouse_event(MOUSEEVENTF_WHEEL, 0, 0, -120 * notches.signum(), 0) };
    }
    sleep(Duration::from_millis(150));
    held.inspect(|name| key(key_named(name), KEYEVENTF_KEYUP));
}

fn key(code: VIRTUAL_KEY, flags: KEYBD_EVENT_FLAGS) {
    // Otherwise these would be the keypad's.
    let is_extended = (VK_PRIOR..=VK_DELETE).contains(&code);
    send_key(
        code,
        0,
        flags
            | if is_extended {
                KEYEVENTF_EXTENDEDKEY
            } else {
                0
            },
    );
}

fn send_key(code: VIRTUAL_KEY, unit: u16, flags: KEYBD_EVENT_FLAGS) {
    let scan = unsafe { MapVirtualKeyW(code.into(), MAPVK_VK_TO_VSC) } as u16;
    let ki = KEYBDINPUT {
        wVk: code,
        wScan: if code == 0 { unit } else { scan },
        dwFlags: flags,
        ..Default::default()
    };
    let input = INPUT {
        r#type: INPUT_KEYBOARD,
        Anonymous: INPUT_0 { ki },
    };
    assert_eq!(
        unsafe { SendInput(1, &input, size_of::<INPUT>() as i32) },
        1
    );
}

fn key_named(name: &str) -> VIRTUAL_KEY {
    match name {
        "ctrl" => VK_CONTROL,
        "alt" => VK_MENU,
        "shift" => VK_SHIFT,
        "Left" => VK_LEFT,
        "Right" => VK_RIGHT,
        "Up" => VK_UP,
        "Down" => VK_DOWN,
        "Home" => VK_HOME,
        "End" => VK_END,
        "Prior" => VK_PRIOR,
        "Next" => VK_NEXT,
        "Return" => VK_RETURN,
        "Escape" => VK_ESCAPE,
        "Tab" => VK_TAB,
        "BackSpace" => VK_BACK,
        "Delete" => VK_DELETE,
        "space" => VK_SPACE,
        "comma" => VK_OEM_COMMA,
        "period" => VK_OEM_PERIOD,
        "minus" => VK_OEM_MINUS,
        "equal" => VK_OEM_PLUS,
        "slash" => VK_OEM_2,
        _ => match name.as_bytes() {
            [one] => one.to_ascii_uppercase().into(),
            [b'F', ..] => VK_F1 + name[1..].parse::<u16>().unwrap() - 1,
            _ => panic!("no key is known as {name}"),
        },
    }
}
