//! Reading the zip files that students hand in.

use crate::support::seeded_cases;
use lifetank::format::ZipReader;
use proptest::prelude::*;
use std::io::{Cursor, Write};
use std::path::{Component, Path};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|it| it == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

fn reader(bytes: Vec<u8>) -> ZipReader {
    ZipReader::new(Box::new(Cursor::new(bytes))).unwrap()
}

fn first_path(bytes: Vec<u8>) -> String {
    reader(bytes).entries().unwrap().remove(0).path
}

#[test]
fn paths_are_read_as_any_system_writes_them() {
    for (name, path) in [
        ("src\\life\\Life.java", "src/life/Life.java"),
        ("empty\\", "empty/"),
        ("./Zoë/life.py", "Zoë/life.py"),
        ("bo/../ada/life.py", "bo/ada/life.py"),
        ("/home/bo/life.py", "home/bo/life.py"),
        ("C:\\life.py", "C_/life.py"),
    ] {
        assert_eq!(first_path(zipped(&[(name, b"")])), path);
    }
    let in_cp437 = replaced(zipped(&[("Zo?.py", b"")]), b"Zo?.py", b"Zo\x89.py");
    assert_eq!(first_path(in_cp437), "Zoë.py");
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn no_path_leaves_its_folder(name in r"[a. :/\\\x00]{1,12}") {
        let path = first_path(zipped(&[(&name, b"")]));
        prop_assert!(Path::new(&path).components().all(|it| matches!(it, Component::Normal(_))));
        prop_assert!(!path.contains(['\\', ':', '\0']));
    }
}

#[test]
fn a_file_that_is_larger_than_it_says_is_damaged() {
    let honest = zipped(&[("a", b"first"), ("b", &[0; 1_000_000])]);
    assert_eq!(reader(honest.clone()).unpack(1).unwrap().len(), 1_000_000);

    let mut zip = reader(replaced(honest, &1_000_000_u32.to_le_bytes(), &9_u32.to_le_bytes()));
    assert!(zip.unpack(1).unwrap_err().to_string().contains("damaged"));
    assert_eq!(zip.unpack(0).unwrap(), b"first");
}

#[test]
fn a_file_does_not_hide_another_of_its_name() {
    let twice = replaced(zipped(&[("one.py", b"1"), ("two.py", b"2")]), b"two.py", b"one.py");
    let error = ZipReader::new(Box::new(Cursor::new(twice))).err().unwrap();
    assert!(error.to_string().contains("two files of the same name"));
}
