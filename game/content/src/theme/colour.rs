//! Colours as designers write them.

use serde::{Deserialize, Serialize};

/// A screen colour, written `"#rrggbb"` or, with opacity, `"#rrggbbaa"`. As on the web, `"#123"`
/// is `"#112233"`. Its bytes are red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 4]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let written = text.trim().strip_prefix('#').unwrap_or(text.trim());
        let digits = match written.len() {
            3 | 4 => written.chars().flat_map(|digit| [digit; 2]).collect(),
            _ => written.to_owned(),
        };
        let all_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        match (u32::from_str_radix(&digits, 16), digits.len()) {
            (Ok(rgb), 6) if all_hex => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            (Ok(rgba), 8) if all_hex => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!(
                "{text:?} is not a colour: write \"#rrggbb\" or \"#rrggbbaa\""
            )),
        }
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> String {
        let rgba = u32::from_be_bytes(colour.0);
        match colour.0[3] {
            0xff => format!("#{:06x}", rgba >> 8),
            _ => format!("#{rgba:08x}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_both_lengths_and_writes_them_back() {
        for (text, bytes) in [
            ("#0a0b0c", [10, 11, 12, 255]),
            ("#0a0b0c80", [10, 11, 12, 128]),
        ] {
            assert_eq!(Colour::try_from(text.to_uppercase()), Ok(Colour(bytes)));
            assert_eq!(String::from(Colour(bytes)), text);
        }
    }

    #[test]
    fn reads_the_short_forms_and_does_without_the_hash() {
        for text in ["#123", "#123F", "123", "112233"] {
            let read = Colour::try_from(text.to_owned());
            assert_eq!(read, Ok(Colour([0x11, 0x22, 0x33, 0xff])), "{text}");
        }
    }

    #[test]
    fn refuses_anything_else() {
        for text in ["", "#fffff", "#+12", "#+a0b0c", "#gggggg", "#éééé"] {
            assert!(Colour::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
