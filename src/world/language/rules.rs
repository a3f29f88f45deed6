//! Parsing the lines whose order matters: starts and rules.

use super::conditions::Terms;
use super::declarations::point;
use super::limits::{MOST_RULES, MOST_STARTS, check_room};
use super::line::Line;
use super::names;
use super::program::{Action, Direction, Move, Place, Program, Rule, Start, States, Way};
use crate::base::Result;

const EDGES: [(&str, Direction); 4] = [
    ("left", Direction::new(-1, 0)),
    ("right", Direction::new(1, 0)),
    ("top", Direction::new(0, -1)),
    ("bottom", Direction::new(0, 1)),
];

/// What follows the word `start`.
pub fn start(line: &mut Line, program: &mut Program) -> Result<()> {
    line.example = "start tree on 60% of the cells";
    check_room(&program.starts, MOST_STARTS, "start lines")?;
    let state = names::state(line, program)?;
    let place = if line.take("on") {
        place_on(line, program)?
    } else if line.take("at") {
        Place::Path(vec![point(line, program.size)?])
    } else if line.take("from") {
        line.example = "start wall from 0, 10 to 30, 10";
        let mut path = vec![point(line, program.size)?];
        line.expect("to")?;
        path.push(point(line, program.size)?);
        while line.take("to") {
            path.push(point(line, program.size)?);
        }
        Place::Path(path)
    } else {
        return Err(line.lacks("on, at or from"));
    };
    program.starts.push(Start { line: line.number, text: line.code.trim().into(), state, place });
    Ok(())
}

pub fn rule(line: &mut Line, program: &mut Program) -> Result<()> {
    check_room(&program.rules, MOST_RULES, "rules")?;
    let has_verb = line.tokens.iter().any(|token| token.is("becomes") || token.is("moves"));
    let subjects = match names::states(line, program) {
        Err(_) if line.at == 0 && !has_verb => {
            return Err(line.lacks("a state's name, or a word such as state, start or slider"));
        }
        subjects => subjects?,
    };
    line.example = "tree becomes fire if count(fire) > 0";
    let action = if line.take("becomes") {
        Action::Become(names::state(line, program)?)
    } else if line.take("moves") {
        line.example = "fox moves toward rabbit within 3 onto grass";
        Action::Move(movement(line, program)?)
    } else {
        return Err(line.lacks("becomes or moves"));
    };
    let condition = line.take("if").then(|| Terms::condition(line, program)).transpose()?;
    let text = line.code.trim().into();
    program.rules.push(Rule { line: line.number, text, subjects, action, condition });
    Ok(())
}

fn place_on(line: &mut Line, program: &mut Program) -> Result<Place> {
    if line.take("the") {
        line.example = "start fire on the left edge";
        if line.take("centre") {
            return Ok(Place::Centre);
        }
        let edge = line.take_any(&EDGES);
        let edge = edge.ok_or_else(|| line.lacks("centre, left, right, top or bottom"))?;
        return line.expect("edge").map(|()| Place::Edge(edge));
    }
    let (first, amount) = (line.at, Terms::amount(line, program)?);
    let is_percent = line.tokens[line.at - 1].is("%");
    if !is_percent && line.take("cells") {
        return Ok(Place::Cells(amount));
    }
    if !is_percent && line.peek().is_none() {
        line.take("of");
        return Err(line.lacks("\"cells\", or \"% of the cells\""));
    }
    line.expect("of the cells")?;
    if amount.constant(&[]).is_some_and(|share| share > 1.0) {
        line.at = first + 1;
        return Err(line.blame("a share of the cells goes from 0% to 100%".into()));
    }
    Ok(Place::Share(amount))
}

fn movement(line: &mut Line, program: &mut Program) -> Result<Move> {
    let way = way(line, program)?;
    let (mut onto, mut arriving_as, mut leaving) = (None, None, None);
    loop {
        if onto.is_none() && line.take("onto") {
            onto = Some(names::states(line, program)?);
        } else if arriving_as.is_none() && line.take("as") {
            arriving_as = Some(names::state(line, program)?);
        } else if leaving.is_none() && line.take("leaving") {
            leaving = Some(names::state(line, program)?);
        } else {
            let (onto, leaving) = (onto.unwrap_or(States::BACKGROUND), leaving.unwrap_or(0));
            return Ok(Move { way, onto, arriving_as, leaving });
        }
    }
}

fn way(line: &mut Line, program: &mut Program) -> Result<Way> {
    if let Some(way) = line.take_any(&[("randomly", Way::Randomly), ("anywhere", Way::Anywhere)]) {
        return Ok(way);
    }
    let Some(is_away) = line.take_any(&[("toward", false), ("away", true)]) else {
        let direction = names::direction(line, program)?;
        let ways = "a direction, randomly, anywhere, toward or away from";
        return direction.map(Way::Straight).ok_or_else(|| line.lacks(ways));
    };
    if is_away {
        line.expect("from")?;
    }
    let seen = names::states(line, program)?;
    line.expect("within")?;
    let reach = names::reach(line, program)?;
    Ok(if is_away { Way::AwayFrom(seen, reach) } else { Way::Toward(seen, reach) })
}
