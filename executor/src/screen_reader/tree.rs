//! Builds AccessKit's tree from the session's reading and the latest announcements.

use accesskit::{Action, Live, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate};
use bloom_session::accessibility::{Item, ItemKind, Reading};
use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

const WINDOW: NodeId = NodeId(0);
const MAX_ANNOUNCEMENTS: usize = 4;

#[derive(Default)]
pub struct Tree {
    pub reading: Option<Reading>,
    /// The latest announcements. Each is numbered, so that a repeated text is said again.
    announcements: VecDeque<(u64, String)>,
}

/// Returns a node id that is the same in every reading, so that a screen reader keeps its place.
fn id_of(key: impl Hash) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::new().hash_one(key))
}

impl Tree {
    pub fn announce(&mut self, text: &str) {
        let number = self.announcements.back().map_or(0, |(last, _)| last + 1);
        self.announcements.push_back((number, text.to_owned()));
        if self.announcements.len() > MAX_ANNOUNCEMENTS {
            self.announcements.pop_front();
        }
    }

    /// Returns the id of the item that a node stands for, if the item is still shown.
    pub fn item_id(&self, node: NodeId) -> Option<String> {
        let reading = self.reading.as_ref()?;
        let mut ids = reading.all().map(|item| &item.id);
        ids.find(|id| id_of((&reading.screen, id)) == node).cloned()
    }

    pub fn to_update(&self) -> TreeUpdate {
        let (mut window, mut nodes, mut focus) = (Node::new(Role::Window), Vec::new(), WINDOW);
        window.set_label("Bloom");
        if let Some(reading) = &self.reading {
            let (screen, id) = (&reading.screen, id_of(&reading.screen));
            nodes.extend(
                reading
                    .all()
                    .map(|it| (id_of((screen, &it.id)), item_node(it, screen))),
            );
            nodes.push((id, screen_node(reading)));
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
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus,
        }
    }
}

/// Makes the screen's node. Texts can't be focused, so they are its description too.
fn screen_node(reading: &Reading) -> Node {
    let mut node = Node::new(Role::Group);
    let texts = reading.items.iter().filter(|it| it.kind == ItemKind::Text);
    node.set_label(reading.title.as_str());
    node.set_description(Vec::from_iter(texts.map(|it| it.name.as_str())).join("\n"));
    for item in &reading.items {
        node.push_child(id_of((&reading.screen, &item.id)));
    }
    node
}

fn item_node(item: &Item, screen: &str) -> Node {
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
        // The board is a group, since AccessKit doesn't give a grid's rows to every system.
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
