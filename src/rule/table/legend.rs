//! Reading a rule file's `@COLORS` and `@NAMES`. An invalid line is skipped, as in Golly.

use super::sections::{Section, number, without_comment, words};
use crate::base::Color;

const LONGEST_NAME: usize = 40;

pub fn colors(section: Section, states: usize) -> Vec<Option<Color>> {
    let mut colors = vec![None; states];
    let mut has_gradient = false;
    // Later lines win. Going backwards, only one gradient has to be worked out.
    for line in section.text.lines().rev().filter(|line| !line.is_empty()) {
        let numbers: Vec<_> =
            words(without_comment(line), b" ,").map_while(number).take(6).collect();
        if numbers.len() == 6 {
            if !std::mem::replace(&mut has_gradient, true) {
                let (first, last) = (color(&numbers[..3]), color(&numbers[3..]));
                for (step, live) in colors[1..].iter_mut().enumerate() {
                    live.get_or_insert(first.mix(last, step as f64 / (states - 2).max(1) as f64));
                }
            }
        } else if numbers.len() >= 4 && numbers[0] < states {
            colors[numbers[0]].get_or_insert(color(&numbers[1..4]));
        }
    }
    colors
}

fn color(channels: &[usize]) -> Color {
    Color(channels.iter().fold(0, |value, &channel| value << 8 | channel.min(255) as u32))
}

pub fn names(section: Section, states: usize) -> Vec<Option<String>> {
    let mut names = vec![None; states];
    for line in section.text.lines().filter(|line| !line.is_empty()) {
        if let Some((state, name)) = without_comment(line).split_once(' ')
            && let Some(place) = number(state).and_then(|state| names.get_mut(state))
        {
            *place = Some(name.trim_start().chars().take(LONGEST_NAME).collect());
        }
    }
    names
}
