//! The backup file, and what restoring it adds.

use crate::support::*;
use lifetank::base::{Result, block_on};
use lifetank::format::backup::{Backup, SavedBoard, SavedProgress};
use lifetank::learn::lesson::{
    LessonProgress, LessonReply, LessonRequest, PageAnswer, RestorePlan,
};
use lifetank::run::StudentMoves;
use lifetank::tank::{Origin, SaveTarget, Tank};

fn board(id: &str, name: &str, seed: u32) -> SavedBoard {
    let text = soup(20, 20, seed).writing(SaveTarget::Storage).unwrap().finish().unwrap();
    SavedBoard { id: id.into(), name: name.into(), world: "life".into(), saved_at: 1e12, text }
}

/// A student's saved progress. Each answer is a page,
/// the column of its one cell, and whether it solves the page.
fn progress(student: &str, answers: &[(u32, i64, bool)]) -> SavedProgress {
    let work = answers.iter().map(|&(page, x, is_solved)| {
        let moves = StudentMoves { cells: vec![(x, 0, 1)], ..StudentMoves::default() };
        PageAnswer { page, moves, is_solved, ..PageAnswer::default() }
    });
    let progress = LessonProgress {
        lesson: "still".into(),
        title: "Still lifes".into(),
        student: student.into(),
        work: work.collect(),
        ..LessonProgress::default()
    };
    let text = block_on(async |context| progress.packed(usize::MAX, context).await).unwrap();
    SavedProgress { lesson: "still".into(), text }
}

fn sample() -> Backup {
    Backup {
        boards: vec![board("a", "Søren’s <board> ]", 1), board("b", "", 2)],
        progress: vec![progress("Ada", &[(1, 1, true)])],
    }
}

fn file_of(backup: &Backup) -> String {
    block_on(async |context| backup.to_file(context).await).unwrap()
}

fn restore(file: impl Into<Vec<u8>>, present: &Backup) -> Result<RestorePlan> {
    let request = LessonRequest::Restore { file: file.into().into(), present: present.clone() };
    let LessonReply::Restore(restoration) = request.begin().finish()? else { panic!() };
    Ok(restoration)
}

#[test]
fn a_backup_reads_the_same_after_an_editor_or_mail() {
    let file = file_of(&sample());
    let letters: Vec<char> = file.replace('\n', "").chars().skip(30).collect();
    let narrow: Vec<String> = letters.chunks(31).map(String::from_iter).collect();
    let opening: String = file.replace('\n', "").chars().take(30).collect();
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        file.clone(),
        format!("\u{feff}{}", file.replace('\n', " \r\n\r\n")),
        file.replace('\n', "\r"),
        file.replace('\n', " "),
        format!("> > {}", file.replace(['\n', ' '], "\n> >\u{a0}\t")),
        format!("{opening}{}", narrow.join("\n")),
        format!(
            "Subject: [Lifetank backup] [Lifetank backup 2 of 3]\n\n```\n{file}```\n-- \nAda [7B]"
        ),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(restore(bytes, &Backup::default()).unwrap().additions, sample());
    }
}

#[test]
fn a_damaged_or_foreign_file_is_refused_with_its_cause() {
    let file = file_of(&sample());
    let mut lines: Vec<_> = file.lines().collect();
    let swapped = file.replace(lines[3], &lines[3].chars().rev().collect::<String>());
    lines.remove(2);
    for (bytes, cause) in [
        (file[..file.len() / 2].into(), "cut off"),
        (lines.join("\n").into_bytes(), "damaged"),
        (swapped.into_bytes(), "damaged"),
        (file.replace("backup 1", "backup 2").into_bytes(), "newer Lifetank"),
        (b"bo$2bo$3o!".to_vec(), "not a backup"),
        (vec![0x89, b'P', b'N', b'G', 0, 0], "not a backup"),
        (Vec::new(), "not a backup"),
    ] {
        let message = restore(bytes, &Backup::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn opening_a_backup_as_a_board_points_to_restore() {
    let error = Tank::load(format!("Here it is:\n{}", file_of(&sample()))).err().unwrap();
    assert!(error.to_string().contains("Restore a backup"), "{error}");
}

#[test]
fn restoring_neither_overwrites_nor_duplicates_a_board() {
    let file = file_of(&sample());
    let mut present = sample();
    present.boards[1].name = "Renamed".into();
    assert_eq!(restore(&*file, &present).unwrap().additions, Backup::default());

    present.boards[0] = board("a", "Drawn on since", 3);
    let added = restore(&*file, &present).unwrap().additions.boards;
    let older = board("a-2", "Søren’s <board> ] (from backup)", 1);
    assert_eq!(added, [older]);
    present.boards.extend(added);
    assert_eq!(restore(file, &present).unwrap().additions, Backup::default());
}

#[test]
fn restored_progress_is_merged_only_for_the_same_student() {
    let only = |progress| Backup { boards: Vec::new(), progress: vec![progress] };
    let file = file_of(&only(progress(
        "Ada",
        &[(1, 1, true), (2, 1, true), (3, 1, false), (4, 1, false)],
    )));
    let present = only(progress("", &[(1, 2, true), (3, 2, false), (5, 2, true), (2, 2, false)]));
    let joined = [(1, 2, true), (3, 2, false), (5, 2, true), (2, 1, true), (4, 1, false)];
    let additions = restore(&*file, &present).unwrap().additions;
    assert_eq!(additions, only(progress("Ada", &joined)));
    assert_eq!(restore(&*file, &additions).unwrap().additions, Backup::default());

    let refused = restore(file, &only(progress("Bo", &[(5, 2, true)]))).unwrap();
    assert_eq!(refused.additions, Backup::default());
    assert!(refused.warnings[0].contains("Ada") && refused.warnings[0].contains("Bo"));
}

#[test]
fn a_stored_backup_of_version_1_opens_whole() {
    let file = include_bytes!("../fixtures/backups/v1.txt");
    let Backup { boards, progress } = restore(file, &Backup::default()).unwrap().additions;
    let names: Vec<_> = boards.iter().map(|it| (&*it.world, &*it.name)).collect();
    assert_eq!(names, [("lesson", "Still lifes"), ("life", "Søren’s blinker")]);
    let blinker = in_page(Origin::Storage(boards[1].text.clone().into_bytes().into()));
    assert_eq!(cells_in(&blinker, 1), [(11, 10), (12, 10), (13, 10)]);
    let lesson = lifetank::format::lesson::Lesson::parse(&boards[0].text).unwrap().unwrap();
    assert_eq!(lesson.pages.len(), 1);
    let progress =
        block_on(async |context| LessonProgress::unpacked(&progress[0].text, context).await);
    assert_eq!(progress.unwrap().lesson, "puzzles");
}
