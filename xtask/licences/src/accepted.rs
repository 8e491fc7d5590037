//! The licences under which Bloom may hand out other people's work.

use anyhow::{Context, Result};
use spdx::{Expression, Licensee, ParseMode};

/// Each licence's SPDX id, and words by which its text is known. Where a work offers a choice, the
/// earlier licence is taken.
const ACCEPTED: [(&str, &str); 13] = [
    ("MIT", "Permission is hereby granted, free of charge"),
    ("Apache-2.0", "Grant of Patent License"),
    ("BSD-2-Clause", "Redistributions in binary form"),
    ("BSD-3-Clause", "endorse or promote"),
    ("BSL-1.0", "Boost Software License"),
    ("CC0-1.0", "Statement of Purpose"),
    ("IJG", "Independent JPEG Group"),
    ("ISC", "with or without fee"),
    // It asks that users are told where the crate's source is, which the report does.
    ("MPL-2.0", "Distribution of Executable Form"),
    ("OFL-1.1", "PERMISSION & CONDITIONS"),
    ("Unicode-3.0", "UNICODE LICENSE V3"),
    ("Zlib", "must not be misrepresented"),
    // SQLite's dedication to the public domain.
    ("blessing", "here is a blessing"),
];

#[derive(Clone, Copy)]
pub struct Licence {
    pub id: &'static str,
    words: &'static str,
}

impl Licence {
    /// Whether `text` holds this licence's terms, and doesn't only name it.
    pub fn is_in(self, text: &str) -> bool {
        on_one_line(text).contains(self.words)
    }

    /// Returns SPDX's text, without its blank for a copyright line.
    pub fn standard_text(self) -> String {
        let id = spdx::license_id(self.id).expect("SPDX knows each accepted licence");
        let lines = id.text().lines().filter(|line| !line.contains("<year>"));
        Vec::from_iter(lines).join("\n")
    }
}

pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Returns the fewest accepted licences that meet an SPDX expression, such as `MIT OR Apache-2.0`.
pub fn choose(expression: &str) -> Result<Vec<Licence>> {
    // Older crates write `/` for `OR`.
    let offered = Expression::parse_mode(expression, ParseMode::LAX)
        .with_context(|| format!("its licence `{expression}` is unknown"))?;
    let licensees = ACCEPTED.iter().map(|(id, _)| Licensee::parse(id));
    let licensees = licensees.collect::<Result<Vec<_>, _>>()?;
    let chosen = (offered.minimized_requirements(&licensees))
        .with_context(|| format!("its licence `{expression}` isn't accepted in {}", file!()))?;
    let licences = ACCEPTED
        .into_iter()
        .map(|(id, words)| Licence { id, words });
    let is_chosen = |licence: &Licence| chosen.iter().any(|it| it.to_string() == licence.id);
    Ok(licences.filter(is_chosen).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(expression: &str) -> Option<Vec<&str>> {
        Some(choose(expression).ok()?.iter().map(|it| it.id).collect())
    }

    #[test]
    fn a_choice_takes_one_licence_and_an_unknown_or_unlisted_one_is_refused() {
        assert_eq!(chosen("Apache-2.0/MIT").unwrap(), ["MIT"]);
        assert_eq!(chosen("GPL-2.0-only OR Zlib").unwrap(), ["Zlib"]);
        assert_eq!(chosen("(MIT OR Zlib) AND IJG").unwrap(), ["MIT", "IJG"]);
        for refused in ["GPL-3.0-only", "MIT AND GPL-3.0-only", "Homemade", ""] {
            assert_eq!(chosen(refused), None, "{refused}");
        }
    }

    #[test]
    fn each_licence_is_known_by_its_standard_text_and_not_by_its_id() {
        for (id, words) in ACCEPTED {
            let licence = Licence { id, words };
            assert!(licence.is_in(&licence.standard_text()), "{id}");
            assert!(!licence.is_in(id));
        }
    }
}
