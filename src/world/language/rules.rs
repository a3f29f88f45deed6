//! Parses `start` lines and rules. Unlike declarations, they take effect in the order of the text.

use super::declarations::point;
use super::expressions::ExpressionParser;
use super::limits::{MAX_RULES, MAX_STARTS, check_not_full};
use super::names;
use super::program::{
    Action, CellRule, Direction, Move, MoveMode, Program, StartLine, StartPlace, StateSet,
};
use super::source_line::SourceLine;
use crate::base::Result;

const EDGES: [(&str, Direction); 4] = [
    ("left", Direction::new(-1, 0)),
    ("right", Direction::new(1, 0)),
    ("top", Direction::new(0, -1)),
    ("bottom", Direction::new(0, 1)),
];

/// Parses what follows the word `start`.
pub fn start(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    line.example = "start tree on 60% of the cells";
    check_not_full(&program.starts, MAX_STARTS, "start lines")?;
    let state = names::state(line, program)?;
    let place = if line.take("on") {
        place_on(line, program)?
    } else if line.take("at") {
        StartPlace::Path(vec![point(line, program.size)?])
    } else if line.take("from") {
        line.example = "start wall from 0, 10 to 30, 10";
        let mut path = vec![point(line, program.size)?];
        line.expect("to")?;
        path.push(point(line, program.size)?);
        while line.take("to") {
            path.push(point(line, program.size)?);
        }
        StartPlace::Path(path)
    } else {
        return Err(line.expected_error("on, at or from"));
    };
    program.starts.push(StartLine {
        line: line.number,
        text: line.code.trim().into(),
        state,
        place,
    });
    Ok(())
}

/// Parses `STATES becomes STATE` or `STATES moves …`, with an optional `if CONDITION`.
pub fn rule(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    check_not_full(&program.rules, MAX_RULES, "rules")?;
    let has_verb = line.tokens.iter().any(|token| token.is("becomes") || token.is("moves"));
    let subjects = match names::states(line, program) {
        Err(_) if line.position == 0 && !has_verb => {
            return Err(
                line.expected_error("a state's name, or a word such as state, start or slider")
            );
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
        return Err(line.expected_error("becomes or moves"));
    };
    let condition = line
        .take("if")
        .then(|| ExpressionParser::for_rule(line, program).condition())
        .transpose()?;
    let text = line.code.trim().into();
    program.rules.push(CellRule { line: line.number, text, subjects, action, condition });
    Ok(())
}

/// Parses what follows `start STATE on`.
fn place_on(line: &mut SourceLine, program: &mut Program) -> Result<StartPlace> {
    if line.take("the") {
        line.example = "start fire on the left edge";
        if line.take("centre") {
            return Ok(StartPlace::Centre);
        }
        let edge = line.take_any(&EDGES);
        let edge = edge.ok_or_else(|| line.expected_error("centre, left, right, top or bottom"))?;
        return line.expect("edge").map(|()| StartPlace::Edge(edge));
    }
    let (first, amount) = (line.position, ExpressionParser::for_constants(line, program).number()?);
    let is_percent = line.tokens[line.position - 1].is("%");
    if !is_percent && line.take("cells") {
        return Ok(StartPlace::Cells(amount));
    }
    if !is_percent && line.peek().is_none() {
        line.take("of");
        return Err(line.expected_error("\"cells\", or \"% of the cells\""));
    }
    line.expect("of the cells")?;
    if amount.constant(&[]).is_some_and(|share| share > 1.0) {
        line.position = first + 1;
        return Err(line.error_at_previous("a share of the cells goes from 0% to 100%".into()));
    }
    Ok(StartPlace::Share(amount))
}

/// Parses what follows `moves`.
fn movement(line: &mut SourceLine, program: &mut Program) -> Result<Move> {
    let mode = move_mode(line, program)?;
    let (mut onto, mut arriving_as, mut leaving) = (None, None, None);
    loop {
        if onto.is_none() && line.take("onto") {
            onto = Some(names::states(line, program)?);
        } else if arriving_as.is_none() && line.take("as") {
            arriving_as = Some(names::state(line, program)?);
        } else if leaving.is_none() && line.take("leaving") {
            leaving = Some(names::state(line, program)?);
        } else {
            let (onto, leaving) = (onto.unwrap_or(StateSet::BACKGROUND), leaving.unwrap_or(0));
            return Ok(Move { mode, onto, arriving_as, leaving });
        }
    }
}

fn move_mode(line: &mut SourceLine, program: &mut Program) -> Result<MoveMode> {
    if let Some(mode) =
        line.take_any(&[("randomly", MoveMode::Randomly), ("anywhere", MoveMode::Anywhere)])
    {
        return Ok(mode);
    }
    let Some(is_away) = line.take_any(&[("toward", false), ("away", true)]) else {
        let direction = names::direction(line, program)?;
        let modes = "a direction, randomly, anywhere, toward or away from";
        return direction.map(MoveMode::Straight).ok_or_else(|| line.expected_error(modes));
    };
    if is_away {
        line.expect("from")?;
    }
    let targets = names::states(line, program)?;
    line.expect("within")?;
    let reach = names::reach(line, program)?;
    Ok(if is_away { MoveMode::AwayFrom(targets, reach) } else { MoveMode::Toward(targets, reach) })
}
