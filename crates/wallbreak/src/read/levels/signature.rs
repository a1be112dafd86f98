//! Tells a level editor's file by its first bytes.

use memchr::memmem;

use crate::read::format::Format;

/// Names that the editors write early, however the keys are sorted.
const LDTK_KEYS: [&str; 5] =
    ["__header__", "jsonVersion", "appBuildId", "layerInstances", "externalRelPath"];
const TILED_KEYS: [&str; 6] =
    ["tiledversion", "tilewidth", "tileheight", "compressionlevel", "nextobjectid", "layers"];

pub(in crate::read) fn format_of(head: &[u8]) -> Option<Format> {
    let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start();
    let holds = |text: &str| memmem::find(head, text.as_bytes()).is_some();
    let has_key = |key: &&str| {
        let key = format!("\"{key}\"");
        memmem::find_iter(head, &key).any(|at| {
            let value = head[at + key.len()..].trim_ascii_start().strip_prefix(b":");
            value.is_some_and(|value| key != "\"layers\"" || is_list_of_objects(value))
        })
    };
    match head.first()? {
        b'<' if holds("tilewidth") && (holds("<map") || holds("<tileset")) => Some(Format::Tiled),
        b'<' if holds("<template>") && holds("<object") => Some(Format::Tiled),
        b'{' if LDTK_KEYS.iter().any(has_key) => Some(Format::Ldtk),
        b'{' if TILED_KEYS.iter().any(has_key) => Some(Format::Tiled),
        _ => None,
    }
}

fn is_list_of_objects(json: &[u8]) -> bool {
    let items = json.trim_ascii_start().strip_prefix(b"[");
    items.is_some_and(|items| items.trim_ascii_start().starts_with(b"{"))
}
