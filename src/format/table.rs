//! Results as CSV.

/// A spreadsheet runs a field that begins with one of these.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("rows can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// For fields that other people wrote. An apostrophe keeps each from being taken for a formula.
pub fn text_csv(rows: Vec<Vec<String>>) -> String {
    let as_text = |field: String| match field.trim_start_matches(' ').starts_with(FORMULA_SIGNS) {
        true => format!("'{field}"),
        false => field,
    };
    csv(rows.into_iter().map(|row| row.into_iter().map(as_text).collect()))
}
