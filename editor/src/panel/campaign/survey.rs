//! What is known of each stage of a campaign: what it plays, and how it has measured.

use super::list::ListRow;
use crate::panel::table::Figure;
use crate::widgets::TextColour::{self, Faint, Good, Plain, Warning};
use bloom_content::campaign::{Campaign, ClearWin, Place, Play};
use bloom_content::library::{Library, Playable};
use bloom_content::{diagnostic::FieldError, schema::Schema};
use bloom_lab::campaign::{Bound, Finding, MatchReport, StageReport, Trial, findings};
use std::rc::Rc;

/// A stage's terms, and what play has shown of them.
pub type Measured = (Trial, StageReport);

pub struct Survey {
    pub campaign: Rc<Campaign>,
    /// Why the game would leave the campaign out.
    pub faults: Vec<FieldError>,
    stages: Vec<SurveyedStage>,
    /// Empty until every stage has been measured.
    findings: Vec<Finding>,
}

struct SurveyedStage {
    place: Place,
    /// `None` if the stage can't be played.
    trial: Option<Trial>,
    report: Option<StageReport>,
}

/// Why a stage can't be played, without the list of choices that a picker shows anyway.
fn plainly(fault: FieldError, play: &Play) -> String {
    match (play, fault.cause.split_once(": the choices are")) {
        (Play::Puzzle(id), _) if id.is_empty() => "choose its puzzle".into(),
        (_, Some((cause, _))) => cause.into(),
        _ => fault.cause,
    }
}

impl Survey {
    pub fn new(campaign: Rc<Campaign>, library: &Library, measured: &[Measured]) -> Self {
        let (mut faults, mut stages) = (Vec::from_iter(campaign.check().err()), Vec::new());
        for (place, stage) in campaign.stages() {
            let trial = Playable::find(&stage.play, library).map_err(|fault| {
                let cause = format!("\"{}\": {}.", stage.name, plainly(fault, &stage.play));
                faults.push(FieldError::new("chapters[]", cause));
            });
            let trial = trial.ok().as_ref().map(Trial::of);
            let known = measured.iter().find(|it| Some(&it.0) == trial.as_ref());
            let report = known.map(|(_, report)| report.clone());
            stages.push(SurveyedStage {
                place,
                trial,
                report,
            });
        }
        let reports = stages
            .iter()
            .map(|it| Some((it.place, it.report.as_ref()?)));
        let findings = findings(reports.collect::<Option<Vec<_>>>().unwrap_or_default());
        Self {
            campaign,
            faults,
            stages,
            findings,
        }
    }

    /// The stages that can be played, and that have not been measured as they now stand.
    pub fn unmeasured(&self) -> Vec<Trial> {
        let stages = self.stages.iter().filter(|it| it.report.is_none());
        stages.filter_map(|it| it.trial.clone()).collect()
    }

    pub fn rows(&self) -> Vec<ListRow> {
        let mut rows = Vec::new();
        for (index, stage) in self.stages.iter().enumerate() {
            let row = |label: &str, note, is_chapter| ListRow {
                label: label.into(),
                note,
                is_chapter,
                stage: index,
            };
            if stage.place.stage == 0 {
                let chapter = &self.campaign.chapters[stage.place.chapter];
                rows.push(row(&chapter.name, (String::new(), Plain), true));
            }
            rows.push(row(
                &self.campaign[stage.place].name,
                self.note(stage),
                false,
            ));
        }
        rows
    }

    fn note(&self, stage: &SurveyedStage) -> Figure {
        let report = stage.report.as_ref();
        let has_finding = self.findings.iter().any(|it| it.place() == stage.place);
        match report.and_then(StageReport::rating) {
            _ if stage.trial.is_none() => ("can't be played".into(), Warning),
            _ if report.is_some_and(|it| it.obstacle().is_some()) => {
                ("can't be won".into(), Warning)
            }
            Some(rating) if has_finding => (format!("cliff: {rating}"), Warning),
            Some(rating) => (rating.to_string(), Plain),
            None => (self.campaign[stage.place].play.kind().into(), Faint),
        }
    }

    /// The findings, or what is left to measure.
    pub fn verdict(&self) -> (String, TextColour) {
        let left = self.stages.iter().filter(|it| it.report.is_none()).count();
        let found = self.findings.iter().map(|it| it.describe(&self.campaign));
        match left {
            _ if left == self.stages.len() => (String::new(), Plain),
            0 if self.findings.is_empty() => (
                "There is no cliff, and every stage can be won.".into(),
                Good,
            ),
            0 => (Vec::from_iter(found).join("\n"), Warning),
            1 => ("1 stage has not been measured as it stands.".into(), Faint),
            _ => (
                format!("{left} stages have not been measured as they stand."),
                Faint,
            ),
        }
    }

    /// What has been measured of the stage with this index.
    pub fn about(&self, index: usize) -> Option<String> {
        let stage = self.stages.get(index)?;
        let (name, report) = (&self.campaign[stage.place].name, stage.report.as_ref()?);
        let about = match (stage.trial.as_ref()?, report) {
            _ if report.obstacle().is_some() => return None,
            (Trial::Match(trial), StageReport::Match(report)) => {
                about_match(report, trial.clear_win)
            }
            (_, StageReport::Lesson { solutions: 1 }) => "one move solves it.".into(),
            (_, StageReport::Lesson { solutions }) => format!("{solutions} moves solve it."),
            _ => "it is proved.".into(),
        };
        Some(format!("{name}: {about}"))
    }
}

fn about_match(report: &MatchReport, clear_win: ClearWin) -> String {
    let (rating, games) = (report.rating, report.games);
    let (low, high) = rating.interval;
    let mut about = format!("a player rated {rating} wins half the time");
    about += &match rating.bound {
        None => format!(" ({low} to {high}, from {games} games)."),
        Some(Bound::AtLeast) if report.is_cut_down => {
            format!(", by {games} games against a quicker copy of the opponent.")
        }
        Some(_) => ". The dial has no players beyond that.".into(),
    };
    if let (Some(share), Some(fitting)) = (report.clear_share, report.fitting_clear) {
        let (rule, value) = match clear_win {
            ClearWin::By(margin) => (format!("by {margin} or more"), margin),
            ClearWin::Within(moves) => (format!("within {moves} moves"), moves),
        };
        about += &format!(" {:.0}% of the wins are clear, {rule}.", share * 100.0);
        if fitting != value {
            about += &format!(" A Clear Win of {fitting} comes nearer to two in five.");
        }
    }
    about
}
