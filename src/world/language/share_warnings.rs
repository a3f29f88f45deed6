//! Warns of lines that confuse a share with a number of cells, such as `chance(50)`.

use super::program::{Condition, NumberExpr, Program, StartPlace};
use crate::base::Decimal;

/// The number of each suspicious line, with a message that says how to fix it.
pub fn share_warnings(program: &Program) -> Vec<(usize, String)> {
    let starts =
        program.starts.iter().filter_map(|it| Some((it.line, start_warning(&it.place, program)?)));
    let rules = program.rules.iter().filter_map(|rule| {
        let warning =
            rule.condition.as_ref()?.tests().into_iter().find_map(|it| test_warning(it, program));
        Some((rule.line, warning?))
    });
    starts.chain(rules).collect()
}

fn start_warning(place: &StartPlace, program: &Program) -> Option<String> {
    match place {
        StartPlace::Share(share) => over_one_warning(share, program),
        StartPlace::Cells(amount) if is_share(amount, program) => {
            Some("this starts one cell at most; for a share, write \"of the cells\"".into())
        }
        _ => None,
    }
}

fn test_warning(test: &Condition, program: &Program) -> Option<String> {
    match test {
        Condition::Chance(share, _) => over_one_warning(share, program),
        Condition::Compare(_, [NumberExpr::Count(..) | NumberExpr::Total(_), other]) if is_share(other, program) => {
            Some("this compares a number of cells with a share; divide it first, as in count(wolf) / 8 > 50%".into())
        }
        _ => None,
    }
}

/// A warning if `number`, which is used as a share, can exceed 100%.
fn over_one_warning(number: &NumberExpr, program: &Program) -> Option<String> {
    match *number {
        NumberExpr::Literal(value) if value > 1.0 => {
            Some(format!("a chance of 1 is certain already; did you mean {}%?", Decimal(value)))
        }
        NumberExpr::Slider(index) if program.sliders[index].max > 1.0 => Some(format!(
            "{} goes past 1, which is 100%; put % after each number of its slider",
            program.sliders[index].name
        )),
        _ => None,
    }
}

fn is_share(number: &NumberExpr, program: &Program) -> bool {
    match *number {
        NumberExpr::Literal(value) => value > 0.0 && value < 1.0,
        NumberExpr::Slider(index) => program.sliders[index].is_percent,
        _ => false,
    }
}
