//! A set of neighbour counts, written like `3,6-8`.

/// Bit `n` stands for the count `n`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CountSet(pub u32);

impl CountSet {
    pub fn parse(text: &str, max: u32) -> Option<Self> {
        let count = |text: &str| text.trim().parse::<u32>().ok().filter(|&count| count <= max);
        let mut parts = text.split(',').filter(|part| !part.trim().is_empty());
        parts.try_fold(Self(0), |set, part| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = Some(count(first)?..=count(last)?).filter(|range| !range.is_empty())?;
            Some(Self(range.fold(set.0, |bits, count| bits | 1 << count)))
        })
    }
}
