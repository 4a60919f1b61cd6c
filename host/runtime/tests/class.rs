//! A list of players, as teachers save it.

use pegboard_runtime::players::class;

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    class::read(file.path()).map_err(|why| why.to_string())
}

#[test]
fn an_untidy_list_gives_the_same_names_as_a_clean_one() {
    let untidy = "\u{feff}\r\n Zoë  Hall \r\n\r\nLee, Ann\r\nZOE\u{308} HALL\r\n\u{a0}\r\nBo";
    let wide = |order: fn(u16) -> [u8; 2]| untidy.encode_utf16().flat_map(order).collect();
    for bytes in [
        Vec::from("Zoë Hall\nLee, Ann\nBo\n"),
        Vec::from(untidy),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        Vec::from(b"Zo\xeb Hall\rLee, Ann\rBo\r"),
        Vec::from("Zoë\tHall\n\"Lee, Ann\",,\n,,\nBo;\n"),
    ] {
        assert_eq!(read(bytes).unwrap(), ["Zoë Hall", "Lee, Ann", "Bo"]);
    }
}

#[test]
fn a_list_that_will_not_do_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (&b" \r\n\r\n"[..], "has no names"),
        (
            b"Ann\n\nB\x1bo",
            "line 3: A player's name cannot have control",
        ),
        (b"PK\x03\x04\0\0word", "not plain text"),
        (br"{\rtf1 Ann}", "not plain text"),
    ] {
        let said = read(bytes).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}
