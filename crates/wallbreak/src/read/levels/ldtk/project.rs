//! The levels of a project, and their places in its worlds.

use super::document::Node;
use crate::model::{Error, ErrorKind};
use crate::read::levels::choice::Menu;
use crate::read::options::MapReader;

/// Where a level lies in the grid.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// So many pixels from the top-left corner.
    At([i64; 2]),
    /// To the right of the levels before it.
    Beside,
    Below,
}

const ALONE: Place = Place::At([0; 2]);

pub(super) struct Project<'p, 'a> {
    /// Each level and its world, which is the project itself unless it has several.
    levels: Vec<(&'p Node<'a>, &'p Node<'a>)>,
    pub menu: Menu,
}

impl<'p, 'a> Project<'p, 'a> {
    pub fn new(root: &'p Node<'a>) -> Self {
        let worlds = || [root].into_iter().chain(&root.worlds);
        let mut levels: Vec<_> = worlds()
            .flat_map(|world| world.levels.iter().map(move |level| (level, world)))
            .collect();
        if root.layer_instances.is_some() {
            levels.push((root, root));
        }
        // Cut short, since each level keeps a copy.
        let prefix = |&(_, world): &(_, &Node)| match std::ptr::eq(world, root) {
            true => String::new(),
            false => format!("{:.200}/", world.identifier),
        };
        let prefixes: Vec<_> = levels.iter().map(prefix).collect();
        let names = levels.iter().map(|(level, _)| level.identifier.as_str());
        let entries = names.zip(prefixes.iter().map(String::as_str));
        let menu = Menu::new(ErrorKind::MissingLevel, "level", entries);
        Self { levels, menu }
    }

    pub fn all(&self) -> Vec<(&'p Node<'a>, Place)> {
        self.levels.iter().map(|&(level, _)| (level, ALONE)).collect()
    }

    /// One level, or all those of its world and depth.
    pub fn chosen(&self, options: &MapReader) -> Result<Vec<(&'p Node<'a>, Place)>, Error> {
        let is_whole_project = options.world && options.level.is_none() && !self.levels.is_empty();
        let index = if is_whole_project { 0 } else { self.menu.pick(options.level.as_deref())? };
        let (chosen, world) = self.levels[index];
        if !options.world {
            return Ok(vec![(chosen, ALONE)]);
        }
        let together = self.levels.iter().filter(|&&(level, its_world)| {
            std::ptr::eq(its_world, world) && level.world_depth == chosen.world_depth
        });
        let levels: Vec<_> = together.map(|&(level, _)| level).collect();
        if is_whole_project && levels.len() < self.levels.len() {
            let problem = "there are several worlds or depths, so name a level of the one to read";
            return Err(self.menu.ask(problem.to_owned()));
        }
        let position = |level: &Node| [level.world_x, level.world_y].map(i64::from);
        let least = |axis: usize| levels.iter().map(|level| position(level)[axis]).min();
        let corner = [0, 1].map(|axis| least(axis).unwrap_or(0));
        let place = |level| match world.world_layout.as_deref() {
            Some("LinearHorizontal") => Place::Beside,
            Some("LinearVertical") => Place::Below,
            _ => Place::At([0, 1].map(|axis| position(level)[axis] - corner[axis])),
        };
        Ok(levels.iter().map(|&level| (level, place(level))).collect())
    }
}
