//! What a new screen looks like at first: the board, beside a card of its texts and buttons.

use crate::outline::{Kind, Part};
use crate::prefabs::Prefabs;
use bloom_content::words::{Message, Words};
use bloom_game::ui::Flow;
use bloom_session::screens::{Screen, Widgets};

fn flex(name: &str, [tall, wide, short]: [Flow; 3], children: Vec<Part>) -> Part {
    Part {
        name: name.into(),
        kind: Kind::Flex { tall, wide, short },
        children,
        ..Part::default()
    }
}

fn caption(name: &&str) -> Part {
    let kind = Kind::Caption {
        text: (*name).into(),
        size: 16.0,
        bold: false,
        lines: 10,
        align: "Center".into(),
        ink: String::new(),
    };
    Part {
        name: (*name).into(),
        kind,
        ..Part::default()
    }
}

/// Names the first caption in a part, and gives it a text.
fn label(part: &mut Part, name: &str, words: &str) -> bool {
    let Kind::Caption { text, .. } = &mut part.kind else {
        return part
            .children
            .iter_mut()
            .any(|child| label(child, name, words));
    };
    (part.name, *text) = (name.into(), words.into());
    true
}

/// The id of a button's message, such as `credits-show-more` for `ShowMore` on the screen `credits`.
fn message_id(screen: Screen, button: &str) -> String {
    let words = button.chars().map(|letter| match letter.is_uppercase() {
        true => format!("-{}", letter.to_lowercase()),
        false => letter.to_string(),
    });
    screen.as_ref().to_owned() + &String::from_iter(words)
}

pub fn outline(screen: Screen, words: &Words, prefabs: &Prefabs) -> Result<Vec<Part>, String> {
    let (plain, mut card) = (prefabs.instance("button")?, prefabs.instance("card")?);
    let button = |name: &&str| {
        let (id, mut button) = (message_id(screen, name), plain.clone());
        let text = words.find(&Message::new(id.clone()));
        label(&mut button, &id, text.as_deref().unwrap_or(name));
        Part {
            name: (*name).into(),
            ..button
        }
    };
    let Widgets { buttons, texts, .. } = screen.widgets();
    let contents = card
        .children
        .first_mut()
        .ok_or("the prefab `card` is empty")?;
    contents
        .children
        .extend(texts.iter().map(caption).chain(buttons.iter().map(button)));
    let holder = Flow {
        width: 340.0,
        ..Flow::default()
    };
    let holder = flex("Card holder", [holder; 3], vec![card]);
    let stage = flex(Widgets::STAGE, [Flow::default(); 3], Vec::new());
    let flow = |across, room| Flow {
        across,
        gap: room,
        padding: room,
        ..Flow::default()
    };
    let layout = flex(
        "Layout",
        [flow(false, 8.0), flow(true, 20.0), flow(true, 8.0)],
        vec![stage, holder],
    );
    Ok(vec![Part {
        name: "Screen".into(),
        children: vec![layout],
        ..Part::default()
    }])
}
