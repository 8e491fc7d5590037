//! What a new screen looks like at first: the board, beside a card of its texts and buttons.

use crate::outline::{Kind, Measures, Part};
use bloom_content::words::{Message, Words};
use bloom_game::ui::Fill;
use bloom_session::screens::{Screen, Widgets};

fn part(name: &str, kind: Kind, children: Vec<Part>) -> Part {
    Part {
        name: name.into(),
        kind,
        children,
        ..Part::default()
    }
}

fn flex(name: &str, [tall, wide, short]: [Measures; 3], fill: Fill, children: Vec<Part>) -> Part {
    part(
        name,
        Kind::Flex {
            tall,
            wide,
            short,
            fill,
        },
        children,
    )
}

fn column(name: &str, width: f32, gap: f32, padding: f32, children: Vec<Part>) -> Part {
    let flows = [(false, width, 0.0, gap, padding); 3];
    flex(name, flows, Fill::None, children)
}

fn plate(name: &str, role: &str, child: Part) -> Part {
    let (role, rounding) = (role.into(), 24.0);
    part(name, Kind::Plate { role, rounding }, vec![child])
}

fn caption(name: &str, text: &str, lines: u32) -> Part {
    let kind = Kind::Caption {
        text: text.into(),
        size: 16.0,
        bold: false,
        lines,
        align: "Center".into(),
        ink: String::new(),
    };
    part(name, kind, Vec::new())
}

/// The id of a button's message, such as `credits-show-more` for `ShowMore` on the screen `credits`.
fn message_id(screen: Screen, button: &str) -> String {
    let words = button.chars().map(|letter| match letter.is_uppercase() {
        true => format!("-{}", letter.to_lowercase()),
        false => letter.to_string(),
    });
    screen.as_ref().to_owned() + &String::from_iter(words)
}

pub fn outline(screen: Screen, words: &Words) -> Vec<Part> {
    let button = |name: &&str| {
        let id = message_id(screen, name);
        let text = words.find(&Message::new(id.clone()));
        Part {
            size: (0.0, 48.0),
            ..plate(name, "", caption(&id, text.as_deref().unwrap_or(name), 1))
        }
    };
    let Widgets { buttons, texts, .. } = screen.widgets();
    let texts = texts.iter().map(|name| caption(name, name, 10));
    let contents = texts.chain(buttons.iter().map(button)).collect();
    let contents = column("Contents", 0.0, 10.0, 20.0, contents);
    let card = plate("Card", "Panel", contents);
    let holder = Part {
        align: (String::new(), "Center".into()),
        ..column("Card holder", 360.0, 0.0, 0.0, vec![card])
    };
    let flows = [
        (false, 0.0, 0.0, 10.0, 14.0),
        (true, 1060.0, 0.0, 24.0, 30.0),
        (true, 820.0, 0.0, 20.0, 10.0),
    ];
    let stage = column(Widgets::STAGE, 0.0, 0.0, 0.0, Vec::new());
    let layout = flex("Layout", flows, Fill::Child(0), vec![stage, holder]);
    vec![part("Screen", Kind::Screen, vec![layout])]
}
