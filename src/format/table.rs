//! Writes rows of results as CSV.

/// A spreadsheet takes a field that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("rows can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Like [`csv()`], for untrusted text. An apostrophe keeps a field from being run as a formula.
pub fn text_csv(rows: Vec<Vec<String>>) -> String {
    let as_text = |field: String| match field.trim_start_matches(' ').starts_with(FORMULA_SIGNS) {
        true => format!("'{field}"),
        false => field,
    };
    csv(rows.into_iter().map(|row| row.into_iter().map(as_text).collect()))
}
