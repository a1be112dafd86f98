//! Writes files as the editors do.

use std::io::Write;

use base64::Engine;
use fastrand::Rng;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use wallbreak::Format;

pub fn csv(values: &[u32]) -> String {
    values.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn base64(ids: &[u32], compression: &str) -> String {
    let plain: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut bytes = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
        "zlib" => ZlibEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
        "zstd" => bytes = compress_to_vec(&plain[..], CompressionLevel::Fastest),
        _ => bytes = plain,
    }
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

/// A map of 16-pixel tiles.
pub fn tmx(cols: usize, rows: usize, body: &str) -> String {
    let infinite = u8::from(body.contains("<chunk"));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{cols}" height="{rows}" tilewidth="16" tileheight="16" infinite="{infinite}">
{body}
</map>"#
    )
}

pub fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{csv}</data></layer>"#)
}

/// A map whose one tile layer has the fields `data`.
pub fn tmj(cols: usize, rows: usize, data: &str, more_layers: &str) -> String {
    let infinite = data.contains("chunks");
    format!(
        r#"{{ "height":{rows}, "infinite":{infinite},
 "layers":[{{{data}, "name":"Walls", "type":"tilelayer"}}{more_layers}],
 "orientation":"orthogonal", "tileheight":16, "tilewidth":16, "type":"map", "width":{cols} }}"#
    )
}

pub fn int_grid(name: &str, values: &[u32], cols: usize) -> String {
    let (rows, values) = (values.len() / cols, csv(values));
    format!(
        r#"{{"__identifier":"{name}","__type":"IntGrid","__cWid":{cols},"__cHei":{rows},
"__gridSize":16,"intGridCsv":[{values}]}}"#
    )
}

pub fn level(name: &str, layers: &str) -> String {
    format!(r#"{{"identifier":"{name}","externalRelPath":null,"layerInstances":[{layers}]}}"#)
}

pub fn project(fields: &str) -> String {
    format!(
        r#"{{"jsonVersion":"1.5.3","defs":{{"layers":[
{{"identifier":"Walls","intGridValues":[{{"value":2,"identifier":"rock"}},{{"value":1,"identifier":null}}]}},
{{"identifier":"Ground","intGridValues":[{{"value":2,"identifier":"mud"}}]}}]}},{fields}}}"#
    )
}

/// As LDtk, and as Tiled in XML and JSON, fixed and infinite, with tiles flipped at random.
pub fn every_encoding(rng: &mut Rng, values: &[u32], cols: usize) -> Vec<(Format, String)> {
    let rows = values.len() / cols;
    let ids: Vec<_> = values.iter().map(|&id| id | rng.u32(..16) << 28).collect();
    let chunks = chunks(&ids, cols, rng.i32(-9..9), rng.i32(-9..9));
    let mut tiled = Vec::new();
    for encoding in ["tags", "csv", "", "gzip", "zlib", "zstd"] {
        let xml = |ids: &[u32]| match encoding {
            "tags" => ids
                .iter()
                .map(|id| format!("<tile gid=\"{id}\"/>\n").replace(" gid=\"0\"", ""))
                .collect(),
            "csv" => format!("\n{}\n", csv(ids)),
            _ => format!("\n   {}\n  ", base64(ids, encoding)),
        };
        let json = |ids: &[u32]| match encoding {
            "csv" => format!(r#""data":[{}]"#, csv(ids)),
            _ => format!(r#""data":"{}""#, base64(ids, encoding).replace('/', "\\/")),
        };
        let (attributes, fields) = match encoding {
            "tags" => Default::default(),
            "csv" => (r#" encoding="csv""#.to_owned(), String::new()),
            _ => (
                format!(r#" encoding="base64" compression="{encoding}""#),
                format!(r#""encoding":"base64","compression":"{encoding}","#),
            ),
        };
        let pieces = chunks.iter().map(|(x, y, ids)| {
            format!(r#"<chunk x="{x}" y="{y}" width="4" height="4">{}</chunk>"#, xml(ids))
        });
        for data in [xml(&ids), pieces.collect()] {
            tiled.push(tmx(cols, rows, &format!("<layer><data{attributes}>{data}</data></layer>")));
        }
        if encoding != "tags" {
            let pieces = chunks.iter().map(|(x, y, ids)| {
                format!(r#"{{{},"height":4,"width":4,"x":{x},"y":{y}}}"#, json(ids))
            });
            let pieces = format!(r#""chunks":[{}]"#, pieces.collect::<Vec<_>>().join(","));
            tiled.extend(
                [json(&ids), pieces].map(|data| tmj(cols, rows, &format!("{fields}{data}"), "")),
            );
        }
    }
    let ldtk =
        project(&format!(r#""levels":[{}]"#, level("One", &int_grid("Walls", values, cols))));
    tiled.into_iter().map(|text| (Format::Tiled, text)).chain([(Format::Ldtk, ldtk)]).collect()
}

/// Chunks of 4x4, with the first id at `left`, `top`.
fn chunks(ids: &[u32], cols: usize, left: i32, top: i32) -> Vec<(i32, i32, Vec<u32>)> {
    let mut chunks = std::collections::BTreeMap::new();
    for (index, &id) in ids.iter().enumerate() {
        let (x, y) = (left + (index % cols) as i32, top + (index / cols) as i32);
        chunks.entry((x & !3, y & !3)).or_insert(vec![0; 16])[((y & 3) * 4 + (x & 3)) as usize] =
            id;
    }
    chunks.into_iter().map(|((x, y), ids)| (x, y, ids)).collect()
}
