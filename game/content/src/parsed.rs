//! A data file of any RON format, parsed and checked, and the texts in it that a player sees.

use crate::files::{DataFile, built_in};
use crate::puzzle::{Chapter, PuzzleFile, PuzzleSet, PuzzleSetFile};
use crate::schema::Schema;
use crate::shipped::FromShipped;
use crate::{board::BoardFile, diagnostic::Diagnostic, guide::Guide, keys::KeyMap, lesson::Lesson};
use crate::{campaign::Campaign, pack::Manifest, site::Site, theme::Theme, tier::TierFile};

/// The built-in files, but for the long puzzle sets, which [`PuzzleSet::shipped`] reads on demand.
pub(crate) static BUILT_IN: FromShipped<Vec<ParsedFile>> = FromShipped::new(|| {
    let files = built_in().into_iter();
    let files = files.filter(|file| file.extension() != PuzzleSetFile::EXTENSION);
    files.map(ParsedFile::new).collect()
});

pub(crate) struct ParsedFile {
    pub file: DataFile,
    pub value: Result<Parsed, Diagnostic>,
}

/// The value that a file holds.
pub(crate) enum Parsed {
    Board(BoardFile),
    Tier(Box<TierFile>),
    Theme(Box<Theme>),
    Keys(KeyMap),
    Guide(Guide),
    Lesson(Lesson),
    Puzzle(PuzzleFile),
    PuzzleSet(PuzzleSet),
    Campaign(Campaign),
    Manifest(Manifest),
    Site(Site),
    /// Words, an asset, or a file of an unknown kind.
    Other,
}

/// A text in a file that a player sees.
pub(crate) struct ShownText<'a> {
    /// The path of the field that holds the text.
    pub field: &'static str,
    /// The last part of the id of the message that translates the text.
    pub key: String,
    pub text: &'a str,
}

impl ParsedFile {
    pub fn new(file: DataFile) -> Self {
        let (origin, bytes) = (&file.origin, &file.bytes);
        let value = match &*file.extension() {
            BoardFile::EXTENSION => file.read().map(Parsed::Board),
            TierFile::EXTENSION => file.read().map(Box::new).map(Parsed::Tier),
            Theme::EXTENSION => file.read().map(Box::new).map(Parsed::Theme),
            KeyMap::EXTENSION => file.read().map(Parsed::Keys),
            Guide::EXTENSION => file.read().map(Parsed::Guide),
            Lesson::EXTENSION => file.read().map(Parsed::Lesson),
            PuzzleFile::EXTENSION => file.read().map(Parsed::Puzzle),
            PuzzleSetFile::EXTENSION => PuzzleSet::read(origin, bytes).map(Parsed::PuzzleSet),
            Campaign::EXTENSION => file.read().map(Parsed::Campaign),
            Manifest::EXTENSION => file.read().map(Parsed::Manifest),
            Site::EXTENSION => file.read().map(Parsed::Site),
            _ => Ok(Parsed::Other),
        };
        Self { file, value }
    }
}

impl Parsed {
    /// The texts that a player sees, which the fonts must cover and a translation may replace.
    pub fn shown_texts(&self) -> Vec<ShownText<'_>> {
        let plain = |field, text| ShownText::new(field, field, text);
        match self {
            Self::Board(board) => vec![plain("name", &board.name), plain("line", &board.line)],
            Self::Tier(tier) => vec![plain("name", &tier.name), plain("line", &tier.line)],
            Self::Theme(theme) => vec![
                plain("name", &theme.name),
                ShownText::new("amber.name", "amber", &theme.amber.name),
                ShownText::new("azure.name", "azure", &theme.azure.name),
            ],
            Self::Guide(guide) => {
                let captions = (1..).zip(&guide.moves).map(|(number, (_, caption))| {
                    ShownText::new("moves", &format!("caption-{number}"), caption)
                });
                let texts = [
                    plain("name", &guide.name),
                    plain("rule", &guide.rule),
                    plain("goal", &guide.goal),
                ];
                texts.into_iter().chain(captions).collect()
            }
            Self::Lesson(lesson) => vec![
                plain("set", &lesson.set),
                plain("name", &lesson.name),
                plain("task", &lesson.task),
                plain("praise", &lesson.praise),
                plain("retry", &lesson.retry),
            ],
            Self::Puzzle(puzzle) => vec![
                plain("set", &puzzle.set),
                plain("name", &puzzle.name),
                plain("task", &puzzle.task),
            ],
            Self::PuzzleSet(set) => {
                let chapter = set.chapter.iter().flat_map(chapter_texts);
                chapter.chain([plain("name", &set.name)]).collect()
            }
            Self::Campaign(campaign) => {
                let inner = |key: String, text| ShownText::new("chapters", &key, text);
                let chapters = (1..).zip(&campaign.chapters);
                let chapters =
                    chapters.map(|(number, it)| inner(format!("chapter-{number}"), &it.name));
                let stages = campaign.stages().flat_map(|(_, stage)| {
                    [("name", &stage.name), ("text", &stage.text)]
                        .map(|(field, text)| inner(format!("{}-{field}", stage.id), text))
                });
                let texts = [
                    plain("name", &campaign.name),
                    plain("ending", &campaign.ending),
                ];
                texts.into_iter().chain(chapters).chain(stages).collect()
            }
            Self::Manifest(manifest) => vec![
                plain("name", &manifest.name),
                plain("author", &manifest.author),
                plain("licence", &manifest.licence),
            ],
            Self::Keys(_) | Self::Site(_) | Self::Other => Vec::new(),
        }
    }
}

impl<'a> ShownText<'a> {
    fn new(field: &'static str, key: &str, text: &'a str) -> Self {
        let key = key.to_owned();
        Self { field, key, text }
    }
}

pub(crate) fn chapter_texts(chapter: &Chapter) -> [ShownText<'_>; 2] {
    [
        ShownText::new("chapter", "name", &chapter.name),
        ShownText::new("chapter", "teaches", &chapter.teaches),
    ]
}
