//! Names and lines that people type.

pub const LONGEST_NAME: usize = 20;

pub fn clean_name(text: &str) -> Option<String> {
    clean(text, LONGEST_NAME)
}

/// One line of at most `longest` characters, without those that hide themselves or reorder their
/// neighbours. Nothing if it would look blank.
pub fn clean(text: &str, longest: usize) -> Option<String> {
    let is_shown = |&character: &char| character.is_whitespace() || !is_hidden(character);
    let shown: String = text.chars().filter(is_shown).collect();
    let words: Vec<&str> = shown.split_whitespace().collect();
    let line: String = words.join(" ").chars().take(longest).collect();
    let has_ink = ink(&line).next().is_some();
    has_ink.then(|| line.trim_end().to_owned())
}

/// Whether two clean names differ only in spaces, in marks that cannot be seen, or in the case of
/// the letters A to Z.
pub fn look_alike(one: &str, other: &str) -> bool {
    ink(one).eq(ink(other))
}

/// `name`, with a number if it looks like one that is `taken`.
pub fn numbered_apart(name: &str, taken: &[String]) -> String {
    let mut free = name.to_owned();
    let mut number = 1;
    while taken.iter().any(|other| look_alike(other, &free)) {
        number += 1;
        let ending = format!(" {number}");
        let stem: String = name.chars().take(LONGEST_NAME - ending.len()).collect();
        free = stem.trim_end().to_owned() + &ending;
    }
    free
}

fn ink(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&character| !character.is_whitespace() && !only_modifies(character))
        .map(|character| character.to_ascii_lowercase())
}

fn is_hidden(character: char) -> bool {
    let is_direction_mark = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
    );
    let has_no_width = matches!(
        character,
        '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    );
    let is_blank_filler = matches!(
        character,
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    );
    character.is_control() || is_direction_mark || has_no_width || is_blank_filler
}

/// Joiners, selectors and tags show nothing themselves, but emoji and some scripts need them.
fn only_modifies(character: char) -> bool {
    matches!(
        character,
        '\u{34f}'
            | '\u{17b4}'
            | '\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200c}'
            | '\u{200d}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_looks_blank_is_no_name() {
        for blank in ["\u{3164}", "\u{200d}", " \u{2800}\u{fe0f} ", "\u{e0041}"] {
            assert_eq!(clean_name(blank), None, "{blank:?}");
        }
    }

    #[test]
    fn an_emoji_keeps_its_joiners() {
        let pirate_flag = "\u{1f3f4}\u{200d}\u{2620}\u{fe0f}";
        assert_eq!(clean_name(pirate_flag).as_deref(), Some(pirate_flag));
    }

    #[test]
    fn a_twin_is_numbered_within_the_longest_name() {
        let taken = ["Orca".to_owned(), "orca 2".to_owned(), "x".repeat(20)];
        assert_eq!(numbered_apart("Manta", &taken), "Manta");
        assert_eq!(numbered_apart("Or\u{200d}ca", &taken), "Or\u{200d}ca 3");
        assert_eq!(numbered_apart(&taken[2], &taken), "x".repeat(18) + " 2");
    }
}
