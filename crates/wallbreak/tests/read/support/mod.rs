//! What the readers' tests share.

#[cfg_attr(not(feature = "pictures"), allow(dead_code))]
pub mod mazes;
pub mod spellings;

/// A message may quote a file, but neither at length nor with its control characters.
#[track_caller]
pub fn assert_safe(message: &str) {
    assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
}

/// A map's warnings as they print.
pub fn sentences(map: &wallbreak::Map) -> Vec<String> {
    map.warnings().iter().map(ToString::to_string).collect()
}
