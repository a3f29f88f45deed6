//! The mistakes that give exactly what a program printed.

use super::attempt::Attempt;
use super::mistake::Mistake;
use crate::base::{Pacer, Result};

/// Cells times steps. Some thousand pairs of mistakes each run that much.
const MOST_WORK_FOR_PAIRS: u64 = 40_000;
/// Among so many pairs, one would fit a smaller fault by chance.
const FEWEST_FAULTS_FOR_PAIRS: u64 = 3;
const MOST_PAIRS_NAMED: usize = 4;
const MOST_COUNTS_NAMED: usize = 2;

/// The mistakes of one program: one, or two at once.
pub type Suspect = Vec<Mistake>;

/// The single mistakes that explain every attempt, or failing that the pairs.
pub async fn of(attempts: &[&Attempt<'_>], pacer: &Pacer) -> Result<Vec<Suspect>> {
    let singles = singles(attempts, pacer).await?;
    let Some(first) = attempts.iter().find(|it| !it.is_right()) else { return Ok(singles) };
    let work = (first.task.area.width * first.task.area.height) as u64 * first.generations[0];
    let faults: u64 =
        attempts.iter().map(|it| it.faults()).map(|(missing, extra)| missing + extra).sum();
    // Far too many things leave a board empty.
    let is_blank = attempts.iter().all(|attempt| attempt.judged().0.is_empty());
    if !singles.is_empty()
        || is_blank
        || work > MOST_WORK_FOR_PAIRS
        || faults < FEWEST_FAULTS_FOR_PAIRS
    {
        return Ok(singles);
    }
    let (known, mut pairs) = (known(attempts), Vec::new());
    for (index, &one) in known.iter().enumerate().filter(|(_, one)| !one.is_in_counts()) {
        let others =
            known[index + 1..].iter().filter(|other| !(one.is_in_steps() && other.is_in_steps()));
        pairs.extend(others.map(|&other| vec![one, other]));
    }
    fitting(pairs, attempts, pacer).await
}

pub async fn singles(attempts: &[&Attempt<'_>], pacer: &Pacer) -> Result<Vec<Suspect>> {
    fitting(known(attempts).into_iter().map(|mistake| vec![mistake]).collect(), attempts, pacer)
        .await
}

fn known(attempts: &[&Attempt]) -> Vec<Mistake> {
    let Some(wrong) = attempts.iter().find(|it| !it.is_right()) else { return Vec::new() };
    let steps = attempts.iter().map(|it| it.last()).max().unwrap_or_default();
    Mistake::all(wrong.task.demand.counts, steps, wrong.task.demand.edges.is_some())
}

async fn fitting(
    suspects: Vec<Suspect>,
    attempts: &[&Attempt<'_>],
    pacer: &Pacer,
) -> Result<Vec<Suspect>> {
    let (mut fitting, count) = (Vec::new(), suspects.len() as f64);
    'suspects: for (index, suspect) in suspects.into_iter().enumerate() {
        pacer.report(index as f64 / count);
        for attempt in attempts {
            if !attempt.is_explained_by(&suspect, pacer).await? {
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
