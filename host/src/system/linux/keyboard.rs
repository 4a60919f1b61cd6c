//! The X server's keyboard.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, ConnectionExt};
use x11rb::rust_connection::RustConnection;

/// The rows of a US keyboard, each with the X server's code for its first key.
const ROWS: [(u8, &str); 5] = [
    (10, "1234567890-="),
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'`"),
    (51, "\\"),
    (52, "zxcvbnm,./"),
];

/// What each key types by itself in the layout in use, by what it types on a US keyboard.
///
/// Under Wayland this asks XWayland, which is given the same layout.
pub fn key_caps() -> Option<BTreeMap<char, char>> {
    // It stays open. Were it the only client when it closed, the server would reset as the window connects.
    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| {
        let (server, _) = x11rb::connect(None).ok()?;
        server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        Some(server)
    });
    let server = SERVER.as_ref()?;
    let keyboard = xkb::ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
    let request = xkb::GetMapRequest {
        device_spec: keyboard,
        full: xkb::MapPart::KEY_SYMS,
        ..Default::default()
    };
    let reply = server
        .send_trait_request_with_reply(request)
        .ok()?
        .reply()
        .ok()?;
    let keys = reply.map.syms_rtrn?;
    let cap = |code: u8| {
        let key = keys.get(usize::from(code.checked_sub(reply.first_key_sym)?))?;
        // The low bits count the key's groups, round which the one in use wraps.
        let group = group.checked_rem(key.group_info & 0x0F)?;
        let symbol = key.syms.get(usize::from(group) * usize::from(key.width))?;
        xkeysym::Keysym::new(*symbol).key_char()
    };
    let places = ROWS
        .iter()
        .flat_map(|&(first, row)| (first..).zip(row.chars()));
    Some(
        places
            .filter_map(|(code, place)| Some((place, cap(code)?)))
            .collect(),
    )
}
