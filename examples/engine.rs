//! The page's AI as a text program: one command a line on standard input, one answer a line on
//! standard output. See docs/engine.md.

use battaglia_navale::engine::Engine;
use std::io;

fn main() -> io::Result<()> {
    let seed = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
    match Engine::new(seed).serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        ended => ended,
    }
}
