//! Zipped packages.

#![no_main]

use std::fs;

use pegboard_runtime::Package;
use pegboard_runtime::package::{self, archive};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (zip, into) = (folder.path().join("a.zip"), folder.path().join("into"));
    fs::write(&zip, bytes).unwrap();
    fs::create_dir(&into).unwrap();
    package::looks_like_one(&zip);
    let _ = archive::unpack(&zip, &into).and_then(|unpacked| Package::read(&unpacked));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
});
