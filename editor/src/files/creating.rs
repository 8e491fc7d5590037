//! Makes a new design from the one in hand, after asking for its name.

use crate::design::{Campaign, Design, Lesson, Puzzle};
use crate::editing::{CurrentDesigns, OpenDesign};
use crate::notice::sentence;
use crate::panel::match_in_hand;
use crate::project::{Project, file_name, in_project};
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_content::files::{DataFile, built_in};
use bloom_content::puzzle::{PuzzleFile, PuzzleSetFile};
use bloom_content::schema::{Schema, write};
use bloom_content::{board::BoardFile, lesson, pack::slug, text::check_name};
use bloom_content::{diagnostic::Diagnostic, library::RESERVED_TIER_IDS};
use bloom_content::{theme::Theme, tier::TierFile};
use fyrox::core::pool::Handle;
use fyrox::gui::{Thickness, widget::WidgetMessage, window::WindowMessage};
use fyrox::gui::{UiNode, UserInterface, message::UiMessage, text_box::TextCommitMode};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewDesign {
    Theme,
    Board,
    Opponent,
    Puzzle,
    Lesson,
    Set,
    Campaign,
}

impl NewDesign {
    /// The label of the button that makes one.
    pub fn label(self) -> String {
        format!("New {}", format!("{self:?}").to_lowercase())
    }

    fn explanation(self, designs: &CurrentDesigns) -> String {
        let copy_of = |name: &str| format!("It starts as a copy of {name}.");
        let board = &designs.board.value().name;
        match self {
            Self::Theme => copy_of(&designs.theme.value().name),
            Self::Board => copy_of(board),
            Self::Opponent => copy_of(&designs.tier.value().name),
            Self::Puzzle => format!("It starts from a position that is found on {board}."),
            Self::Lesson => "It starts as a lesson about capturing.".into(),
            Self::Set => format!("It starts with some puzzles that are mined on {board}."),
            Self::Campaign => format!("It starts with one match on {board}."),
        }
    }

    /// The new file's folder, extension and text.
    fn file(self, name: &str, designs: &CurrentDesigns) -> (&'static str, &'static str, String) {
        fn of<F: Schema>(folder: &'static str, value: F) -> (&'static str, &'static str, String) {
            (folder, F::EXTENSION, write(&value))
        }
        let (name, set) = (name.to_owned(), designs.manifest.value().name.clone());
        let board = BoardFile::clone(&designs.board.value());
        match self {
            Self::Theme => of(
                "themes",
                Theme {
                    name,
                    version: Theme::VERSION,
                    ..Theme::clone(&designs.theme.value())
                },
            ),
            Self::Opponent => of(
                "tiers",
                TierFile {
                    name,
                    ..TierFile::clone(&designs.tier.value())
                },
            ),
            Self::Board => {
                let (theme, opponent) = (id_if_new(&designs.theme), id_if_new(&designs.tier));
                let (line, group) = (String::new(), None);
                of(
                    "boards",
                    BoardFile {
                        name,
                        theme,
                        opponent,
                        line,
                        group,
                        ..board
                    },
                )
            }
            Self::Puzzle => {
                let start = board.board().map(|it| it.start().to_string());
                let blank = start.map_or(Puzzle::template(), |it| PuzzleFile::new(board, it));
                of(
                    "puzzles",
                    PuzzleFile {
                        name,
                        set,
                        task: Puzzle::template().task,
                        ..blank
                    },
                )
            }
            Self::Lesson => of(
                "lessons",
                lesson::Lesson {
                    name,
                    set,
                    ..Lesson::template()
                },
            ),
            Self::Set => of(
                "puzzles",
                PuzzleSetFile {
                    name,
                    ..PuzzleSetFile::new(&[])
                },
            ),
            Self::Campaign => {
                let mut campaign = Campaign::template();
                campaign.name = name;
                campaign.chapters[0].theme = id_if_new(&designs.theme);
                campaign.chapters[0].stages = vec![match_in_hand(designs)];
                of("campaigns", campaign)
            }
        }
    }

