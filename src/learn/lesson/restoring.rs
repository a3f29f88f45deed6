//! What a backup adds to the boards, lessons and progress that a browser already has.

use super::progress::LessonProgress;
use crate::base::{JobContext, Result, quoted};
use crate::format::backup::{Backup, SavedBoard, SavedProgress};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Default, Serialize, TS)]
pub struct RestorePlan {
    /// The boards have ids that are not in use. Each progress has been merged with what the browser
    /// had.
    pub additions: Backup,
    /// Why some progress was left out.
    pub warnings: Vec<String>,
}

impl RestorePlan {
    pub async fn of(backup: Backup, present: &Backup, context: &JobContext) -> Result<Self> {
        let mut plan = Self::default();
        for board in backup.boards {
            plan.add_board(board, &present.boards);
        }
        for progress in backup.progress {
            let existing = present.progress.iter().find(|it| it.lesson == progress.lesson);
            plan.add_progress(progress, existing, context).await?;
        }
        Ok(plan)
    }

    fn add_board(&mut self, mut board: SavedBoard, present: &[SavedBoard]) {
        if present.iter().any(|it| it.text == board.text) {
            return;
        }
        let is_taken =
            |id: &str| present.iter().chain(&self.additions.boards).any(|it| it.id == id);
        if is_taken(&board.id) {
            board.name = match &*board.name {
                "" => "From backup".into(),
                name => format!("{name} (from backup)"),
            };
        }
        let (id, mut number) = (board.id.clone(), 1);
        while is_taken(&board.id) {
            number += 1;
            board.id = format!("{id}-{number}");
        }
        self.additions.boards.push(board);
    }

    async fn add_progress(
        &mut self,
        progress: SavedProgress,
        existing: Option<&SavedProgress>,
        context: &JobContext,
    ) -> Result<()> {
        let Some(existing) = existing else {
            self.additions.progress.push(progress);
            return Ok(());
        };
        let (Ok(restored), Ok(present)) = (
            LessonProgress::unpacked(&progress.text, context).await,
            LessonProgress::unpacked(&existing.text, context).await,
        ) else {
            if progress != *existing {
                self.warnings.push("the progress in one lesson could not be read".into());
            }
            return Ok(());
        };
        let names = [&restored.student, &present.student].map(|name| name.trim().to_lowercase());
        if names[0] != names[1] && !names.contains(&String::new()) {
            self.warnings.push(format!(
                "the progress of {} in {} was left out, as this browser has that of {}",
                restored.student,
                quoted(&restored.title),
                present.student
            ));
            return Ok(());
        }
        let merged = present.clone().merged(restored);
        if merged != present {
            let text = merged.packed(usize::MAX, context).await?;
            self.additions.progress.push(SavedProgress { text, ..progress });
        }
        Ok(())
    }
}
