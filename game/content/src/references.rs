//! The files and the designs that a design names, and pointing it at others.

use crate::campaign::{Campaign, Play};
use crate::files::{Bytes, DataFile};
use crate::puzzle::{PuzzleFile, PuzzleSetFile};
use crate::schema::{Schema, read_shared, rewrite_shared};
use crate::theme::{Theme, file_path};
use crate::{board::BoardFile, lesson::Lesson, text, tier::TierFile};

/// The extensions of the designs that another may name.
const NAMED_BY_ID: [&str; 6] = [
    Theme::EXTENSION,
    TierFile::EXTENSION,
    BoardFile::EXTENSION,
    Lesson::EXTENSION,
    PuzzleFile::EXTENSION,
    PuzzleSetFile::EXTENSION,
];

/// Something that a design names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reference {
    /// A picture, scene, sound or font, by its path in the data folder.
    File(String),
    /// Another design, by its extension and its id.
    Design(&'static str, String),
}

impl Reference {
    /// How a design would name the file at a path in the data folder.
    pub fn to(path: &str) -> Self {
        let file = DataFile::new(path, Vec::new());
        match NAMED_BY_ID
            .into_iter()
            .find(|&kind| kind == file.extension())
        {
            Some(kind) => Self::Design(kind, file.id()),
            None => Self::File(file.path),
        }
    }

    /// The path or the id, as a design writes it.
    pub fn written(self) -> String {
        let (Self::File(written) | Self::Design(_, written)) = self;
        written
    }
}

/// All that a file names. A file that isn't a readable design names nothing.
pub fn named_by(file: &DataFile) -> Vec<Reference> {
    let mut found = Vec::new();
    redirect(file, |reference| {
        if !found.contains(reference) {
            found.push(reference.clone());
        }
        None
    });
    found
}

/// The paths of the pictures, scenes, sounds and fonts that a file names.
pub fn files_named_by(file: &DataFile) -> Vec<String> {
    let path = |reference| match reference {
        Reference::File(path) => Some(path),
        Reference::Design(..) => None,
    };
    named_by(file).into_iter().filter_map(path).collect()
}

/// A design's bytes with each name replaced for which `new` gives another. Its comments and lines
/// stay. Gives `None` if nothing is replaced.
pub fn redirect(
    file: &DataFile,
    mut new: impl FnMut(&Reference) -> Option<String>,
) -> Option<Bytes> {
    match &*file.extension() {
        Theme::EXTENSION => edit(file, &mut new, |theme: &mut Theme| {
            Vec::from(theme.file_fields().map(|field| (None, field)))
        }),
        TierFile::EXTENSION => edit(file, &mut new, |tier: &mut TierFile| {
            vec![(None, &mut tier.portrait)]
        }),
        BoardFile::EXTENSION => edit(file, &mut new, suggestions),
        Campaign::EXTENSION => edit(file, &mut new, stage_designs),
        Lesson::EXTENSION => edit(file, &mut new, |it: &mut Lesson| suggestions(&mut it.board)),
        PuzzleFile::EXTENSION => edit(file, &mut new, |it: &mut PuzzleFile| {
            suggestions(&mut it.board)
        }),
        _ => None,
    }
}

/// The fields that name something, each with the extension of the design that it names, if it does.
type Fields<'a> = Vec<(Option<&'static str>, &'a mut String)>;

fn suggestions(board: &mut BoardFile) -> Fields<'_> {
    vec![
        (Some(Theme::EXTENSION), &mut board.theme),
        (Some(TierFile::EXTENSION), &mut board.opponent),
    ]
}

fn stage_designs(campaign: &mut Campaign) -> Fields<'_> {
    let mut fields = Vec::new();
    for chapter in &mut campaign.chapters {
        fields.push((Theme::EXTENSION, &mut chapter.theme));
        for stage in &mut chapter.stages {
            fields.push((Theme::EXTENSION, &mut stage.theme));
            match &mut stage.play {
                Play::Lesson(id) => fields.push((Lesson::EXTENSION, id)),
                Play::Puzzle(id) => fields.push((PuzzleFile::EXTENSION, id)),
                Play::PuzzleOfSet(id, _) => fields.push((PuzzleSetFile::EXTENSION, id)),
                Play::Match(terms) => fields.extend([
                    (BoardFile::EXTENSION, &mut terms.board),
                    (TierFile::EXTENSION, &mut terms.opponent),
                ]),
            }
        }
    }
    Vec::from_iter(fields.into_iter().map(|(kind, id)| (Some(kind), id)))
}

fn edit<T: Schema>(
    file: &DataFile,
    new: &mut dyn FnMut(&Reference) -> Option<String>,
    fields: fn(&mut T) -> Fields<'_>,
) -> Option<Bytes> {
    let mut value = read_shared(&file.bytes)?;
    let mut has_changed = false;
    for (kind, field) in fields(&mut value) {
        let reference = match kind {
            _ if field.trim().is_empty() => None,
            Some(kind) => Some(Reference::Design(kind, text::id(field))),
            None => file_path(field).map(Reference::File),
        };
        if let Some(new) = reference.and_then(|it| new(&it)).filter(|new| new != field) {
            (*field, has_changed) = (new, true);
        }
    }
    has_changed.then(|| rewrite_shared(&file.bytes, &value))
}
