//! Balance reports and duels, played in the background.

use super::selection::Designs;
use bloom_ai::Player;
use bloom_content::Schema;
use bloom_lab::{DEFAULT_GAMES, Watch};
use bloom_rules::{Board, Cell};
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

const DUEL_GAMES: u32 = 100;
/// As the command line's, so that both give the same figures.
const SEED: u64 = 0;

#[derive(Default)]
struct Findings {
    text: String,
    /// Each first move's worth, and the board that it was measured on.
    heat: Option<(Board, Vec<(Cell, f32)>)>,
}

/// One job at a time, and what the last one found.
#[derive(Default)]
pub struct Jobs {
    running: Option<(Arc<Watch>, JoinHandle<Option<Findings>>)>,
    findings: Findings,
}

pub struct Report<'a> {
    pub text: &'a str,
    /// From 0 to 1, while a job runs.
    pub progress: Option<f32>,
}

impl Jobs {
    pub fn balance(&mut self, designs: &Designs) {
        let (name, tiers) = (
            designs.board.name(),
            bloom_lab::default_strengths(&designs.library),
        );
        self.start(designs, format!("Playing {name} against itself..."), move |board, watch| {
            let balance = bloom_lab::balance(&board, &tiers, DEFAULT_GAMES, SEED, watch)?;
            // The panel wraps the verdict to its own width.
            let (verdict, report) = (balance.verdict(), balance.to_string());
            let figures = report.split_once("\n\n").map_or("", |(_, figures)| figures.trim_end());
            let text = format!("{name}: {verdict}\n\n{figures}\n\nOn the board, a larger and warmer dot is a better first move.");
            Some(Findings { text, heat: Some((board, balance.first_moves)) })
        });
    }

    pub fn duel(&mut self, designs: &Designs, rival: &str) {
        let found = designs
            .library
            .tier(rival)
            .map_err(|error| error.to_string());
        let rival = match designs
            .tier
            .file
            .check()
            .map_err(|fault| fault.to_string())
            .and(found)
        {
            Ok(rival) => rival,
            Err(cause) => return self.say(cause),
        };
        let players =
            [&designs.tier.file, &rival.value].map(|tier| Player::Tier(tier.strategy.clone()));
        let title = format!(
            "{} against {} on {}",
            designs.tier.id(),
            rival.id,
            designs.board.id()
        );
        self.start(designs, format!("{title}..."), move |board, watch| {
            let duel = bloom_lab::duel(&board, players.each_ref(), DUEL_GAMES, SEED, watch)?;
            Some(Findings {
                text: format!("{title}:\n{duel}"),
                heat: None,
            })
        });
    }

    fn start(
        &mut self,
        designs: &Designs,
        title: String,
        job: impl FnOnce(Board, &Watch) -> Option<Findings> + Send + 'static,
    ) {
        let Ok(board) = designs.board.file.board() else {
            return self.say(format!("{} can't be played yet.", designs.board.name()));
        };
        self.say(title);
        let watch = Arc::new(Watch::default());
        self.running = Some((watch.clone(), thread::spawn(move || job(board, &watch))));
    }

    pub fn cancel(&mut self) {
        self.say("Cancelled.".into());
    }

    /// Replaces the findings, and ends any job that would replace them again.
    fn say(&mut self, text: String) {
        if let Some((watch, _)) = self.running.take() {
            watch.cancel();
        }
        self.findings = Findings { text, heat: None };
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The heat map, unless the board has changed since, and the report.
    pub fn poll(&mut self, designs: &Designs) -> (&[(Cell, f32)], Report<'_>) {
        if let Some((_, thread)) = self.running.take_if(|(_, thread)| thread.is_finished()) {
            let failed = || Findings {
                text: "The games broke down.".into(),
                heat: None,
            };
            self.findings = thread.join().ok().flatten().unwrap_or_else(failed);
        }
        let progress = self
            .running
            .as_ref()
            .map(|(watch, _)| watch.progress())
            .map(|(done, total)| done as f32 / total.max(1) as f32);
        let heat = self
            .findings
            .heat
            .as_ref()
            .filter(|(board, _)| designs.board.file.board().is_ok_and(|now| now == *board));
        (
            heat.map_or(&[], |(_, heat)| heat),
            Report {
                text: &self.findings.text,
                progress,
            },
        )
    }
}
