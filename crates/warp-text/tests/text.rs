//! What both readers rely on. Whole boards are tested in the problem crates.

use pretty_assertions::assert_eq;
use warp_text::{Paste, read_capped};

#[test]
fn endless_input_is_refused_and_the_limit_itself_is_not() {
    let error = read_capped(std::io::repeat(b'1'), 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the input is larger than the limit of 1 MiB"
    );
    assert_eq!(
        read_capped(&vec![b'1'; 1 << 20][..], 1).unwrap().len(),
        1 << 20
    );
}

#[test]
fn an_error_counts_characters_and_keeps_control_codes_off_the_terminal() {
    let paste = Paste::new("1\r\n// 예제\u{a0}6\x1b[2J").unwrap();
    let error = paste.tokens().nth(2).unwrap().number().unwrap_err();
    assert_eq!(
        error.to_string(),
        r"line 2, column 7: `6\u{1b}` is not a whole number"
    );
}
