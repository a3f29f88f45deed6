//! Macrocell files, which hold patterns too large to list.

use lifetank::base::{CellSet, Cells, Point, block_on};
use lifetank::format::Pattern;
use lifetank::format::{Format, macrocell, read, write};

fn open(text: &str) -> Pattern {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn points(cells: &CellSet) -> Vec<(i64, i64)> {
    cells.points().map(|Point { x, y }| (x, y)).collect()
}

/// The node lines of a solid square, 2^`level` cells a side.
fn solid(level: u32) -> String {
    let node = |level: u32| format!("{level}{}\n", format!(" {}", level - 3).repeat(4));
    format!("{}\n{}", "********$".repeat(8), (4..=level).map(node).collect::<String>())
}

#[test]
fn a_root_of_any_size_is_centred() {
    for (text, cell) in [
        ("[M2]\n$$$$....*$", (0, 1)),
        ("[M2] (golly 4.3)\r\n  *$\r\n\r\n  4 1 0 0 0\r\n", (-8, -7)),
        ("[code][M2]\n*$\n4 0 0 0 1\n5 0 2 0 0[/code]", (8, -7)),
        ("#C no first line\n*$\n4 0 0 0 1", (0, 1)),
        ("[M2]\n1 0 1 0 0", (0, 0)),
        ("[M2]\n1 0 0 0 1\n2 0 0 0 1\n3 0 0 0 2\n4 0 0 0 3\n5 0 0 0 4", (15, 16)),
    ] {
        let Pattern { cells, warnings, .. } = open(text);
        assert_eq!(points(&cells.into_list().unwrap()), [cell], "{text:?}");
        assert_eq!(warnings, [""; 0], "{text:?}");
    }
}

#[test]
fn a_huge_pattern_is_never_expanded() {
    let pattern = open(&format!("[M2]\n{}", solid(60)));
    assert_eq!(pattern.cells.population(), 1 << 120);
    assert!(write(&pattern, Format::Macrocell).unwrap().ends_with(&solid(60)));
    for format in [Format::Rle, Format::Plaintext, Format::Life106, Format::Csv] {
        assert!(write(&pattern, format).unwrap_err().to_string().contains("as macrocell"));
    }
    let tree =
        block_on(async |context| macrocell::decode(&solid(60), &Default::default(), context).await)
            .unwrap();
    assert_eq!(block_on(async |context| macrocell::encode(&tree, context).await), Ok(solid(60)));
}

#[test]
fn a_sparse_pattern_can_be_too_large_to_list() {
    let node = |level: u32| format!("{level} {0} 0 0 {0}\n", level - 3);
    let diagonal = open(&format!("[M2]\n*$\n{}", (4..=26).map(node).collect::<String>()));
    assert!(write(&diagonal, Format::Rle).unwrap_err().to_string().contains("as macrocell"));
}

#[test]
fn a_board_takes_its_part_of_a_huge_pattern() {
    let pattern = open(&format!("[M2]\n#R B3/S23:T5,4\n{}", solid(20)));
    assert!(matches!(pattern.cells, Cells::Listed(cells) if cells.population() == 20));
    assert_eq!(pattern.warnings, ["cells outside the board were dropped: 1,099,511,627,756"]);
}

#[test]
fn history_states_are_kept() {
    let pattern = open("[M2]\n#R LifeHistory:P2,4\n1 1 2 6 5");
    assert!(pattern.warnings.is_empty());
    let cells = pattern.cells.into_list().unwrap();
    assert_eq!(cells.cells().map(|(_, state)| state).collect::<Vec<_>>(), [1, 2, 6, 5]);
}

#[test]
fn a_file_that_lacks_its_end_gets_a_warning() {
    assert!(open("[M2]\n*$\n4 0 0 0 1\n**$").warnings.concat().contains("cut short"));
    assert!(open("[M2]\n#R B3/S23").warnings.concat().contains("no live cells"));
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (nodes, cause) in [
        ("*$\n4 0 0 0 2", "line 3: node 2 is used before"),
        ("*$\n5 0 0 0 1", "line 3: node 1 is of level 3"),
        ("*$\n4 0 0 1", "line 3: \"4 0 0 1\" is not a macrocell node"),
        ("*$\n4 0 0 1 0 0", "not a macrocell node"),
        ("0 0 0 0 0", "not a macrocell node"),
        ("4000000000 0 0 0 0", "not a macrocell node"),
        ("........*$", "at most 8"),
        ("$$$$$$$$*$", "at most 8"),
        ("*o$", "line 2: \"o\""),
        ("*$\n[M2]\n*$", "line 3: another macrocell"),
        ("1 0 2 0 0", "line 2: state 2 is a cell of a multi-state rule"),
        ("#R Codd\n1 0 2 0 0", "Codd.rule"),
        ("#R 345/2/4\n1 0 4 0 0", "state 4"),
        ("#G -1\n*$", "generation"),
        ("#FRAMES 2 0 2^0", "timelines"),
        (&solid(61), "2^60"),
        (&solid(255), "2^60"),
    ] {
        let message = read(format!("[M2]\n{nodes}").as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{nodes:?}: {message}");
    }
}
