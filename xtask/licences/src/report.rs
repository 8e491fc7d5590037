//! Lays out `licences.txt`: Bloom's licence, the components, and then each of their texts once.

use crate::{accepted::on_one_line, component::Component};
use std::collections::{BTreeSet, HashMap};

const INTRODUCTION: &str = "\
Bloom contains the works below. Each entry gives the licence under which Bloom uses the work, and
the numbers of its texts, which follow the list. Where a work ships no text of its licence, the
standard text stands in, and the copyright holders are those in the entry. Each crate is built from
its published source, which Cargo fetches by the name and version given here.";

pub fn text(own_licence: &str, components: &[Component]) -> String {
    let mut list = section("Bloom", own_licence) + &section("Other works", INTRODUCTION);
    let (mut texts, mut numbers) = (String::new(), HashMap::new());
    for component in components {
        let mut cited = BTreeSet::new();
        for text in component.texts() {
            let next = numbers.len() + 1;
            cited.insert(*numbers.entry(on_one_line(&text)).or_insert_with(|| {
                texts += &section(&format!("Text {next}"), &text);
                next
            }));
        }
        let licences = Vec::from_iter(component.licences.iter().map(|licence| licence.id));
        list += &format!(
            "{}\n  {}\n  Licence: {}. Texts: {}\n\n",
            component.name,
            component.credits.join("\n  "),
            licences.join(" and "),
            Vec::from_iter(cited.iter().map(usize::to_string)).join(", ")
        );
    }
    // Most hosts name no encoding for a text file, and a browser then goes by the byte order mark.
    format!("\u{feff}{list}{texts}")
}

fn section(title: &str, body: &str) -> String {
    let body = body.replace('\r', "");
    format!("======== {title} ========\n\n{}\n\n", body.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_text_is_given_once_and_the_standard_text_stands_in_for_a_missing_one() {
        let component = |name: &str, file: &str| Component {
            name: name.to_owned(),
            credits: vec!["By Ann".to_owned()],
            licences: crate::accepted::choose("ISC").unwrap(),
            files: vec![file.to_owned()],
        };
        let components = [
            component("a", "Yours, with or without fee."),
            component("b", "Yours, with or\r\nwithout fee."),
            component("c", "See ../LICENSE"),
        ];
        let report = text("", &components);
        assert!(report.contains("b\n  By Ann\n  Licence: ISC. Texts: 1\n"));
        assert!(report.contains("c\n  By Ann\n  Licence: ISC. Texts: 2, 3\n"));
        assert_eq!(report.matches("Yours").count(), 1);
        assert!(report.contains("Text 3 ========\n\nISC License"));
    }
}
