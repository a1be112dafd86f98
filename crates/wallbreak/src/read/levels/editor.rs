//! The steps that both editors' files go through.

use std::io::BufRead;

use super::draw::draw;
use super::files::{read_text, size_limit};
use super::rules::Names;
use super::scene::Scene;
use crate::model::Error;
use crate::read::contents::Contents;
use crate::read::format::Format;
use crate::read::legend::Legend;
use crate::read::map::Map;
use crate::read::options::MapReader;
use crate::read::sheet::Sheet;

type Parse = fn(&str, &MapReader, &mut Names) -> Result<Scene, Error>;

pub(super) struct Editor {
    pub format: Format,
    pub parse: Parse,
    pub survey: fn(&str, &MapReader, &mut Names) -> Result<Contents, Error>,
}

impl Editor {
    pub fn read(&self, input: &mut dyn BufRead, options: &MapReader) -> Result<Map, Error> {
        let (mut sheet, mut names) =
            (Sheet::new(options, self.format), Names::new(&options.legend));
        let text = read_text(input, size_limit(options.max_cells))?;
        let scene = (self.parse)(&text, options, &mut names)?;
        drop(text);
        draw(scene, &mut sheet)?;
        names.report(&sheet.symbols);
        sheet.finish()
    }

    pub fn inspect(&self, input: &mut dyn BufRead, options: &MapReader) -> Result<Contents, Error> {
        let text = read_text(input, size_limit(options.max_cells))?;
        (self.survey)(&text, options, &mut Names::new(&Legend::new()))
    }
}
