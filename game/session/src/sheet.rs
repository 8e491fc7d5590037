//! A screen that lies over the menu or the match, and goes back to it.

use crate::{Screen, course::Course, demo::Demo, review::Review};

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Help(Box<Demo>),
    Settings,
    More,
    Review(Review),
    Lesson(Box<Course>),
}

impl Sheet {
    pub fn screen(&self) -> Screen {
        match self {
            Self::Help(_) => Screen::Help,
            Self::Settings => Screen::Settings,
            Self::More => Screen::More,
            Self::Review(_) => Screen::Review,
            Self::Lesson(_) => Screen::Lesson,
        }
    }

    pub fn is_still(&self, now: f64) -> bool {
        match self {
            Self::Help(demo) => demo.is_still(now),
            Self::Review(review) => review.is_still(),
            Self::Lesson(course) => course.is_still(),
            Self::Settings | Self::More => true,
        }
    }
}
