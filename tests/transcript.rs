//! The engine answers as it did in release 1.

use battaglia_navale::engine::Engine;
use battaglia_navale::game::{Fleet, Square};

#[test]
fn release_1s_transcript_is_answered_alike() {
    let transcript = include_str!("fixtures/v1/engine.txt");
    let lines: Vec<&str> = transcript.lines().skip(1).collect();
    let (exchanges, []) = lines.as_chunks::<2>() else {
        panic!("a command has no answer")
    };
    assert!(exchanges.len() > 50);
    let mut engine = Engine::new(0);
    let mut is_admiral = false;
    for [command, answer] in exchanges {
        let command = command.strip_prefix('>').unwrap();
        let then = answer.strip_prefix("< ").unwrap();
        let now = engine.answer(command);
        is_admiral |= command.trim() == "level admiral";
        // The Admiral may grow stronger, and an error's wording clearer: of those only the form is
        // promised.
        let is_alike = match command.split_whitespace().next() {
            _ if then.starts_with("error: ") => now.starts_with("error: "),
            Some("shot") if is_admiral => now.parse::<Square>().is_ok(),
            Some("place") if is_admiral => now.parse::<Fleet>().is_ok(),
            _ => now == then,
        };
        assert!(is_alike, "{command}\nthen: {then}\nnow:  {now}");
    }
}
