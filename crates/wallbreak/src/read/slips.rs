//! Tells a name that is mistyped from one that is simply another.

/// A name, taken apart once so that many pairs compare quickly.
pub(super) struct Spelling<'a> {
    pub name: &'a str,
    /// In lower case, and without spaces, hyphens and underscores.
    letters: Vec<char>,
    /// Names that differ in these are of a series, as `Door1` and `Door2` or `KeyA` and `KeyB` are.
    digits_and_capitals: String,
}

impl<'a> Spelling<'a> {
    pub fn new(name: &'a str) -> Self {
        let letters = name.chars().filter(|&c| !" -_".contains(c)).flat_map(char::to_lowercase);
        let is_telling = |c: &char| c.is_numeric() || c.is_uppercase();
        let digits_and_capitals = name.chars().skip(1).filter(is_telling).collect();
        Self { name, letters: letters.collect(), digits_and_capitals }
    }

    /// Whether a rule for this name was very likely meant for the `other`.
    pub fn is_slip_for(&self, other: &Self) -> bool {
        let (short, long) = match (&self.letters[..], &other.letters[..]) {
            (own, others) if own.len() <= others.len() => (own, others),
            (own, others) => (others, own),
        };
        matches!(long.strip_prefix(short), Some([] | ['s'] | ['e', 's']))
            || self.is_half_of(other)
            || is_typo(short, long) && self.digits_and_capitals == other.digits_and_capitals
    }

    /// `depth` and `3` are each half of `depth:3`. But `collides` is meant to pass over `collides:false`.
    fn is_half_of(&self, property: &Self) -> bool {
        let (own, whole) = (&self.letters[..], &property.letters[..]);
        let is_its_name = matches!(whole.strip_prefix(own), Some([':', ..]));
        let is_its_value = matches!(whole.strip_suffix(own), Some([.., ':']));
        is_its_value || is_its_name && !property.name.ends_with(":false")
    }
}

/// One letter is dropped or wrong, or two are swapped. Short words that differ so are mostly other
/// words, as `wall` and `well` are, and so are words with another first letter.
fn is_typo(short: &[char], long: &[char]) -> bool {
    if short.len() < 4 || long.len() - short.len() > 1 || short[0] != long[0] {
        return false;
    }
    let same = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    match (&short[same..], &long[same..]) {
        (rest, [_, after @ ..]) if rest == after => true,
        ([a, b, rest @ ..], [c, d, after @ ..]) if (a, b) == (d, c) => rest == after,
        ([_, rest @ ..], [_, after @ ..]) => short.len() > 4 && !rest.is_empty() && rest == after,
        _ => false,
    }
}

/// Up to three names, the closest first: those a few slips away, whatever their case, and
/// properties with the symbol as their name or value.
pub(super) fn close_names(symbol: &str, names: &[String]) -> Vec<String> {
    const LONGEST: usize = 200;
    let wanted = symbol.to_lowercase();
    let len = wanted.chars().count();
    let mut closest = Vec::new();
    for name in names.iter().filter(|name| name.len() <= LONGEST) {
        let lower = name.to_lowercase();
        let is_part = lower.split(':').any(|part| part == wanted);
        let slips = strsim::osa_distance(&wanted, &lower);
        if is_part || slips <= len.div_ceil(4) && slips < len {
            closest.push((slips, name));
            closest.sort_unstable();
            closest.truncate(3);
        }
    }
    closest.into_iter().map(|(_, name)| name.clone()).collect()
}
