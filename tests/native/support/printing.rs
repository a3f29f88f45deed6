//! The many ways in which students' programs print a board.

use super::students::Grid;
use proptest::prelude::*;
use proptest::sample::select;

/// Pairs of marks: dead, then alive.
const MARKS: [[&str; 2]; 22] = [
    ["0", "1"],
    [".", "*"],
    [".", "O"],
    [".", "#"],
    [".", "1"],
    [".", "0"],
    ["-", "X"],
    ["-", "+"],
    ["_", "@"],
    ["O", "X"],
    ["F", "T"],
    ["a", "b"],
    [" ", "*"],
    [" ", "#"],
    [" ", "1"],
    ["□", "■"],
    ["⬛", "🟩"],
    ["⬜️", "⬛️"],
    ["  ", "██"],
    ["░░", "██"],
    ["..", "##"],
    ["[ ]", "[X]"],
];

#[derive(Debug, Clone, Copy)]
enum Layout {
    /// Cells with this separator between them.
    Joined(&'static str),
    /// Cells with a space after each.
    Trailed,
    Bars,
    Framed,
    Boxed,
    Numbered,
    ListPerRow,
    OneList,
}

#[derive(Debug, Clone)]
pub struct Style {
    marks: [&'static str; 2],
    layout: Layout,
    /// The text above each board, in which `{}` stands for the generation.
    above: &'static str,
    below: &'static str,
    opening: &'static str,
    closing: &'static str,
    /// Whether the spaces that end a line were lost in copying.
    is_trimmed: bool,
    line_end: &'static str,
}

/// Marks that only the checker can work out, as it knows the size and the right answer.
const UNUSUAL_MARKS: [[&str; 2]; 6] =
    [["~", "@"], ["  ", "##"], ["X", "O"], ["⬛", "⬜"], ["■", "□"], ["  ", "[]"]];

pub fn styles() -> impl Strategy<Value = Style> {
    styles_in(MARKS.into())
}

pub fn all_styles() -> impl Strategy<Value = Style> {
    styles_in([&MARKS[..], &UNUSUAL_MARKS].concat())
}

fn styles_in(marks: Vec<[&'static str; 2]>) -> impl Strategy<Value = Style> {
    use Layout::*;
    let joined = ["", "", " ", "\t", ", "].map(Joined);
    let others = [Trailed, Bars, Framed, Boxed, Numbered, ListPerRow, OneList];
    let parts = (
        select(marks),
        select([&joined[..], &others].concat()),
        select(&["", "Generation {}\n", "Step {}:\n", "=== gen {} ===\n", "\u{1b}[H\u{1b}[2J"][..]),
        select(&["\n", "\n\n", "--------------------------\n", "Again (y/n)? y\n"][..]),
        select(&["", "", "Welcome to Life!\n", "$ python3 life.py\n", "How many steps? "][..]),
        select(&["", "", "Done.\n", "\nProcess finished with exit code 0\n"][..]),
        any::<bool>(),
        select(&["\n", "\r\n"][..]),
    );
    parts.prop_map(|(marks, layout, above, below, opening, closing, is_trimmed, line_end)| Style {
        marks,
        layout,
        above,
        below,
        opening,
        closing,
        is_trimmed,
        line_end,
    })
}

/// Boards of which about two cells in five are alive.
pub fn grids() -> impl Strategy<Value = Grid> {
    let cell = || prop::bool::weighted(0.4).prop_map(u8::from);
    (4..10_usize, 4..10_usize).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::collection::vec(cell(), width), height)
    })
}

impl Style {
    /// Whether every cell can be seen.
    pub fn is_solid(&self) -> bool {
        !self.marks[0].trim().is_empty()
    }

    pub fn live_mark(&self) -> &'static str {
        self.marks[1]
    }

    /// One board, with nothing around it.
    pub fn print_alone(&self, grid: &Grid) -> String {
        let bare = Self { above: "", below: "", opening: "", closing: "", ..self.clone() };
        bare.print(&[(0, grid.clone())])
    }

    /// All that a program prints for these generations.
    pub fn print(&self, boards: &[(usize, Grid)]) -> String {
        let mut text = self.opening.to_owned();
        for (generation, grid) in boards {
            text += &self.above.replace("{}", &generation.to_string());
            text += &(self.lines(grid).join("\n") + "\n" + self.below);
        }
        text += self.closing;
        let kept = |line| if self.is_trimmed { str::trim_end(line) } else { line };
        text.lines().flat_map(|line| [kept(line), self.line_end]).collect()
    }

    fn lines(&self, grid: &Grid) -> Vec<String> {
        let rows = |before: &str, between: &str, after: &str| {
            let cells =
                |row: &Vec<u8>| Vec::from_iter(row.iter().map(|&it| self.marks[it as usize]));
            Vec::from_iter(
                grid.iter().map(|row| [before, &cells(row).join(between), after].concat()),
            )
        };
        let framed = |side: &str, stroke: &str, corners: [&str; 4]| {
            let stroke = stroke.repeat(grid[0].len() * self.marks[0].chars().count());
            let edge = |ends: &[&str]| vec![ends.join(&stroke)];
            [edge(&corners[..2]), rows(side, "", side), edge(&corners[2..])].concat()
        };
        let lists = || rows("['", "', '", "']");
        match self.layout {
            Layout::Joined(between) => rows("", between, ""),
            Layout::Trailed => rows("", " ", " "),
            Layout::Bars => rows("|", "|", "|"),
            Layout::Framed => framed("|", "-", ["+"; 4]),
            Layout::Boxed => framed("│", "─", ["┌", "┐", "└", "┘"]),
            Layout::Numbered => {
                rows("", " ", "").iter().zip(0..).map(|(row, y)| format!("{y}: {row}")).collect()
            }
            Layout::ListPerRow => lists(),
            Layout::OneList => vec![format!("[{}]", lists().join(", "))],
        }
    }
}
