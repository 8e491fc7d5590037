//! The address of a puzzle or a lesson, which a reload leads back to.

use bloom_content::text::without_invisibles;
use bloom_content::words::Message;

/// A puzzle or a lesson. Ids outlast a change in the order of a set.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// The puzzle of a day, counted from 1970.
    Daily(i32),
    /// A puzzle of the path, by its id.
    Path(String),
    /// A puzzle at the player's level, by its id.
    Level(String),
    /// A designer's puzzle, by its file's id and its own.
    Own(String),
    /// A lesson, by its file's id.
    Lesson(String),
}

impl Exercise {
    /// Reads the part `puzzle` or `lesson`.
    pub(super) fn read(name: &str, value: &str) -> Result<Self, Message> {
        Ok(match value.split_once('.') {
            _ if name == "lesson" => Self::Lesson(value.to_owned()),
            Some(("daily", day)) if let Ok(day) = day.parse() => Self::Daily(day),
            Some(("path", id)) => Self::Path(id.to_owned()),
            Some(("level", id)) => Self::Level(id.to_owned()),
            Some(("own", ids)) => Self::Own(ids.to_owned()),
            _ => return Err(Message::new("link-no-exercise")),
        })
    }

    /// The fragment of a URL that opens the exercise.
    pub fn fragment(&self) -> String {
        let (name, value) = match self {
            Self::Daily(day) => ("puzzle", format!("daily.{day}")),
            Self::Path(id) => ("puzzle", format!("path.{id}")),
            Self::Level(id) => ("puzzle", format!("level.{id}")),
            Self::Own(ids) => ("puzzle", format!("own.{ids}")),
            Self::Lesson(id) => ("lesson", id.clone()),
        };
        let mut parts = form_urlencoded::Serializer::new(String::new());
        parts
            .append_pair(name, &without_invisibles(&value))
            .finish()
    }

    /// Whether two exercises have the same address.
    pub fn is(&self, other: &Self) -> bool {
        self.fragment() == other.fragment()
    }
}
