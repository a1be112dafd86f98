//! `wallbreak batch`.

use crate::support::{answer, command, error, feed, run};

const BATCH: &str = "batch maps/bombs.txt -";
const HEADER: &str = "from_row,from_col,to_row,to_col";

fn rows(args: &str, queries: impl AsRef<[u8]>) -> String {
    let printed = answer(args, queries);
    printed.strip_prefix(&format!("{HEADER},found,cost,steps,breaks\n")).unwrap().to_owned()
}

#[test]
fn a_row_may_have_its_own_budget() {
    let queries = format!("{HEADER},breaks\n0,4,0,1,0\n0,4,0,1,any\n0,4,0,1,\n0,4,0,2,0\n");
    assert_eq!(
        rows(BATCH, &queries),
        "0,4,0,1,true,9,9,0\n0,4,0,1,true,3,3,2\n0,4,0,1,true,7,7,1\n0,4,0,2,false,,,\n"
    );
    assert_eq!(
        answer(&format!("{BATCH} --json -k 0"), format!("{HEADER}\n0,4,0,1\n0,4,0,2")),
        concat!(
            r#"{"from":{"row":0,"col":4},"to":{"row":0,"col":1},"found":true,"cost":9,"steps":9,"breaks":0}"#,
            "\n",
            r#"{"from":{"row":0,"col":4},"to":{"row":0,"col":2},"found":false}"#,
            "\n"
        )
    );
}

#[test]
fn queries_are_read_however_they_were_saved() {
    let windows = format!("\u{feff}{HEADER}\r\n\r\n0,4,2,1\r\n");
    for queries in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        format!("{HEADER}\r\"0\", 4.0 ,2,1,\r,,,").into(),
        "To_Col;to_row;from_col;from_row\n1;2;4;0".into(),
        "version 1\n0\tmy map.map\t5\t3\t4\t0\t1\t2\t5\n\n".into(),
        format!("{HEADER}\n0e+00,4.000e+00,2E+00,1.0e0").into(),
        "version 1.0\n\n0 a.map 5 3 4 0 1 2 5.00".into(),
    ] {
        assert_eq!(rows(BATCH, queries), "0,4,2,1,true,5,5,0\n");
    }
    let numbered = run(BATCH, format!("{HEADER},id\n0,4,2,1,3"));
    assert_eq!(numbered.stderr, "warning: standard input: ignored other columns, such as `id`\n");
}

#[test]
fn a_bad_query_names_its_line() {
    for (queries, message) in [
        (String::new(), "line 1: there are no queries"),
        ("0,4,0,1".into(), "line 1: expected `version 1` or the header"),
        (format!("{HEADER},to_col"), "line 1: to_col stands twice"),
        (
            format!("{HEADER}\n0,0,0,0\n\n\n0,x,0,1"),
            "line 5: from_col must be a whole number from 0, not `x`",
        ),
        (format!("{HEADER}\n0,4,0"), "line 2: to_col must be a whole number from 0, not ``"),
        (format!("{HEADER}\n0,4,0,1,2"), "line 2: this row has more fields than the header"),
        (format!("{HEADER}\n\n4,0,0,1"), "line 3: position 4,0 is off the map"),
        ("version 2".into(), "line 1: expected `version 1` or `version 1.0`"),
        (
            "version 1\n0 a 5 3 0 0 1 1".into(),
            "line 2: a scenario has 9 fields, but this line has 8",
        ),
        (
            "version 1\n0 a 3 5 0 0 1 1 2".into(),
            "line 2: this scenario is for a map 3 wide and 5 high, but",
        ),
    ] {
        let said = error(BATCH, queries);
        assert!(said.starts_with(&format!("error: standard input: {message}")), "{said}");
    }
}

fn many_queries() -> String {
    let query =
        |n: usize| format!("{},{},{},{},{}\n", n % 13, n % 31, n * 5 % 11, n * 7 % 29, n % 4);
    format!("{HEADER},breaks\n{}", (0..3000).map(query).collect::<String>())
}

#[test]
fn answers_come_in_input_order_with_any_number_of_threads() {
    let (queries, batch) = (many_queries(), "batch maps/dungeon.txt - --moves octile --threads");
    let alone = rows(&format!("{batch} 1"), &queries);
    assert_eq!(alone.lines().count(), 3000);
    for (query, answer) in queries.lines().skip(1).zip(alone.lines()) {
        assert!(answer.starts_with(&query[..query.len() - 1]), "{query}: {answer}");
    }
    for threads in [2, 7] {
        assert_eq!(rows(&format!("{batch} {threads}"), &queries), alone);
    }
}

#[test]
fn the_memory_limit_stops_at_the_same_query_with_any_number_of_threads() {
    let (queries, batch) = (many_queries(), "batch maps/dungeon.txt - --max-memory");
    let mut codes = Vec::new();
    for limit in ["10", "2KB", "8KB", "32KB", "128KB", "1MB"] {
        let alone = run(&format!("{batch} {limit} --threads 1"), &queries);
        assert_eq!(run(&format!("{batch} {limit} --threads 8"), &queries), alone);
        let stopped_at =
            format!("error: standard input: line {}: ", alone.stdout.lines().count() + 1);
        assert_eq!(alone.stderr.starts_with(&stopped_at), alone.code == 2, "{}", alone.stderr);
        codes.push(alone.code);
    }
    assert_eq!((codes[0], codes[5]), (2, 0));
}

#[test]
fn utf16_needs_its_byte_order_mark() {
    let queries = format!("{HEADER}\r\n0,4,2,1\r\n");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let encode = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        assert_eq!(rows(BATCH, encode(&format!("\u{feff}{queries}"))), "0,4,2,1,true,5,5,0\n");
        assert!(error(BATCH, encode(&queries)).ends_with("UTF-16 needs its byte-order mark\n"));
    }
}

#[test]
fn a_quote_never_swallows_queries_in_silence() {
    let notes = |notes: &[&str]| {
        let rows = notes.iter().map(|note| format!("0,4,2,1,{note}\r\n"));
        format!("{HEADER},\r\n{}", rows.collect::<String>())
    };
    for (queries, message) in [
        (notes(&["a", "\"b", "c"]), "line 3: a quote is never closed"),
        (notes(&["\"a\"\""]), "line 2: a quote is never closed"),
        (format!("{HEADER}\n0,4,2,\"1"), "line 2: a quote is never closed"),
        (format!("{HEADER},\"note\n0,4,2,1"), "line 1: a quote is never closed"),
        (notes(&["\"a", "b", "\"c\""]), "line 2: a quote is not closed on its line"),
        (notes(&["\"a", "\"b"]), "line 2: a quote is not closed on its line"),
        (notes(&["\"a", "b\""]), "line 2: a quote is not closed on its line"),
    ] {
        let said = error(BATCH, queries);
        assert!(said.starts_with(&format!("error: standard input: {message}")), "{said}");
    }

    let sound = ["\"two\r\n\r\n\"\"lines\"\" \" ", "5\" pipe", "\"a,b\"", "\"\n\"", ",,,,,,,,,,,,"];
    assert_eq!(rows(BATCH, notes(&sound)), "0,4,2,1,true,5,5,0\n".repeat(5));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(257 << 20).unwrap();
    let ran = feed(command("batch maps/bombs.txt").arg(file.path()), "");
    assert!(ran.code == 2 && ran.stderr.ends_with("the limit of 256 MiB\n"), "{ran:?}");
}
