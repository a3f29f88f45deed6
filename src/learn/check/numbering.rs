//! Works out which generation each printed board is. Titles are trusted, and no board is skipped.

use super::reading::{Ambiguity, OutputBoard, OutputReading};
use crate::base::CellSet;

/// A program may print its input, and then generation 0.
const MAX_COPIES_OF_START: usize = 2;
const NEEDS_TITLES: &str = "It is not clear which generations the boards are. Print a title such as \"Generation 2\" above each.";

/// What is known about the run, from which its printed boards are numbered.
pub struct RunFacts {
    pub start: CellSet,
    pub first_generation: CellSet,
    pub steps: u64,
    /// The number in the start's own title.
    pub title: u64,
}

impl RunFacts {
    /// Returns a generation for each board, and an ambiguity if the numbering is uncertain.
    pub fn number(
        &self,
        OutputReading { boards, ambiguity, .. }: &OutputReading,
    ) -> (Vec<u64>, Option<Ambiguity>) {
        self.by_titles(boards).unwrap_or_else(|| {
            if *ambiguity != Some(Ambiguity::LostBoards) {
                return self.by_count(boards);
            }
            let numbered = boards.iter().zip(u64::from(boards[0].cells != self.start)..);
            (numbered.map(|(board, position)| board.title.unwrap_or(position)).collect(), None)
        })
    }

    /// Numbers boards by their titles. Only leading copies of the start and a final result may lack
    /// one.
    fn by_titles(&self, boards: &[OutputBoard]) -> Option<(Vec<u64>, Option<Ambiguity>)> {
        let copies = boards.iter().position(|board| board.title.is_some())?;
        let mut titles = Vec::from_iter(boards[copies..].iter().map_while(|board| board.title));
        let (first, last) = (titles[0], titles[titles.len() - 1]);
        let begins_with_start = boards[copies].cells == self.start;
        let is_one_late = begins_with_start && (first, last) == (1, self.steps + 1);
        let is_one_early =
            !begins_with_start && (first, last.checked_add(1)) == (0, Some(self.steps));
        let offset = if first >= self.title { self.title.max(is_one_late.into()) } else { 0 };
        titles.iter_mut().for_each(|it| *it = it.saturating_sub(offset) + u64::from(is_one_early));
        let has_result = match &boards[copies + titles.len() - 1..] {
            [_] => false,
            [before, result] if last < self.steps || before.cells == result.cells => true,
            _ => return None,
        };
        let result = has_result.then_some(self.steps.max(titles[titles.len() - 1]));
        let generations =
            Vec::from_iter([vec![0; copies], titles].concat().into_iter().chain(result));
        let ambiguity = Ambiguity::NumberingIfRight(
            "The board with the title 0 is not the starting board. Call the start generation 0.",
        );
        (generations.is_sorted() && boards[..copies].iter().all(|it| it.cells == self.start))
            .then_some((generations, is_one_early.then_some(ambiguity)))
    }

    fn by_count(&self, boards: &[OutputBoard]) -> (Vec<u64>, Option<Ambiguity>) {
        let (count, steps) = (boards.len(), self.steps as usize);
        let copies = boards.iter().take_while(|board| board.cells == self.start).count();
        let copies = copies.min(MAX_COPIES_OF_START).min(count - 1);
        let from = |copies: usize, last: usize| {
            let rest = (1..=count - copies).map(|generation| generation.min(last) as u64);
            Vec::from_iter(std::iter::repeat_n(0, copies).chain(rest))
        };
        let only_result =
            || Vec::from_iter((1..=count).map(|it| if it < count { 0 } else { self.steps }));
        let has_first = boards[copies].cells == self.first_generation;
        let repeats_last = matches!(boards, [.., before, last] if before.cells == last.cells);
        let has_one_for_each_step = (0..=copies).find(|copies| count - copies == steps);
        let generations = match has_one_for_each_step {
            // This may be the start and generation 2, or generations 1 and 2 of a program that is a
            // step behind.
            Some(_) if steps == 2 && count - copies == 1 && repeats_last != has_first => {
                return (only_result(), Some(Ambiguity::NumberingIfRight(NEEDS_TITLES)));
            }
            _ if count - copies == 1 && !(repeats_last && has_one_for_each_step.is_some()) => {
                only_result()
            }
            Some(copies) => from(copies, steps),
            // The start may be printed below the result.
            None if count == 2 && boards[1].cells == self.start => vec![self.steps, 0],
            // The first board stands where the start should, but differs from it.
            None if copies == 0 && !has_first && count == steps + 1 => from(1, steps),
            None if count - copies == steps + 1 && repeats_last => from(copies, steps),
            None if has_first || count - copies > steps => from(copies, count),
            None => return (from(copies, count), Some(Ambiguity::Numbering(NEEDS_TITLES))),
        };
        (generations, None)
    }
}