    /// Writes the design as one undo step, and returns its path. A new theme or opponent goes with
    /// the designer's board in hand, if that has none.
    fn create(
        self,
        name: &str,
        designs: &CurrentDesigns,
        project: &Project,
    ) -> Result<PathBuf, Diagnostic> {
        let refuse = |cause: String| Diagnostic::new("", cause);
        check_name(name)
            .map_err(|fault| refuse(format!("Choose another name: {}.", fault.cause)))?;
        let ((folder, extension, text), id) = (self.file(name, designs), slug(name));
        let path = in_project(&format!("{folder}/{id}.{extension}"));
        let is_namesake = |file: &DataFile| file.id() == id && file.extension() == extension;
        let is_reserved = self == Self::Opponent && RESERVED_TIER_IDS.contains(&&*id);
        if project.has(&path) || designs.folder.files.iter().any(is_namesake) || is_reserved {
            return Err(refuse(format!(
                "{} is taken. Choose another name.",
                file_name(&path)
            )));
        }
        super::add(&[(path.clone(), text.into_bytes())], &designs.history)?;
        let suggest = |board: &mut BoardFile| match self {
            Self::Theme if board.theme.is_empty() => board.theme = id,
            Self::Opponent if board.opponent.is_empty() => board.opponent = id,
            _ => {}
        };
        let is_for_board = !id_if_new(&designs.board).is_empty();
        if is_for_board && designs.board.edit_with_undo(&designs.history, "", suggest) {
            designs.history.join_last();
        }
        Ok(path)
    }
}

/// A design's id if the designer has made it, or else nothing.
fn id_if_new<F: Schema + Clone>(design: &OpenDesign<F>) -> String {
    let is_shipped = built_in()
        .iter()
        .any(|it| in_project(&it.path) == design.path());
    Some(design.id())
        .filter(|_| !is_shipped)
        .unwrap_or_default()
}

/// The window that asks for a new design's name.
pub struct NameDialog {
    kind: NewDesign,
    window: Handle<UiNode>,
    name: Handle<UiNode>,
    problem: TextLine,
    create: Handle<UiNode>,
    cancel: Handle<UiNode>,
}

impl NameDialog {
    pub fn open(kind: NewDesign, designs: &CurrentDesigns, ui: &mut UserInterface) -> Self {
        let context = &mut ui.build_ctx();
        let page = &mut ColumnBuilder::new(context);
        page.hint(&kind.explanation(designs));
        let name = page.labelled("Name", |it| {
            widgets::text_box(it, TextCommitMode::Immediate)
        });
        let problem = TextLine::plain(page, "Problem");
        let [cancel, create] = page.buttons(["Cancel", "Create"]);
        let content = page.handle;
        context[content].set_margin(Thickness::uniform(8.0));
        let window = widgets::open_dialog(ui, "NameDialog", &kind.label(), 400.0, content);
        ui.send(name, WidgetMessage::Focus);
        Self {
            kind,
            window,
            name,
            problem,
            create,
            cancel,
        }
    }

    /// Returns the kind and the path of the design, once it has been made.
    pub fn handle_message(
        &mut self,
        message: &UiMessage,
        ui: &UserInterface,
        designs: &CurrentDesigns,
        project: &Project,
    ) -> Option<(NewDesign, PathBuf)> {
        if widgets::is_clicked(message, self.cancel) || widgets::is_escape(message) {
            ui.send(self.window, WindowMessage::Close);
        } else if widgets::is_clicked(message, self.create)
            || widgets::is_entered(message, self.name)
        {
            match self
                .kind
                .create(widgets::typed_in(ui, self.name).trim(), designs, project)
            {
                Ok(path) => {
                    ui.send(self.window, WindowMessage::Close);
                    return Some((self.kind, path));
                }
                Err(problem) => self
                    .problem
                    .set(ui, &sentence(&problem), TextColour::Warning),
            }
        }
        None
    }

    pub fn is_dismissed(&self, message: &UiMessage) -> bool {
        widgets::is_dismissed(message, self.window)
    }
}
