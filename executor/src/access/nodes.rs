//! A reading and the latest announcements, as AccessKit's tree.

use accesskit::{Action, Live, Node, NodeId, Rect, Role, Tree, TreeId, TreeUpdate};
use bloom_session::{Item, ItemKind, Reading};
use std::{
    collections::VecDeque,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

const WINDOW: NodeId = NodeId(0);
const ANNOUNCEMENTS_KEPT: usize = 4;

#[derive(Default)]
pub struct Nodes {
    pub reading: Option<Reading>,
    /// Each has a number of its own, so that the same words are said a second time.
    announcements: VecDeque<(u64, String)>,
}

/// A thing keeps its id from one reading to the next, and with it a reader's place.
fn id_of(key: impl Hash) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::new().hash_one(key))
}

impl Nodes {
    pub fn announce(&mut self, text: &str) {
        let number = self.announcements.back().map_or(0, |(last, _)| last + 1);
        self.announcements.push_back((number, text.to_owned()));
        if self.announcements.len() > ANNOUNCEMENTS_KEPT {
            self.announcements.pop_front();
        }
    }

    /// The id of the item that a node stands for, if that is still on show.
    pub fn item(&self, node: NodeId) -> Option<String> {
        let reading = self.reading.as_ref()?;
        let mut ids = reading.all().map(|item| &item.id);
        ids.find(|id| id_of((&reading.screen, id)) == node).cloned()
    }

    pub fn tree(&self) -> TreeUpdate {
        let (mut window, mut nodes, mut focus) = (Node::new(Role::Window), Vec::new(), WINDOW);
        window.set_label("Bloom");
        if let Some(reading) = &self.reading {
            let (screen, id) = (&reading.screen, id_of(&reading.screen));
            nodes.extend(
                reading
                    .all()
                    .map(|it| (id_of((screen, &it.id)), item(it, screen))),
            );
            nodes.push((id, group(reading)));
            window.push_child(id);
            window.set_language(reading.language.as_str());
            focus = reading.focus.as_ref().map_or(id, |it| id_of((screen, it)));
        }
        for (number, text) in &self.announcements {
            let mut node = Node::new(Role::Label);
            node.set_value(text.as_str());
            node.set_live(Live::Polite);
            nodes.push((id_of(number), node));
            window.push_child(id_of(number));
        }
        nodes.push((WINDOW, window));
        TreeUpdate {
            nodes,
            tree: Some(Tree::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus,
        }
    }
}

/// The focus never comes to a text, so the screen has them all as its description too.
fn group(reading: &Reading) -> Node {
    let mut node = Node::new(Role::Group);
    let texts = reading.items.iter().filter(|it| it.kind == ItemKind::Text);
    node.set_label(reading.title.as_str());
    node.set_description(Vec::from_iter(texts.map(|it| it.name.as_str())).join("\n"));
    for item in &reading.items {
        node.push_child(id_of((&reading.screen, &item.id)));
    }
    node
}

fn item(item: &Item, screen: &str) -> Node {
    let mut node = Node::default();
    let (near, far) = (item.place.corner, item.place.corner + item.place.size);
    node.set_bounds(Rect::new(
        near.x.into(),
        near.y.into(),
        far.x.into(),
        far.y.into(),
    ));
    match &item.kind {
        ItemKind::Text => {
            node.set_role(Role::Label);
            node.set_value(item.name.as_str());
        }
        &ItemKind::Button { enabled, chosen } => {
            node.set_role(Role::Button);
            node.set_label(item.name.as_str());
            node.add_action(Action::Focus);
            match enabled {
                true => node.add_action(Action::Click),
                false => node.set_disabled(),
            }
            if let Some(chosen) = chosen {
                node.set_toggled(chosen.into());
            }
        }
        // Not a grid, whose rows and columns AccessKit doesn't hand to every system.
        ItemKind::Board { rows, .. } => {
            node.set_role(Role::Group);
            node.set_label(item.name.as_str());
            for cell in rows.iter().flatten() {
                node.push_child(id_of((screen, &cell.id)));
            }
        }
    }
    node
}
