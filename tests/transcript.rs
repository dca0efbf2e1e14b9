//! The engine answers as it did in release 1.

use battaglia_navale::engine::Engine;
use battaglia_navale::game::{Fleet, Square};

#[test]
fn release_1s_transcript_is_answered_alike() {
    let lines: Vec<&str> = include_str!("fixtures/v1/engine.txt")
        .lines()
        .skip(1)
        .collect();
    let (exchanges, []) = lines.as_chunks::<2>() else {
        panic!("a command has no answer")
    };
    assert!(exchanges.len() > 50);
    let mut engine = Engine::new(0);
    // The Admiral may grow stronger, and an error's wording clearer: of those only the form is promised.
    let mut admiral = false;
    for [command, answer] in exchanges {
        let (command, then) = (&command[1..], &answer[2..]);
        let now = engine.answer(command);
        admiral |= command.trim() == "level admiral";
        let alike = match command.split_whitespace().next() {
            _ if then.starts_with("error: ") => now.starts_with("error: "),
            Some("shot") if admiral => now.parse::<Square>().is_ok(),
            Some("place") if admiral => now.parse::<Fleet>().is_ok(),
            _ => now == then,
        };
        assert!(alike, "{command}\nthen: {then}\nnow:  {now}");
    }
}
