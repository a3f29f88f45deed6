//! The two ends of `lifetank.check`: the plan of the calls, and the judging of their report.

use crate::call::Call;
use lifetank::base::Edges;
use lifetank::learn::check::{FunctionGrade, FunctionSuite, Judgement};
use pyo3::prelude::*;

type Rows = Vec<Vec<u8>>;

#[pyclass(frozen, get_all, module = "lifetank._native")]
pub struct Grade {
    verdict: &'static str,
    mistakes: Vec<String>,
    sentences: Vec<String>,
    /// The board that the function was given, the right next one, and its own.
    first_wrong: [Option<Rows>; 3],
}

#[pyfunction]
pub fn plan_calls(py: Python, rule: String, wrap: bool) -> PyResult<String> {
    Call::run(py, "Checking", |_| Ok(suite(rule, wrap).plan()?))
}

#[pyfunction]
pub fn grade_calls(py: Python, rule: String, wrap: bool, report: &str) -> PyResult<Grade> {
    let grade = Call::run(py, "Checking", |_| Ok(suite(rule, wrap).grade(report)?))?;
    let sentences = grade.sentences();
    let FunctionGrade { verdict, mistakes, first_wrong, .. } = grade;
    Ok(Grade {
        verdict: match verdict {
            Judgement::Right => "right",
            Judgement::Wrong => "wrong",
            Judgement::Unclear => "unclear",
        },
        mistakes,
        sentences,
        first_wrong: first_wrong
            .map(|step| [Some(step.start), Some(step.expected), step.got])
            .unwrap_or_default(),
    })
}

fn suite(rule: String, wrap: bool) -> FunctionSuite {
    FunctionSuite { rule, edges: if wrap { Edges::Wrap } else { Edges::Walls } }
}
