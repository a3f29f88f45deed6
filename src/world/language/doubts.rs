//! Finding lines that mix up shares and numbers, and so do not do what they seem to.

use super::program::{Condition, Number, Place, Program};
use crate::base::Decimal;

/// Each such line, and what to do about it.
pub fn doubtful_lines(program: &Program) -> Vec<(usize, String)> {
    let starts =
        program.starts.iter().filter_map(|it| Some((it.line, of_place(&it.place, program)?)));
    let rules = program.rules.iter().filter_map(|rule| {
        let doubt =
            rule.condition.as_ref()?.tests().into_iter().find_map(|it| of_test(it, program));
        Some((rule.line, doubt?))
    });
    starts.chain(rules).collect()
}

fn of_place(place: &Place, program: &Program) -> Option<String> {
    match place {
        Place::Share(share) => past_whole(share, program),
        Place::Cells(amount) if is_share(amount, program) => {
            Some("this starts one cell at most; for a share, write \"of the cells\"".into())
        }
        _ => None,
    }
}

fn of_test(test: &Condition, program: &Program) -> Option<String> {
    match test {
        Condition::Chance(share, _) => past_whole(share, program),
        Condition::Compare(_, [Number::Count(..) | Number::Total(_), other]) if is_share(other, program) => {
            Some("this compares a number of cells with a share; divide it first, as in count(wolf) / 8 > 50%".into())
        }
        _ => None,
    }
}

/// For a number that stands where a share belongs.
fn past_whole(number: &Number, program: &Program) -> Option<String> {
    match *number {
        Number::Literal(value) if value > 1.0 => {
            Some(format!("a chance of 1 is certain already; did you mean {}%?", Decimal(value)))
        }
        Number::Slider(index) if program.sliders[index].max > 1.0 => Some(format!(
            "{} goes past 1, which is 100%; put % after each number of its slider",
            program.sliders[index].name
        )),
        _ => None,
    }
}

fn is_share(number: &Number, program: &Program) -> bool {
    match *number {
        Number::Literal(value) => value > 0.0 && value < 1.0,
        Number::Slider(index) => program.sliders[index].is_percent,
        _ => false,
    }
}
