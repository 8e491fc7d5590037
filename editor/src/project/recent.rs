//! The projects that were opened last, and how each was left.

use super::{Home, Project};
use crate::panel::Tab;
use bloom_content::pack::Manifest;
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fs;
use std::path::{Path, PathBuf};

const FILE: &str = "projects.ron";
const MOST_PROJECTS: usize = 8;

/// What the studio restores when it opens a project again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecentProject {
    pub folder: PathBuf,
    #[serde(rename = "in_hand")]
    pub current_designs: Vec<PathBuf>,
    pub tab: Tab,
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let read = ron::from_str(&fs::read_to_string(path).ok()?);
    let warn = |error: &_| Log::warn(format!("{}:{error}", path.display()));
    read.inspect_err(warn).ok()
}

/// The recent projects, the latest first.
pub fn list(home: &Home) -> Vec<RecentProject> {
    read(&home.0.join(FILE)).unwrap_or_default()
}

impl RecentProject {
    pub fn of(project: &Project, home: &Home) -> Self {
        let listed = list(home)
            .into_iter()
            .find(|it| it.folder == project.folder);
        let state = listed.or_else(|| read(&project.folder.join(RELEASED_FILE)));
        Self {
            folder: project.folder.clone(),
            ..state.unwrap_or_default()
        }
    }

    /// Puts the project first in the list. Another studio may be open, so the list is read again.
    pub fn save(&self, home: &Home) {
        let mut projects = list(home);
        projects.retain(|it| it.folder != self.folder);
        projects.insert(0, self.clone());
        projects.truncate(MOST_PROJECTS);
        let text = ron::ser::to_string_pretty(&projects, Default::default());
        let write =
            |text: String| bloom_disk::write_atomically(&home.0.join(FILE), text.as_bytes());
        Log::verify(text.map(|text| Log::verify(write(text))));
    }
}

/// The file in which a checkout may hold its state, and what was typed on its Pack page.
const RELEASED_FILE: &str = "studio.ron";

/// The manifest that a checkout's `studio.ron` holds, if it holds one.
pub fn released_manifest(project: &Project) -> Option<Manifest> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Form {
        name: String,
        author: String,
        licence: String,
    }
    #[derive(Deserialize)]
    struct State {
        pack: Form,
    }
    let State { pack } = read(&project.folder.join(RELEASED_FILE))?;
    (!pack.name.is_empty()).then(|| Manifest::new(&pack.name, &pack.author, &pack.licence))
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    #[test]
    fn a_checkouts_state_and_pack_page_are_read_until_the_project_is_a_recent_one() {
        let folder = TempDir::new().unwrap();
        let (home, project) = (
            Home(folder.path().into()),
            Project::new(folder.path().into()),
        );
        let text = r#"(in_hand: ["data/tiers/fox.tier"], tab: Tier, pack: (name: "Aurora", author: "Me", licence: "CC0"))"#;
        fs::write(folder.path().join(RELEASED_FILE), text).unwrap();
        assert_eq!(
            released_manifest(&project),
            Some(Manifest::new("Aurora", "Me", "CC0"))
        );
        let mut state = RecentProject::of(&project, &home);
        assert_eq!(state.current_designs, [Path::new("data/tiers/fox.tier")]);
        assert_eq!(state.tab, Tab::Tier);

        state.tab = Tab::Set;
        state.save(&home);
        state.save(&home);
        assert_eq!(RecentProject::of(&project, &home), state);
        assert_eq!(list(&home), [state]);
    }
}
