//! Chooses among the readings that agree with the drawing.

use super::axis::{self, Edges};
use super::drawing::{Area, Dots, Drawing};
use super::fault::Fault;
use super::lattice::{Kind, Lattice};
use super::{blocks, check, outline};

/// The maze on a page that may also hold a title, ruled lines or a frame.
pub(super) fn on_page(drawing: &Drawing) -> Result<Lattice<'_>, Fault> {
    let boxes = outline::boxes(drawing)?;
    let mut tried = drawing.crop(&boxes[0])?;
    let mut best = within(drawing, &tried);
    // Dotted or faint walls fall into many pieces, so the whole page is the last box.
    let larger = boxes.into_iter().skip(1).map(|area| (area, true));
    for (area, is_flush) in larger.chain([(drawing.whole(), false)]) {
        let area = drawing.crop(&area)?;
        if area == tried {
            continue;
        }
        if let Ok(larger) = within(drawing, &area)
            && match &best {
                Ok(smaller) => is_part_of(smaller, &larger, is_flush),
                Err(Fault::HiddenLine(_)) => is_flush && larger.gaps(0) <= 2,
                Err(_) => true,
            }
        {
            best = Ok(larger);
        }
        tried = area;
    }
    best
}

/// Whether a maze is only a part of a larger one, rather than what the rest of the page is about.
fn is_part_of(smaller: &Lattice, larger: &Lattice, is_flush: bool) -> bool {
    let (gaps, larger_gaps) = (smaller.gaps(0), larger.gaps(0));
    let widest_room = smaller.widths(0, 1).chain(smaller.widths(1, 1)).max().unwrap_or(0);
    let clearance = smaller.drawing.clearance(&smaller.area, &larger.area);
    let is_near = 2 * clearance <= 3 * widest_room;
    match (gaps, larger_gaps) {
        _ if smaller.is_exact && !larger.is_exact && larger.kind != Kind::Rooms => false,
        (2, 0) => is_near || smaller.rows().min(smaller.cols()) < 7 || !smaller.has_open_rooms(),
        (_, 0) => true,
        (0, _) => !is_flush && 4 * smaller.area.len() < larger.area.len() && is_near,
        (1 | 2, _) => is_flush && clearance <= 3 * widest_room && larger_gaps <= 2,
        _ => larger_gaps < gaps || is_flush && is_near && larger_gaps == gaps,
    }
}

/// The maze whose outer walls fill the area.
pub(super) fn within<'a>(drawing: &'a Drawing, area: &Area) -> Result<Lattice<'a>, Fault> {
    let rooms = rooms(drawing, area);
    let blocks = blocks::find(drawing, area).filter(|blocks| check::agrees(blocks).is_ok());
    match (rooms, blocks) {
        (Ok(rooms), Some(blocks)) if are_rooms_meant(&rooms, &blocks) => Ok(rooms),
        (_, Some(blocks)) => Ok(blocks),
        (rooms, None) => rooms,
    }
}

/// Both readings give the drawing. A few blocks fall into rooms and walls by chance; many do not.
fn are_rooms_meant(rooms: &Lattice, blocks: &Lattice) -> bool {
    if rooms.is_exact && !blocks.is_exact && rooms.is_regular() {
        return true;
    }
    // Characters are not square, so rooms that are wider than high say nothing against rooms.
    if rooms.drawing.dots == Dots::Characters
        && blocks.kind != Kind::NarrowBlocks
        && rooms.is_regular()
    {
        return rooms.rows().max(rooms.cols()) > 3;
    }
    if blocks.is_exact && !rooms.is_exact {
        return false;
    }
    let (short, long) = (rooms.rows().min(rooms.cols()), rooms.rows().max(rooms.cols()));
    short >= 7
        && long >= 9
        && rooms.rows() <= blocks.rows()
        && rooms.cols() <= blocks.cols()
        && check::is_clean(rooms)
        && rooms.has_open_rooms()
        && rooms.has_all_posts()
}

/// Faint edges may be noise or letters, so they count only if a wall is missed without them.
fn rooms<'a>(drawing: &'a Drawing, area: &Area) -> Result<Lattice<'a>, Fault> {
    let [down, across] = drawing.profiles(area);
    let lines = |edges| {
        let cuts = [axis::cuts(&down, edges)?, axis::cuts(&across, edges)?];
        let lattice = Lattice::new(drawing, area, cuts, Kind::Rooms);
        check::agrees(&lattice).map(|()| lattice)
    };
    let bold = lines(Edges::Above(5));
    if bold.as_ref().is_ok_and(|bold| bold.is_exact && bold.is_even()) {
        return bold;
    }
    // Where widths vary freely, a wide room is still one room.
    match lines(Edges::AsDrawn) {
        Ok(drawn) if drawn.is_exact && drawn.has_open_rooms() && drawn.has_all_posts() => {
            return Ok(drawn);
        }
        Err(fault @ Fault::HiddenLine(_)) if bold.as_ref().is_ok_and(|bold| bold.is_exact) => {
            return Err(fault);
        }
        _ if bold.as_ref().is_ok_and(check::is_clean) => return bold,
        _ => {}
    }
    match lines(Edges::Above(15)) {
        Ok(faint) if check::is_clean(&faint) => Ok(faint),
        _ => lines(Edges::All).ok().filter(|all| all.is_exact).map_or(bold, Ok),
    }
}
