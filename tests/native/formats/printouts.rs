//! Boards as programs print them, and the other readings that Open offers.

use super::{assert_read_as_listed, cells, cells_of};
use crate::support::printing::{grids, styles};
use crate::support::students::{Grid, right};
use crate::support::{Driver, ask, rows, seeded_cases};
use lifetank::base::{CellSet, Point};
use lifetank::format::read;
use lifetank::tank::{Origin, Tank};
use proptest::prelude::*;

const GLIDER: &str = "bo$2bo$3o!";

fn shape(grid: &Grid) -> CellSet {
    let row = |(y, row): (i64, &Vec<u8>)| {
        Vec::from_iter((0..).zip(row).filter(|cell| *cell.1 == 1).map(|(x, _)| Point::new(x, y)))
    };
    CellSet::from_points((0..).zip(grid).flat_map(row)).unwrap().at_origin().unwrap()
}

/// The board after the alternative readings with these labels have been chosen in turn.
fn after_choosing(file: &[u8], labels: &[&str]) -> Tank {
    labels.iter().fold(Tank::load(file).unwrap(), |tank, label| {
        let offer = ask!(tank, AlternativeReadings)
            .unwrap()
            .iter()
            .find(|offer| offer.label == *label)
            .expect(label);
        let origin = Origin::Reread { file: file.to_vec().into(), choice: offer.choice };
        Tank::opening(origin, 0).finish().unwrap()
    })
}

fn body(tank: &Tank) -> String {
    tank.save("rle").unwrap().lines().last().unwrap().into()
}

#[test]
fn the_printed_cases_are_read_as_listed() {
    assert_read_as_listed(include_str!("../../fixtures/printed-cases.json"));
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn a_board_in_any_style_is_read_correctly_or_flagged(
        start in grids(), style in styles(), count in 1..4_usize,
    ) {
        let boards = Vec::from_iter((0..count).map(|step| (step, right(&start, step, false))));
        let text = style.print(&boards);
        let pattern = read(text.as_bytes());
        prop_assert!(pattern.is_ok() || !style.is_solid(), "{pattern:?} for\n{text}");
        if let Ok(pattern) = pattern {
            // Saying how many boards there are does not excuse a misreading.
            let is_guess = |warning: &String| {
                !warning.contains(" boards, ") && !warning.contains("the text around it")
            };
            let is_right = cells_of(&pattern).at_origin().unwrap() == shape(&start);
            prop_assert!(is_right || pattern.warnings.iter().any(is_guess), "{pattern:?} for\n{text}");
        }
    }
}

#[test]
fn each_guess_has_an_alternative_reading() {
    assert_eq!(body(&after_choosing(b"aba\naab\nbbb\n", &[])), "obo$2o!");
    assert_eq!(body(&after_choosing(b"aba\naab\nbbb\n", &["Swap alive and dead"])), GLIDER);

    let pairs = b"0 1\n1 2\n2 0\n2 1\n2 2\n";
    assert_eq!(body(&after_choosing(pairs, &["Swap rows and columns"])), GLIDER);
    assert_eq!(body(&after_choosing(pairs, &["Swap rows and columns"; 2])), "2bo$obo$b2o!");

    let wide = "  ██  \n    ██\n██████\n".as_bytes();
    assert_eq!(body(&after_choosing(wide, &["Read each character as a cell"])), "2b2o$4b2o$6o!");
}

#[test]
fn every_board_of_several_can_be_reached() {
    let pictures = "Step 0\n.#.\n.#.\n.#.\nStep 1\n...\n###\n...\nStep 2\n.#.\n..#\n###\n";
    let rles = "x = 1, y = 3\no$o$o!\nx = 3, y = 1\n3o!\nx = 3, y = 3\nbo$2bo$3o!\n";
    for file in [pictures, rles].map(str::as_bytes) {
        assert!(after_choosing(file, &[]).warnings().concat().contains("there are 3 boards"));
        assert_eq!(body(&after_choosing(file, &[])), "o$o$o!");
        assert_eq!(body(&after_choosing(file, &["Last board"])), GLIDER);
        assert_eq!(body(&after_choosing(file, &["Last board", "Previous board"])), "3o!");
        assert_eq!(body(&after_choosing(file, &["Next board"; 2])), GLIDER);
    }
}

#[test]
fn rle_in_the_comments_of_plaintext_is_no_board() {
    let pattern = after_choosing(b"! A glider\n! bo$2bo$3o!\n!Rule: B36/S23\n.O.\n..O\nOOO\n", &[]);
    assert_eq!(body(&pattern), GLIDER);
    assert!(pattern.warnings().is_empty());
}

