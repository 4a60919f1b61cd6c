//! Archives for tests to open.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A gzip file with these contents.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).expect("memory takes any write");
    encoder.finish().expect("memory takes any write")
}

/// A zip with these paths and contents.
pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (path, bytes) in files {
        writer
            .start_file(path.as_ref(), options)
            .expect("the paths differ");
        writer
            .write_all(bytes.as_ref())
            .expect("memory takes any write");
    }
    writer
        .finish()
        .expect("memory takes any write")
        .into_inner()
}
