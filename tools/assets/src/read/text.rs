//! Text files, however an editor saved them, and TOML.

use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use super::files::Files;
use problem::{Problem, Site, suggest};

/// Reads UTF-8, or UTF-16 with a byte-order mark, as text with LF line ends and composed accents.
pub fn decode(bytes: &[u8], site: &Site) -> Result<String, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_garbled = |line: &str| {
        line.contains('\0') || (is_malformed && line.contains(char::REPLACEMENT_CHARACTER))
    };
    match text.lines().position(is_garbled) {
        Some(index) => Err(site
            .line(index + 1)
            .problem("is not UTF-8 text", "save the file as UTF-8")),
        // Files that were joined end to end have a byte-order mark at each join.
        None => Ok(compose(&text.replace('\u{FEFF}', ""))),
    }
}

/// Joins accents to their letters.
pub fn compose(text: &str) -> String {
    if text.is_ascii() {
        text.to_owned()
    } else {
        text.nfc().collect()
    }
}

/// Undoes a word processor's work: curly quotes, fixed spaces and invisible marks.
pub fn straighten(text: &str) -> String {
    let straight = |character| match character {
        '‘' | '’' | '‚' | '‛' | 'ʼ' => Some('\''),
        '“' | '”' | '„' | '‟' => Some('"'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        '\u{2010}' | '\u{2011}' | '\u{2212}' => Some('-'),
        '\n' => Some('\n'),
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    };
    text.chars().filter_map(straight).collect()
}

/// A TOML file's text, kept so that a value's span can be turned into a line.
pub struct Toml {
    pub site: Site,
    text: String,
}

impl Toml {
    pub fn read<T: DeserializeOwned>(files: Files, path: &Path) -> Result<(T, Self), Problem> {
        let file = Self {
            site: Site::new(path),
            text: files.text(path)?,
        };
        let error = match toml::from_str(&file.text) {
            Ok(value) => return Ok((value, file)),
            Err(error) => error,
        };
        // Fixed spaces and curly quotes may be meant inside a string, so they go only as a last resort.
        let mended = [file.text.replace('\u{A0}', " "), straighten(&file.text)];
        let parsed = mended
            .into_iter()
            .find_map(|text| Some((toml::from_str(&text).ok()?, text)));
        let (value, text) = parsed.ok_or_else(|| file.explain(&error))?;
        Ok((value, Self { text, ..file }))
    }

    pub fn at(&self, span: Range<usize>) -> Site {
        self.site.line(
            self.text
                .bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1,
        )
    }

    fn explain(&self, error: &toml::de::Error) -> Problem {
        let site = error
            .span()
            .map_or_else(|| self.site.clone(), |span| self.at(span));
        let message = error.message().trim();
        // Serde names the stranger and then the words it expected, each in backquotes.
        let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
        match quoted.split_first() {
            Some((key, known)) if message.starts_with("unknown field") => {
                site.unknown("key", key, known)
            }
            Some((value, known)) if message.starts_with("unknown variant") => site.problem(
                format!("`{value}` is not a choice here"),
                suggest(value, known),
            ),
            Some((key, _)) if message.starts_with("missing field") => site.problem(
                format!("the key `{key}` is missing"),
                "add it, as docs/assets.md describes",
            ),
            _ => site.problem(
                message,
                "correct the line; docs/assets.md lists every key and its range",
            ),
        }
    }
}

/// Reads `#rrggbb`.
pub fn colour(text: &str, site: &Site) -> Result<[u8; 3], Problem> {
    let digits = text.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16) {
        Ok(value) if digits.len() == 6 && !digits.starts_with('+') => {
            let [_, red, green, blue] = value.to_be_bytes();
            Ok([red, green, blue])
        }
        _ => Err(site.problem(
            format!("`{text}` is not a colour"),
            "write it as \"#rrggbb\"",
        )),
    }
}
