//! The Campaign page: puts chapters and stages in order, tries them and measures them. The Inspector
//! holds the chosen stage's fields.

mod list;
mod outline;
mod survey;

use super::{AfterSaving, Page, PageContext, PageRequest, SEED};
use super::{header::PageHeader, job_button::JobButton};
use crate::design::campaign::{FIRST_LESSON, FIRST_SET, new_stage, place_of, plain_match};
use crate::editing::{CurrentDesigns, Exercise, OpenDesign};
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use crate::{files::creating::NewDesign, picker::Kind, project::DataFolder};
use bloom_content::campaign::{Campaign, Play, Stage};
use bloom_content::library::{DEFAULT_THEME, Playable};
use bloom_content::theme::Theme;
use bloom_lab::campaign::Measuring;
use bloom_rules::Position;
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, UserInterface, message::UiMessage};
use list::StageList;
use outline::{OutlineEdit, Way, changed_stage};
use std::rc::Rc;
use survey::{Measured, Survey};

/// Makes the edit of a button, from the designs in hand.
type EditMaker = fn(&CurrentDesigns) -> OutlineEdit;

pub struct CampaignPage {
    header: PageHeader,
    hint: Handle<UiNode>,
    tools: Handle<UiNode>,
    list: StageList,
    edit_buttons: Vec<(Handle<UiNode>, EditMaker)>,
    try_button: Handle<UiNode>,
    job_button: JobButton<Vec<Measured>>,
    verdict: TextLine,
    about: TextLine,
    /// Every report so far. One stays true for as long as any stage has its terms.
    measured: Vec<Measured>,
    /// The clicks since the last update. They wait, so that text which a click commits goes to the
    /// stage that it was typed for.
    clicks: Vec<Click>,
    shown: Option<Shown>,
}

enum Click {
    Stage(usize),
    Edit(EditMaker),
    Measure,
}

/// What has been worked out for the campaign as it was last shown.
struct Shown {
    design: OpenDesign<Campaign>,
    folder: Rc<DataFolder>,
    /// The index of the chosen stage.
    chosen: usize,
    survey: Survey,
    preview: Option<StagePreview>,
}

/// The chosen stage as the player first sees it.
pub struct StagePreview {
    pub position: Position,
    pub theme: Rc<Theme>,
}

/// A match on the board in hand, against the opponent in hand.
pub fn match_in_hand(designs: &CurrentDesigns) -> Stage {
    let terms = plain_match(&designs.board.id(), &designs.tier.id());
    new_stage(&designs.board.value().name, Play::Match(terms))
}

fn lesson_in_hand(designs: &CurrentDesigns) -> Stage {
    match &designs.exercise {
        Some(Exercise::Lesson(it)) => new_stage(&it.value().name, Play::Lesson(it.id())),
        _ => new_stage("A lesson", Play::Lesson(FIRST_LESSON.into())),
    }
}

fn puzzle_in_hand(designs: &CurrentDesigns) -> Stage {
    match &designs.exercise {
        Some(Exercise::Puzzle(it)) => new_stage(&it.value().name, Play::Puzzle(it.id())),
        _ => {
            let set = designs
                .set
                .as_ref()
                .map_or(FIRST_SET.into(), OpenDesign::id);
            new_stage("A puzzle", Play::PuzzleOfSet(set, 1))
        }
    }
}

impl StagePreview {
    fn of(campaign: &Campaign, index: usize, folder: &DataFolder) -> Option<Self> {
        let (place, library) = (place_of(campaign, index)?, &folder.library);
        let theme = library.theme(campaign.theme_at(place));
        let theme = theme.or_else(|_| library.theme(DEFAULT_THEME)).ok()?;
        Some(Self {
            position: Playable::find(&campaign[place].play, library).ok()?.start(),
            theme: Rc::new(theme.value.clone()),
        })
    }
}

