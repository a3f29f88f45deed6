//! The mistakes that give exactly what a program printed.

use super::comparison::Comparison;
use super::mistake::Mistake;
use crate::base::{JobContext, Result};

/// Cells times steps. Some thousand pairs of mistakes each run that much.
const MOST_WORK_FOR_PAIRS: u64 = 40_000;
/// Among so many pairs, one would fit a smaller fault by chance.
const FEWEST_FAULTS_FOR_PAIRS: u64 = 3;
const MOST_PAIRS_NAMED: usize = 4;
const MOST_COUNTS_NAMED: usize = 2;

/// The mistakes of one program: one, or two at once.
pub type Suspect = Vec<Mistake>;

/// The single mistakes that explain every comparison, or failing that the pairs.
pub async fn or_pairs(
    singles: Vec<Suspect>,
    comparisons: &[&Comparison<'_>],
    context: &JobContext,
) -> Result<Vec<Suspect>> {
    let Some(first) = comparisons.iter().find(|it| !it.is_right()) else { return Ok(singles) };
    let work = (first.task.area.width * first.task.area.height) as u64 * first.boards[0].0;
    let faults: u64 =
        comparisons.iter().map(|it| it.faults()).map(|(missing, extra)| missing + extra).sum();
    // Far too many things leave a board empty.
    let is_blank = comparisons.iter().all(|comparison| comparison.judged().0.is_empty());
    if !singles.is_empty()
        || is_blank
        || work > MOST_WORK_FOR_PAIRS
        || faults < FEWEST_FAULTS_FOR_PAIRS
    {
        return Ok(singles);
    }
    let (known, mut pairs) = (known(comparisons), Vec::new());
    for (index, &one) in known.iter().enumerate().filter(|(_, one)| !one.is_in_counts()) {
        let others =
            known[index + 1..].iter().filter(|other| !(one.is_in_steps() && other.is_in_steps()));
        pairs.extend(others.map(|&other| vec![one, other]));
    }
    fitting(pairs, comparisons, context).await
}

pub async fn singles(
    comparisons: &[&Comparison<'_>],
    context: &JobContext,
) -> Result<Vec<Suspect>> {
    fitting(
        known(comparisons).into_iter().map(|mistake| vec![mistake]).collect(),
        comparisons,
        context,
    )
    .await
}

fn known(comparisons: &[&Comparison]) -> Vec<Mistake> {
    let Some(wrong) = comparisons.iter().find(|it| !it.is_right()) else { return Vec::new() };
    // A second board tells apart some mistakes that give the same last one.
    let steps =
        |it: &&Comparison| it.boards[it.boards.len() - 1].0 + u64::from(it.boards.len() > 1);
    let steps = comparisons.iter().map(steps).max().unwrap_or_default();
    Mistake::all(wrong.task.assignment.counts, steps, wrong.task.assignment.edges.is_some())
}

async fn fitting(
    suspects: Vec<Suspect>,
    comparisons: &[&Comparison<'_>],
    context: &JobContext,
) -> Result<Vec<Suspect>> {
    let (mut fitting, count) = (Vec::new(), suspects.len() as f64);
    'suspects: for (index, suspect) in suspects.into_iter().enumerate() {
        context.report(index as f64 / count);
        for comparison in comparisons {
            if !comparison.is_explained_by(&suspect, context).await? {
                continue 'suspects;
            }
        }
        fitting.push(suspect);
    }
    Ok(fitting)
}

/// A sentence that leads in, and then the advice.
pub fn in_words(suspects: &[Suspect], wraps: bool) -> (&'static str, Vec<String>) {
    let is_in_counts = |suspect: &&Suspect| suspect.len() == 1 && suspect[0].is_in_counts();
    let has_many_counts = suspects.iter().filter(is_in_counts).count() > MOST_COUNTS_NAMED;
    let mut advice: Vec<Vec<String>> = Vec::new();
    for suspect in suspects {
        let mut sentences: Vec<_> = suspect.iter().map(|mistake| mistake.advice(wraps)).collect();
        if has_many_counts && is_in_counts(&suspect) {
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
        _ if suspects[0].len() == 1 => ("Several mistakes each give exactly this output:", each()),
        _ if advice.len() <= MOST_PAIRS_NAMED => {
            ("Several pairs of mistakes each give exactly this output:", each())
        }
        _ => {
            ("No one classic mistake gives this output, and too many pairs of them do.", Vec::new())
        }
    }
}
