//! Whoever depends on the library gets none of the page's dependencies, on any target.

use std::process::Command;

/// The library, and the crates that it names itself. Add one only if the rules or the AI need it.
const OF_THE_LIBRARY: [&str; 8] = [
    "battaglia-navale",
    "libm",
    "rand",
    "rustc-hash",
    "serde",
    "thiserror",
    "time",
    "wide",
];

/// The crates that a user's build compiles for `target`, down to so many steps from the library.
fn crates(target: &str, depth: u32) -> Vec<String> {
    let output = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["tree", "--locked", "--package", "battaglia-navale"])
        .args(["--edges", "no-dev", "--prefix", "none", "--target", target])
        .args(["--depth", &depth.to_string()])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let tree = String::from_utf8(output.stdout).unwrap();
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    names.map(str::to_owned).collect()
}

#[test]
fn a_user_of_the_library_gets_nothing_of_the_page() {
    for target in ["host-tuple", "wasm32-unknown-unknown"] {
        assert_eq!(crates(target, 1), OF_THE_LIBRARY, "{target}");
        // The page turns logging off in the first two. The others would tie a user to a browser or
        // to entropy.
        let all = crates(target, u32::MAX);
        for unwanted in ["log", "tracing", "wasm-bindgen", "getrandom"] {
            assert!(
                !all.iter().any(|name| name == unwanted),
                "{unwanted} on {target}"
            );
        }
    }
}
