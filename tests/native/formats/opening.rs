//! Opening large files: in slices, and with lines of any length.

use crate::support::{Driver, open_in_slices};
use flate2::{Compression, write::GzEncoder};
use lifetank::format::read;
use lifetank::tank::{Origin, Tank};
use std::io::Write;

const MEBIBYTE: usize = 1 << 20;

/// Checks that opening in slices gives the same board as opening at once, and returns the progress
/// after each slice.
fn progress_of(bytes: &[u8]) -> Vec<f64> {
    let (opened, progress) = open_in_slices(Origin::File(bytes.to_vec().into()), 1);
    let opened = opened.unwrap();
    let whole = Tank::load(bytes).unwrap();
    assert!(opened.save("scene") == whole.save("scene"));
    assert_eq!((opened.population(), opened.warnings()), (whole.population(), whole.warnings()));
    assert!(progress.is_sorted() && progress.iter().all(|share| (0.0..=1.0).contains(share)));
    progress
}

#[test]
fn cells_are_read_and_then_placed_in_slices() {
    let mut soup = crate::support::soup(700, 600, 1);
    let on_board = soup.save("rle").unwrap();
    soup.set("infinite", true.into()).unwrap();
    let on_plane = soup.save("rle").unwrap();
    let far_away = on_plane.replacen("Pos=-350", "Pos=1152921504606840000", 1);
    assert_ne!(far_away, on_plane);
    for text in [&on_board, &on_plane, &far_away, &soup.save("cells").unwrap()] {
        let progress = progress_of(text.as_bytes());
        assert!(progress.iter().filter(|&&share| share < 0.5).count() > 500);
        assert!(progress.iter().filter(|&&share| share > 0.5).count() > 4);
    }
}

#[test]
fn one_long_packed_line_is_read_in_slices() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(("b".repeat(4 * MEBIBYTE) + "o!").as_bytes()).unwrap();
    let progress = progress_of(&packer.finish().unwrap());
    let reading: Vec<_> = progress.into_iter().filter(|&share| share <= 0.5).collect();
    assert!(reading.len() > 8 && reading.windows(2).all(|pair| pair[1] - pair[0] < 0.08));
}

#[test]
fn a_short_line_of_long_runs_is_read_in_slices() {
    let text = format!("x = 0, y = 0, rule = B3/S23:T64,16384\n{}!", "64o$".repeat(16_384));
    assert!(progress_of(text.as_bytes()).iter().filter(|&&share| share < 0.5).count() > 16);
}

#[test]
fn a_long_line_means_the_same_as_short_ones() {
    let soup = crate::support::soup(900, 900, 2);
    let (rle, csv) = (soup.save("rle").unwrap(), soup.save("csv").unwrap());
    let (header, body) = rle.split_at(rle.find("900\n").unwrap() + 4);
    let rows: Vec<_> = csv.lines().collect();
    let words = "(some words) ".repeat(MEBIBYTE / 13);
    for text in [
        format!("{header}{}", body.replace('\n', "")),
        format!("#C {words}\n{rle}{words}"),
        format!("[code]{header}{}[/code]", body.replace('\n', "")),
        format!("[[{}]] // {words}", rows.join("], [")),
        format!("grid = [{}]", rows.join(";").replace('1', "1.0")),
    ] {
        assert!(text.lines().any(|line| line.len() > MEBIBYTE / 2));
        assert!(read(text.as_bytes()).unwrap().cells == read(csv.as_bytes()).unwrap().cells);
    }

    let picture = format!("!{words}\nO{0}O\n{0}O\nO", ".".repeat(MEBIBYTE));
    let runs = format!("o{MEBIBYTE}bo${MEBIBYTE}bo$o!");
    assert_eq!(read(picture.as_bytes()).unwrap().cells, read(runs.as_bytes()).unwrap().cells);
}

#[test]
fn a_long_line_is_refused_by_a_format_that_has_no_use_for_one() {
    let text = format!("#Life 1.06\n1 2{}3", " ".repeat(MEBIBYTE));
    let error = read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error, "line 2: the line is longer than 512 KiB");
}
