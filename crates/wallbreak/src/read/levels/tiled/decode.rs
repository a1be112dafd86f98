//! A layer's data as tile ids.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::{Data, Layer};
use crate::model::Error;
use crate::read::invalid;
use crate::read::levels::syntax::{check_count, complaint, json_numbers, numbers};
use crate::read::lines::out_of_memory;
use crate::read::spelling::named;

/// The top four bits of a global tile id say how the tile is flipped.
pub(super) fn without_flips(gid: u32) -> u32 {
    gid & 0x0fff_ffff
}

/// Exactly `cells` ids. Compressed data is never expanded much beyond them.
pub(super) fn ids(data: &Data, layer: &Layer, cells: usize) -> Result<Vec<u32>, Error> {
    let mut ids = match (data, layer.encoding.as_str()) {
        (Data::Ids(ids), _) => ids.clone(),
        (Data::JsonArray(array), _) => json_numbers(array, cells)?,
        (Data::Text(text), "csv") => numbers(text, cells)?,
        (Data::Text(text), "base64") => from_base64(text, &layer.compression, cells)?,
        (_, other) => {
            return Err(invalid(format!("the encoding {} is not csv or base64", named(other))));
        }
    };
    check_count(ids.len(), cells)?;
    ids.iter_mut().for_each(|id| *id = without_flips(*id));
    Ok(ids)
}

fn from_base64(text: &str, compression: &str, cells: usize) -> Result<Vec<u32>, Error> {
    let joined: String = text.split_ascii_whitespace().collect();
    let bytes = &STANDARD.decode(joined).map_err(damaged)?[..];
    match compression {
        "" => from_bytes(bytes, cells),
        "gzip" => from_bytes(GzDecoder::new(bytes), cells),
        "zlib" => from_bytes(ZlibDecoder::new(bytes), cells),
        "zstd" => {
            let mut stream = StreamingDecoder::new(bytes).map_err(damaged)?;
            let ids = from_bytes(&mut stream, cells)?;
            // This decoder leaves the comparison to its caller.
            let stored = stream.decoder.get_checksum_from_data();
            if stored.is_some() && stored != stream.decoder.get_calculated_checksum() {
                return Err(damaged("the checksum is wrong"));
            }
            Ok(ids)
        }
        other => {
            Err(invalid(format!("the compression {} is not gzip, zlib or zstd", named(other))))
        }
    }
}

fn from_bytes(mut bytes: impl Read, cells: usize) -> Result<Vec<u32>, Error> {
    let (mut ids, mut block) = (Vec::new(), Vec::new());
    loop {
        block.clear();
        if bytes.by_ref().take(1 << 16).read_to_end(&mut block).map_err(damaged)? == 0 {
            return Ok(ids);
        }
        let (words, rest) = block.as_chunks::<4>();
        if ids.len() + words.len() > cells {
            return Err(invalid(format!("it holds more cells than the {cells} of its size")));
        }
        if !rest.is_empty() {
            return Err(damaged("it ends within a tile"));
        }
        ids.try_reserve(words.len()).map_err(|_| out_of_memory())?;
        ids.extend(words.iter().map(|&word| u32::from_le_bytes(word)));
    }
}

fn damaged(cause: impl ToString) -> Error {
    invalid(format!("its data is damaged: {}", complaint(cause)))
}
