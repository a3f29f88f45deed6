//! Finds the mistakes that give exactly what a program printed.

use super::comparison::OutputComparison;
use super::mistake::Mistake;
use crate::base::{JobContext, Result};

/// The most cells times steps for which pairs are tried. About a thousand pairs each run that much.
const MAX_WORK_FOR_PAIRS: u64 = 40_000;
/// The fewest wrong cells for which pairs are tried. Some pair would fit a smaller error by chance.
const MIN_FAULTS_FOR_PAIRS: u64 = 3;
const MAX_PAIRS_NAMED: usize = 4;
const MAX_COUNTS_NAMED: usize = 2;

/// The mistakes that together explain a program's output: one, or two at once.
pub type MistakeSet = Vec<Mistake>;

/// Returns `singles` if there are any, and otherwise the pairs of mistakes that explain every
/// comparison.
pub async fn singles_or_pairs(
    singles: Vec<MistakeSet>,
    comparisons: &[&OutputComparison<'_>],
    context: &JobContext,
) -> Result<Vec<MistakeSet>> {
    let Some(first) = comparisons.iter().find(|it| !it.is_right()) else { return Ok(singles) };
    let work = (first.task.area.width * first.task.area.height) as u64 * first.boards[0].0;
    let faults: u64 =
        comparisons.iter().map(|it| it.faults()).map(|(missing, extra)| missing + extra).sum();
    // Too many different mistakes leave a board empty.
    let is_blank = comparisons.iter().all(|comparison| comparison.judged().0.is_empty());
    if !singles.is_empty() || is_blank || work > MAX_WORK_FOR_PAIRS || faults < MIN_FAULTS_FOR_PAIRS
    {
        return Ok(singles);
    }
    fitting(pairs(&known(comparisons)), comparisons, context).await
}

/// The pairs of these mistakes that one program can make.
pub fn pairs(known: &[Mistake]) -> Vec<MistakeSet> {
    let mut pairs = Vec::new();
    for (index, &one) in known.iter().enumerate().filter(|(_, one)| !one.is_wrong_count()) {
        let others = known[index + 1..]
            .iter()
            .filter(|other| !(one.is_wrong_steps() && other.is_wrong_steps()));
        pairs.extend(others.map(|&other| vec![one, other]));
    }
    pairs
}

pub async fn singles(
    comparisons: &[&OutputComparison<'_>],
    context: &JobContext,
) -> Result<Vec<MistakeSet>> {
    fitting(
        known(comparisons).into_iter().map(|mistake| vec![mistake]).collect(),
        comparisons,
        context,
    )
    .await
}

fn known(comparisons: &[&OutputComparison]) -> Vec<Mistake> {
    let Some(wrong) = comparisons.iter().find(|it| !it.is_right()) else { return Vec::new() };
    // A second board tells apart some mistakes that give the same last one.
    let steps =
        |it: &&OutputComparison| it.boards[it.boards.len() - 1].0 + u64::from(it.boards.len() > 1);
    let steps = comparisons.iter().map(steps).max().unwrap_or_default();
    Mistake::all(wrong.task.assignment.counts, steps, wrong.task.assignment.edges.is_some())
}

async fn fitting(
    explanations: Vec<MistakeSet>,
    comparisons: &[&OutputComparison<'_>],
    context: &JobContext,
) -> Result<Vec<MistakeSet>> {
    let (mut fitting, count) = (Vec::new(), explanations.len() as f64);
    'explanations: for (index, explanation) in explanations.into_iter().enumerate() {
        context.report(index as f64 / count);
        for comparison in comparisons {
            if !comparison.is_explained_by(&explanation, context).await? {
                continue 'explanations;
            }
        }
        fitting.push(explanation);
    }
    Ok(fitting)
}

/// The diagnosis in words: an introductory sentence, and the advice for each explanation.
pub fn in_words(explanations: &[MistakeSet], wraps: bool) -> (&'static str, Vec<String>) {
    let is_wrong_count =
        |explanation: &&MistakeSet| explanation.len() == 1 && explanation[0].is_wrong_count();
    let has_many_counts = explanations.iter().filter(is_wrong_count).count() > MAX_COUNTS_NAMED;
    let mut advice: Vec<Vec<String>> = Vec::new();
    for explanation in explanations {
        let mut sentences: Vec<_> =
            explanation.iter().map(|mistake| mistake.advice(wraps)).collect();
        if has_many_counts && is_wrong_count(&explanation) {
            sentences = vec!["It has a wrong birth or survival count.".into()];
        }
        sentences.dedup();
        if !advice.contains(&sentences) {
            advice.push(sentences);
        }
    }
    let each = || advice.iter().map(|sentences| sentences.join(" Also: ")).collect();
    match &advice[..] {
        [] => ("None of the classic mistakes gives exactly this output.", Vec::new()),
        [one] if one.len() == 1 => ("One classic mistake gives exactly this output:", each()),
        [pair] => ("Two mistakes together give exactly this output:", pair.clone()),
        _ if explanations[0].len() == 1 => {
            ("Several mistakes each give exactly this output:", each())
        }
        _ if advice.len() <= MAX_PAIRS_NAMED => {
            ("Several pairs of mistakes each give exactly this output:", each())
        }
        _ => {
            ("No one classic mistake gives this output, and too many pairs of them do.", Vec::new())
        }
    }
}

/// The diagnosis as one text, if it names any mistake.
pub fn in_one_text(explanations: &[MistakeSet], wraps: bool) -> Option<String> {
    let (lead, mistakes) = in_words(explanations, wraps);
    match mistakes.len() {
        0 => None,
        count if count == 1 || explanations.len() == 1 => Some(mistakes.join(" Also: ")),
        _ => Some(format!("{lead} {}", mistakes.join(" Or else: "))),
    }
}