#[test]
fn a_first_pair_is_a_size_only_if_it_cannot_be_a_cell() {
    let population = |text: &str| read(text.as_bytes()).unwrap().cells.population();
    assert_eq!(population("10 10\n10 9\n10 8\n"), 3);
    assert_eq!(population("10 10\n4 3\n4 4\n4 5\n"), 3);
}

#[test]
fn a_glider_is_found_in_more_course_files() {
    for text in [
        ";;;;\r\n;;x;;\r\n;;;x;\r\n;x;x;x;\r\n",
        "// cells as (row, column)\n(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)",
        "2 1\n3 2\n1 3\n2 3\n3 3\n-1 -1\n",
        "8 rows by 9 columns\nrow 1, col 2\nrow 2, col 3\nrow 3, col 1\nrow 3, col 2\nrow 3, col 3",
        "x: 1 y: 0\nx: 2 y: 1\nx: 0 y: 2\nx: 1 y: 2\nx: 2 y: 2\n5\n",
        "~@~~~\n~~@~~\n@@@~~\n~~~~~\n",
        "  123\n 1 * \n 2  *\n 3***\n",
        "1 | ~ @ ~ | 1\n2 | ~ ~ @ | 2\n3 | @ @ @ | 3\n",
        "```\n.O.\n..O\n! The front\nOOO\n```",
    ] {
        assert_eq!(body(&after_choosing(text.as_bytes(), &[])), GLIDER, "{text}");
    }
}

#[test]
fn a_rectangle_in_a_damaged_file_does_not_hide_the_damage() {
    for (text, cause) in [
        ("#R Nonsense\n13 4\n15 4\n13 3\n", "unknown rule"),
        ("!Rule: Nonsense\n* .\n. *\n", "unknown rule"),
        ("16 16\n16 15\n16 14\n1", "line 4"),
        ("-14 -4\n-13 -3\n-14 -", "line 3"),
        ("[[0.0, 1.0, 0.0],\n [1.0, 1.0, 0.0],\n [62, 0.0, 1.0]]", "\"62\" is not a cell"),
        ("true,false,true\nfalse,true,true\nfalse,true,tre\n", "\"tre\" is not a cell"),
        ("[[true true ...]\n [true true ...]\n [false true ...]]", "were left out"),
        ("[[0,1,0],[1,1,0],[1,", "cut short"),
        ("\u{1f}", "does not begin a pattern"),
    ] {
        let error = read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{error} for {text}");
    }
    let population = |text: &str| read(text.as_bytes()).unwrap().cells.population();
    assert_eq!(population("0,0,0,0\n0,0,0,0\n0,0"), 0);
    assert_eq!(population("3 12\n# And below it:\n4 13\n3 13"), 3);
    assert_eq!(population(". .\n* *\n* \n* "), 4);
    assert_eq!(population("4 2\n0,1\n1,1\n1,1\n1,0\n"), 6);
    assert_eq!(population("[[0,1,0],\n [1,1,0],\n\n [0,1,1],\n [0,0,1]]"), 6);
    assert_eq!(population("O..\nOO\nO..\n"), 4);
}

#[test]
fn a_glider_is_the_same_in_every_netpbm() {
    let bits = [0_u8, 1, 0, 0, 0, 1, 1, 1, 1];
    let spelled = |bright: &str, dark: &str| bits.map(|bit| [dark, bright][bit as usize]).join(" ");
    let raw =
        |bright: &[u8]| bits.map(|bit| Vec::from_iter(bright.iter().map(|it| it * bit))).concat();
    for file in [
        b"P1 3 3 010001111".to_vec(),
        format!("P2\n# grey\n3 3\n15\n{}\n", spelled("15", "0")).into(),
        format!("P3\r\n3 3\r\n255\r\n{}\r\n", spelled("0 255 0", "0 0 0")).into(),
        b"P4\n3 3\n\x40\x20\xe0".to_vec(),
        [b"P5 3 3 65535\n", &raw(&[255, 255])[..]].concat(),
        [b"P6 3 3 255\n", &raw(&[255, 0, 0])[..]].concat(),
    ] {
        let pattern = read(&file).unwrap();
        assert_eq!((cells_of(&pattern), pattern.warnings.len()), (cells(GLIDER), 0));
        let swapped = rows(&after_choosing(&file, &["Swap alive and dead"]));
        assert_eq!(swapped.concat(), bits.map(|bit| 1 - bit));
        assert!(read(&file[..file.len() - 4]).is_err());
    }
    assert!(read(b"P5 60000 60000 255\n").unwrap_err().to_string().contains("sides must be"));
}
