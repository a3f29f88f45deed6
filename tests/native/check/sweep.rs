//! Seeded runs of right and faulty programs, printed in many styles. No verdict may be false.
//! `CHECK_SEED` and `CHECK_RUNS` choose other runs, and more.

use super::{EDGES, answer, as_python, request};
use crate::support::printing::{Style, all_styles};
use crate::support::students::{FAULTY, Grid, right};
use lifetank::base::Point;
use lifetank::learn::check::{Answers, CheckRequest, Judgement, Mistake, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

#[derive(Debug, Clone, Copy)]
enum Student {
    Right,
    /// An index into `FAULTY`.
    Faulty(usize),
    /// Right, but for one cell of the last board.
    OneWrongCell(Index),
}

#[derive(Debug, Clone, Copy)]
enum Printed {
    Result,
    StartAndResult,
    FromFirst,
    FromStart,
}

#[derive(Debug)]
struct Run {
    start: Grid,
    steps: usize,
    wrap: bool,
    student: Student,
    printed: Printed,
    style: Style,
    is_start_in_style: bool,
}

fn runs() -> impl Strategy<Value = Run> {
    use Printed::*;
    let start = (3..=12_usize, 3..=16_usize, select(&[0.2, 0.35, 0.5][..]))
        .prop_flat_map(|(rows, columns, density)| {
            let cell = prop::bool::weighted(density).prop_map(u8::from);
            prop::collection::vec(prop::collection::vec(cell, columns), rows)
        })
        .prop_filter("a start has life", |grid| grid.concat().contains(&1));
    let student = prop_oneof![
        8 => Just(Student::Right),
        11 => (0..FAULTY.len()).prop_map(Student::Faulty),
        1 => any::<Index>().prop_map(Student::OneWrongCell),
    ];
    let printed = select(&[Result, StartAndResult, FromFirst, FromStart][..]);
    (start, 1..=5_usize, any::<bool>(), student, printed, all_styles(), any::<bool>()).prop_map(
        |(start, steps, wrap, student, printed, style, is_start_in_style)| Run {
            start,
            steps,
            wrap,
            student,
            printed,
            style,
            is_start_in_style,
        },
    )
}

impl Run {
    fn boards(&self) -> Vec<(usize, Grid)> {
        let generations = match self.printed {
            Printed::Result => vec![self.steps],
            Printed::StartAndResult => vec![0, self.steps],
            Printed::FromFirst => (1..=self.steps).collect(),
            Printed::FromStart => (0..=self.steps).collect(),
        };
        let board = |generation| match self.student {
            Student::Faulty(at) if generation > 0 => {
                FAULTY[at].1(&self.start, generation, self.wrap)
            }
            Student::OneWrongCell(cell) if generation == self.steps => {
                let mut grid = right(&self.start, generation, self.wrap);
                let columns = grid[0].len();
                let cell = cell.index(grid.len() * columns);
                grid[cell / columns][cell % columns] ^= 1;
                grid
            }
            _ => right(&self.start, generation, self.wrap),
        };
        generations.into_iter().map(|generation| (generation, board(generation))).collect()
    }

    fn texts(&self) -> [String; 2] {
        let start = match self.is_start_in_style {
            true => self.style.print_alone(&self.start),
            false => as_python(&self.start),
        };
        [start, self.style.print(&self.boards())]
    }

    /// The checker's verdict, or `None` if the start is refused.
    fn verdict(&self, answers: Answers) -> Option<Verdict> {
        let ([start, output], (edges, _)) = (self.texts(), EDGES[usize::from(self.wrap)]);
        answer(CheckRequest { answers, ..request(&start, &output, self.steps, Some(edges)) }).ok()
    }

    fn true_answers(&self) -> Answers {
        let [rows, columns] = [self.start.len(), self.start[0].len()].map(|side| Some(side as f64));
        Answers { alive: Some(self.style.live_mark().into()), rows, columns }
    }

    /// The way in which the verdict is false, if it is.
    fn falsehood(&self, verdict: &Verdict) -> Option<&'static str> {
        let boards = self.boards();
        // An empty board of blanks looks the same when transposed.
        let is_right = |(at, grid): &(usize, Grid)| {
            let expected = right(&self.start, *at, self.wrap);
            *grid == expected || !self.style.is_solid() && live_cells(grid) == live_cells(&expected)
        };
        let first_wrong = boards.iter().find(|board| !is_right(board));
        match (verdict.checked.verdict, first_wrong) {
            (Judgement::Right, Some(_)) => Some("false right"),
            (Judgement::Wrong, None) => Some("false wrong"),
            (Judgement::Wrong, Some((_, grid))) if !verdict.explanations.is_empty() => {
                let is_named = |mistake: Mistake| verdict.explanations.contains(&vec![mistake]);
                let is_true = match self.student {
                    Student::Faulty(at) => is_named(FAULTY[at].0),
                    // A stray cell may be just what a classic mistake gives.
                    _ => drawn_cells(verdict) == live_cells(grid),
                };
                (!is_true).then_some("falsely named mistake")
            }
            _ => None,
        }
    }
}

fn live_cells(grid: &Grid) -> Vec<Point> {
    let cells = (0..).zip(grid).flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| (x, y, it)));
    cells.filter(|cell| *cell.2 == 1).map(|(x, y, _)| Point::new(x, y)).collect()
}

fn drawn_cells(verdict: &Verdict) -> Vec<Point> {
    verdict.boards[1].cells.iter().filter(|cell| cell.is_alive).map(|cell| cell.at).collect()
}

#[test]
fn no_verdict_is_false_and_few_are_unclear() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (seed, count) = (setting("CHECK_SEED", 1), setting("CHECK_RUNS", 2000));
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32]);
    let mut runner = TestRunner::new_with_rng(Config::default(), random);
    let is_unclear = |it: &Option<Verdict>| {
        it.as_ref().is_none_or(|it| it.checked.verdict == Judgement::Unclear)
    };
    let (mut unclear, mut still_unclear, mut falsehoods) = (0, 0, Vec::new());
    for _ in 0..count {
        let run = runs().new_tree(&mut runner).unwrap().current();
        let mut verdicts = vec![run.verdict(Answers::default())];
        if is_unclear(&verdicts[0]) {
            verdicts.push(run.verdict(run.true_answers()));
            unclear += 1;
            still_unclear += usize::from(is_unclear(&verdicts[1]));
        }
        for verdict in verdicts.iter().flatten() {
            falsehoods.extend(run.falsehood(verdict).map(|falsehood| {
                let Run { student, printed, steps, wrap, .. } = run;
                let (texts, explanations) = (run.texts(), &verdict.explanations);
                format!("{falsehood}: {student:?}, {printed:?}, {steps} steps, wrap {wrap}, {texts:?}, {explanations:?}")
            }));
        }
    }
    println!(
        "{count} runs: {} false, {unclear} unclear, {still_unclear} after answering",
        falsehoods.len()
    );
    assert!(falsehoods.is_empty(), "{}", falsehoods.join("\n"));
    assert!(unclear * 20 <= count, "{unclear} of {count} are unclear");
}