impl CampaignPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        use OutlineEdit::*;
        let header = PageHeader::new(page, Kind::Campaign, [NewDesign::Campaign]);
        let hint = page
            .hint("A campaign is chapters of lessons, puzzles and matches, which unlock in order.");
        let tools = &mut page.nested();
        let list = StageList::new(tools);
        let mut edit_buttons = Vec::new();
        let mut add_row = |label, buttons: &[(&str, EditMaker)]| {
            let labels = Vec::from_iter(buttons.iter().map(|it| it.0));
            let handles = tools.labelled_buttons(label, &labels).into_iter();
            edit_buttons.extend(handles.zip(buttons.iter().map(|it| it.1)));
        };
        add_row(
            "Add",
            &[
                ("Match", |it| AddStage(match_in_hand(it))),
                ("Lesson", |it| AddStage(lesson_in_hand(it))),
                ("Puzzle", |it| AddStage(puzzle_in_hand(it))),
            ],
        );
        add_row(
            "Stage",
            &[
                ("Up", |_| MoveStage(Way::Up)),
                ("Down", |_| MoveStage(Way::Down)),
                ("Remove", |_| RemoveStage),
            ],
        );
        add_row(
            "Chapter",
            &[
                ("New", |it| AddChapter(match_in_hand(it))),
                ("Up", |_| MoveChapter(Way::Up)),
                ("Down", |_| MoveChapter(Way::Down)),
                ("Remove", |_| RemoveChapter),
            ],
        );
        Self {
            header,
            hint,
            list,
            edit_buttons,
            try_button: tools.button("Try this stage"),
            job_button: JobButton::new(tools, "Measure the stages"),
            verdict: TextLine::plain(tools, "Verdict"),
            about: TextLine::plain(tools, "About"),
            tools: tools.handle,
            measured: Vec::new(),
            clicks: Vec::new(),
            shown: None,
        }
    }

    pub fn preview(&self) -> Option<&StagePreview> {
        self.shown.as_ref()?.preview.as_ref()
    }

    fn measure(&mut self) {
        let trials = self.shown.as_ref().map(|it| it.survey.unmeasured());
        let trials = trials.unwrap_or_default();
        let measuring = Measuring {
            seed: SEED,
            ..Measuring::default()
        };
        let title = "Playing each stage that is new or has changed...".into();
        self.job_button.start(title, move |monitor| {
            let reports = measuring.measure(&trials, monitor)?;
            Some(Ok(trials.into_iter().zip(reports).collect()))
        });
    }

    /// Acts on the clicks, and returns the index of the stage that they choose.
    fn follow_clicks(
        &mut self,
        design: &OpenDesign<Campaign>,
        designs: &CurrentDesigns,
    ) -> Option<usize> {
        let mut chosen = None;
        for click in std::mem::take(&mut self.clicks) {
            match click {
                Click::Stage(index) => chosen = Some(index),
                Click::Edit(make) => {
                    let (edit, index) = (make(designs), chosen.unwrap_or(design.part()));
                    design.edit_with_undo(&designs.history, edit.name(), |campaign| {
                        let next =
                            place_of(campaign, index).and_then(|at| edit.apply(campaign, at));
                        chosen =
                            next.map(|next| campaign.stages().filter(|it| it.0 < next).count());
                    });
                }
                Click::Measure => {}
            }
        }
        chosen
    }

    /// The stage to choose after a change from elsewhere, such as Undo.
    fn changed_stage(&self, design: &OpenDesign<Campaign>) -> Option<usize> {
        let shown = self.shown.as_ref().filter(|it| it.design == *design)?;
        let (before, after) = (&shown.survey.campaign, design.value());
        (!Rc::ptr_eq(before, &after)).then(|| changed_stage(before, &after, shown.chosen))?
    }

    fn show(
        &mut self,
        ui: &mut UserInterface,
        design: &OpenDesign<Campaign>,
        designs: &CurrentDesigns,
    ) {
        let (campaign, folder, chosen) = (design.value(), designs.folder.clone(), design.part());
        let survey = Survey::new(campaign.clone(), &folder.library, &self.measured);
        self.list.set_rows(ui, survey.rows());
        let place = place_of(&campaign, chosen);
        for &(button, make) in &self.edit_buttons {
            let edited =
                place.and_then(|at| make(designs).apply(&mut Campaign::clone(&campaign), at));
            widgets::set_enabled(ui, button, edited.is_some());
        }
        widgets::set_enabled(ui, self.try_button, survey.faults.is_empty());
        let (verdict, colour) = survey.verdict();
        self.verdict.set(ui, &verdict, colour);
        let about = survey.about(chosen).unwrap_or_default();
        self.about.set(ui, &about, TextColour::Plain);
        self.shown = Some(Shown {
            design: design.clone(),
            preview: StagePreview::of(&campaign, chosen, &folder),
            folder,
            chosen,
            survey,
        });
    }
}

impl Page for CampaignPage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        if widgets::is_clicked(message, self.try_button) {
            return Some(PageRequest::SaveAnd(AfterSaving::TryStage));
        }
        let mut buttons = self.edit_buttons.iter();
        let edit = buttons.find(|it| widgets::is_clicked(message, it.0));
        let click = (edit.map(|it| Click::Edit(it.1)))
            .or_else(|| self.list.handle_message(message).map(Click::Stage))
            .or_else(|| {
                self.job_button
                    .handle_message(message)
                    .then_some(Click::Measure)
            });
        let Some(click) = click else {
            return self.header.handle_message(message);
        };
        self.clicks.push(click);
        // The Inspector may be showing something else.
        Some(PageRequest::Open(self.shown.as_ref()?.design.path()))
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        widgets::set_visible(ui, self.hint, designs.campaign.is_none());
        widgets::set_visible(ui, self.tools, designs.campaign.is_some());
        let reports = self.job_button.update(ui);
        let has_news = reports.is_some();
        self.measured.extend(reports.into_iter().flatten());
        let Some(design) = &designs.campaign else {
            self.shown = None;
            return self.header.show_name(ui, None, "");
        };
        let wants_measuring = self.clicks.iter().any(|it| matches!(it, Click::Measure));
        let chosen = self.follow_clicks(design, designs);
        let chosen = chosen.or_else(|| self.changed_stage(design));
        let last = design.value().stages().count().saturating_sub(1);
        design.show_part(&designs.history, chosen.unwrap_or(design.part()).min(last));
        let is_current = self.shown.as_ref().is_some_and(|it| {
            Rc::ptr_eq(&it.survey.campaign, &design.value())
                && Rc::ptr_eq(&it.folder, &designs.folder)
                && it.chosen == design.part()
        });
        if has_news || !is_current {
            self.show(ui, design, designs);
        }
        if wants_measuring {
            self.measure();
        }
        self.list.select(ui, design.part());
        let faults = self.shown.as_ref().map_or(&[][..], |it| &it.survey.faults);
        self.header.show(ui, design, faults, &designs.folder);
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}
