use super::format::Format;

/// What a file holds, before any rule gives it a meaning. See [`MapReader::inspect`].
///
/// All names are the file's own text, so escape them before showing them.
///
/// [`MapReader::inspect`]: crate::MapReader::inspect
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// The format.
    pub format: Format,
    /// The rows and the columns. `None` if they depend on a level or a layer that is not chosen.
    pub size: Option<(usize, usize)>,
    /// The levels of an LDtk project.
    pub levels: Vec<String>,
    /// The layers with cells, from which [`with_layers`](crate::MapReader::with_layers) picks.
    pub layers: Vec<String>,
    /// Each symbol that a rule can name.
    pub symbols: Vec<SymbolCount>,
}

/// One of the symbols in a file's [`Contents`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SymbolCount {
    /// The symbol, as a rule would name it.
    pub symbol: String,
    /// How many cells and objects it matches.
    pub count: u64,
}

#[cfg(feature = "json")]
impl serde::Serialize for Contents {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut object = serializer.serialize_struct("Contents", 6)?;
        object.serialize_field("format", self.format.name())?;
        object.serialize_field("rows", &self.size.map(|(rows, _)| rows))?;
        object.serialize_field("cols", &self.size.map(|(_, cols)| cols))?;
        object.serialize_field("levels", &self.levels)?;
        object.serialize_field("layers", &self.layers)?;
        object.serialize_field("symbols", &self.symbols)?;
        object.end()
    }
}
