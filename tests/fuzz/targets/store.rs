//! A game's store: a database with any bytes written over it, and the first release's folder.

#![no_main]

use std::fs;

use pegboard_runtime::storage::store::{FIRST_PLAYER, Records};
use pegboard_sdk::protocol::{Owner, Query, Write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let open = || Records::in_folder(folder.path(), FIRST_PLAYER);
    let everything = Query::under(Owner::Player, "");

    let old = folder.path().join("store-1");
    fs::create_dir(&old).unwrap();
    for part in bytes.chunks(40).take(8) {
        let name = String::from_utf8_lossy(part).replace(['/', '\0'], "%");
        fs::write(old.join(format!("_{name}.txt")), name.repeat(50)).unwrap();
    }
    open().read(&everything);

    let path = folder.path().join("store.sqlite");
    let mut database = fs::read(&path).unwrap();
    for &[high, low, byte] in bytes.as_chunks().0 {
        let at = usize::from(u16::from_be_bytes([high, low])) % database.len();
        database[at] = byte;
    }
    fs::write(&path, database).unwrap();

    let mut records = open();
    records.keep(Write::new(Owner::Player, "".into(), Some("new".into())));
    let _ = records.flush();
    let page = records.read(&everything);
    assert!(page.records.is_sorted_by(|a, b| a.0 < b.0));
});
