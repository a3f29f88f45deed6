//! Results as typed columns, for programs that would otherwise have to parse CSV.

/// Columns of one length, with their names.
pub type Columns = Vec<(String, Column)>;

#[derive(Debug, PartialEq)]
pub enum Column {
    Whole(Vec<i64>),
    /// NaN is no value.
    Real(Vec<f64>),
    Switch(Vec<bool>),
    Text(Vec<String>),
}

impl Column {
    /// Whole numbers if all are whole, as a reader of CSV would take them.
    pub fn of_numbers(numbers: Vec<f64>) -> Self {
        match numbers.iter().all(|&number| number as i64 as f64 == number) {
            true => Self::Whole(numbers.into_iter().map(|number| number as i64).collect()),
            false => Self::Real(numbers),
        }
    }
}
