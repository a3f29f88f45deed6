//! What a course platform is told.

use super::*;
use lifetank::base::block_on;
use lifetank::learn::lesson::{ScormReport, ScormSession};

pub fn report(
    lesson: &Lesson,
    progress: &LessonProgress,
    session: ScormSession,
) -> Option<ScormReport> {
    reply!(Report { lesson: lesson.clone(), progress: progress.clone(), session }).unwrap()
}

pub fn value_of<'a>(report: &'a ScormReport, name: &str) -> Option<&'a str> {
    let mut elements = report.progress.iter().chain(&report.details).chain(&report.grade);
    elements.find(|it| it.0 == format!("cmi.{name}")).map(|it| it.1.as_str())
}

/// The values of the score and the status that are sent to a platform that holds these.
fn grade_over(score: &str, status: &str, lesson: &Lesson, progress: &LessonProgress) -> String {
    let session = ScormSession { score: score.into(), status: status.into(), ..Default::default() };
    let grade = report(lesson, progress, session).unwrap().grade;
    grade.into_iter().map(|(_, value)| value).collect::<Vec<_>>().join(" ")
}

/// Like `grade_over`, for a platform that does not say what it holds.
fn grade(lesson: &Lesson, progress: &LessonProgress) -> String {
    grade_over("", "", lesson, progress)
}

fn half_done() -> LessonProgress {
    progress_after(&sample(), right_answers().into_iter().take(1)).0
}

/// The progress as the next launch reads it back.
fn relaunched(lesson: &Lesson, progress: &LessonProgress) -> LessonProgress {
    let report = report(lesson, progress, ScormSession::default()).unwrap();
    save(lesson, resume(lesson, value_of(&report, "suspend_data").unwrap(), ""), None, false).0
}

#[test]
fn handing_in_completes_a_lesson_and_solving_it_all_passes() {
    let lesson = sample();
    let (opened, _) = progress_after(&lesson, []);
    assert_eq!(grade(&lesson, &opened), "incomplete");
    assert_eq!(grade(&lesson, &save(&lesson, opened, None, true).0), "0 completed");
    assert_eq!(grade(&lesson, &half_done()), "50 incomplete");
    let handed_in = relaunched(&lesson, &save(&lesson, half_done(), None, true).0);
    assert_eq!(grade(&lesson, &handed_in), "50 completed");
    let [_, last] = right_answers();
    assert_eq!(grade(&lesson, &save(&lesson, handed_in, Some(last), false).0), "100 passed");
}

#[test]
fn turning_back_in_a_lesson_without_tasks_keeps_it_completed() {
    let pages = [1, 2].map(|id| page(id, "", &page_link(""))).into();
    let lesson = Lesson { pages, ..sample() };
    let mut progress = resume(&lesson, "", "");
    for (page, expected) in [(1, "incomplete"), (2, "100 completed"), (1, "100 completed")] {
        progress = save(&lesson, LessonProgress { page: Some(page), ..progress }, None, false).0;
        assert_eq!(grade(&lesson, &relaunched(&lesson, &progress)), expected);
    }
}

#[test]
fn neither_erasing_nor_a_changed_lesson_lowers_a_grade() {
    let (mut lesson, (passed, stored)) = (sample(), progress_after(&sample(), right_answers()));
    let erased = relaunched(&lesson, &LessonProgress { work: Vec::new(), ..passed.clone() });
    assert_eq!((erased.work.len(), grade(&lesson, &erased).as_str()), (0, "100 passed"));
    let told = report(&lesson, &erased, ScormSession::default()).unwrap();
    assert_eq!(value_of(&told, "interactions.0.result"), Some("correct"));

    lesson.pages[1].scene = lesson.pages[1].scene.replace("period = 1", "period = 2");
    let without_best = LessonProgress { best: None, ..passed };
    let without_best = block_on(async |context| without_best.packed(4096, context).await).unwrap();
    for stored in [stored, without_best] {
        assert_eq!(grade(&lesson, &resume(&lesson, &stored, "")), "100 passed");
    }
}

#[test]
fn a_higher_score_or_status_that_the_platform_holds_is_left_alone() {
    for (score, status, sent) in [
        ("25", "not attempted", "50 incomplete"),
        ("50.5", "incomplete", "incomplete"),
        ("10", "completed", "50"),
        ("100", "passed", ""),
    ] {
        assert_eq!(grade_over(score, status, &sample(), &half_done()), sent);
    }
}

#[test]
fn nothing_is_written_in_review_or_browse_mode() {
    for (mode, writes) in [("review", false), ("browse", false), ("normal", true), ("", true)] {
        let session = ScormSession { mode: mode.into(), ..Default::default() };
        assert_eq!(report(&sample(), &half_done(), session).is_some(), writes, "{mode}");
    }
}

#[test]
fn the_time_and_each_task_are_reported() {
    let session = ScormSession { seconds: 3723, ..Default::default() };
    for (hands_in, unsolved) in [(false, "neutral"), (true, "wrong")] {
        let (progress, _) = save(&sample(), half_done(), None, hands_in);
        let told = report(&sample(), &progress, session.clone()).unwrap();
        assert_eq!(value_of(&told, "core.session_time"), Some("01:02:03"));
        let interactions = told.details.iter().filter(|it| it.0.contains("interactions"));
        assert_eq!(
            interactions.map(|it| it.1.as_str()).collect::<Vec<_>>(),
            ["page_2_Block", "performance", "correct", "page_3_Blinker", "performance", unsolved]
        );
    }
}
