//! Numbers in links and scenes.

use lifetank::base::Decimal;

#[test]
fn rounded_numbers_survive_text() {
    for number in [0.0, 0.33, 1.0 / 3.0, 0.046875, -2.5, 100.0, 4_294_967_295.0, 1e-9] {
        let rounded = Decimal(number).rounded();
        assert_eq!(Decimal::parse(&Decimal(number).to_string()), Some(rounded));
    }
    assert_eq!(Decimal(120.5).to_string(), "120.5");
    assert_eq!(Decimal(2.0 / 3.0).to_string(), "0.666666667");
}

#[test]
fn any_number_of_digits_is_read_exactly() {
    assert_eq!(Decimal::parse(&format!("0.5{}", "0".repeat(400))), Some(0.5));
    assert_eq!(Decimal::parse("9007199254740993.5"), Some(9_007_199_254_740_994.0));
}

#[test]
fn text_that_is_not_a_plain_decimal_is_refused() {
    for text in ["", ".", "-", "1e5", "1.2.3", "two", "inf", "NaN", "+1"] {
        assert_eq!(Decimal::parse(text), None, "{text}");
    }
}

#[test]
fn a_shown_figure_is_never_rounded_to_zero_or_to_100_percent() {
    let percents = [0.0, 4.0 / 123_456.0, 0.1234, 0.999_96, 1.0].map(|it| Decimal::percent(it, 1));
    assert_eq!(percents.map(|it| it.to_string()), ["0", "0.0032", "12.3", "99.996", "100"]);
    assert_eq!(Decimal(-0.000_012_34).shortened(4).to_string(), "-0.000012");
}
