//! Calling a function on LeetCode's test text, which has one JSON value for each argument.
//!
//! The tests also compile this file alone, after a solution, where it stands in for the judge. So
//! it uses nothing but `std`, and no Rust newer than 1.63.

use std::io::Read;
use std::process::ExitCode;

/// Reads the arguments from stdin, calls `function` and prints its result as JSON.
pub fn call<R: Json>(function: impl FnOnce(&mut Arguments) -> Result<R, String>) -> ExitCode {
    let mut text = String::new();
    let read = std::io::stdin().read_to_string(&mut text);
    let read = read.map_err(|error| format!("cannot read the input: {error}"));
    match read.and_then(|_| call_on(&text, function)) {
        Ok(answer) => {
            println!("{answer}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

pub fn call_on<R: Json>(
    text: &str,
    function: impl FnOnce(&mut Arguments) -> Result<R, String>,
) -> Result<String, String> {
    let rest = text.trim_start_matches('\u{feff}');
    let mut arguments = Arguments { text, rest };
    let answer = function(&mut arguments)?;
    match arguments.rest.trim() {
        "" => Ok(answer.to_json()),
        _ => Err(arguments.expected("no more arguments")),
    }
}

pub struct Arguments<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Arguments<'_> {
    /// The next argument. It may have its name before it, as in `Input: n = 3, k = 2`.
    pub fn take<T: Json>(&mut self) -> Result<T, String> {
        let is_label = |c: char| c.is_alphanumeric() || c.is_whitespace() || "_:".contains(c);
        if let Some((label, value)) = self.rest.split_once('=') {
            let label = label.trim_start();
            let is_value = label.starts_with("true") || label.starts_with("false");
            if label.starts_with(char::is_alphabetic) && label.chars().all(is_label) && !is_value {
                self.rest = value;
            }
        }
        let value = T::read(self)?;
        self.skip(',');
        Ok(value)
    }

    /// Passes this mark if it comes next, and says whether it did.
    fn skip(&mut self, mark: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// What stands before the next space, comma or closing bracket.
    fn word(&self) -> &str {
        let ends_word = |c: char| c.is_whitespace() || c == ',' || c == ']';
        let rest = self.rest.trim_start();
        &rest[..rest.find(ends_word).unwrap_or(rest.len())]
    }

    fn expected(&self, what: &str) -> String {
        let rest = self.rest.trim_start();
        let line = self.text[..self.text.len() - rest.len()]
            .split('\n')
            .count();
        let found: String = rest.chars().take_while(|c| !c.is_control()).collect();
        match rest {
            "" => format!("expected {what}, but the input ends"),
            _ => format!("line {line}: expected {what}, found `{found:.20}`"),
        }
    }
}

/// A type that an argument or a result can have.
pub trait Json: Sized {
    fn read(input: &mut Arguments) -> Result<Self, String>;
    fn to_json(&self) -> String;
}

/// Rust reads and writes these as JSON does.
macro_rules! json_as_in_rust {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn read(input: &mut Arguments) -> Result<Self, String> {
                let word = input.word();
                let what = concat!("a value of type ", stringify!($kind));
                let value = word.parse().map_err(|_| input.expected(what))?;
                input.rest = &input.rest.trim_start()[word.len()..];
                Ok(value)
            }

            fn to_json(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
json_as_in_rust!(
    bool, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f32, f64
);

impl Json for String {
    fn read(input: &mut Arguments) -> Result<Self, String> {
        let inside = input.rest.trim_start().strip_prefix('"');
        let string = inside.and_then(string_and_rest);
        let (string, rest) = string.ok_or_else(|| input.expected("a string in double quotes"))?;
        input.rest = rest;
        Ok(string)
    }

    fn to_json(&self) -> String {
        let escape = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            '\0'..='\x1f' => format!("\\u{:04x}", c as u32),
            _ => c.to_string(),
        };
        format!("\"{}\"", self.chars().map(escape).collect::<String>())
    }
}

/// The string up to its closing quote, and the text after that.
fn string_and_rest(text: &str) -> Option<(String, &str)> {
    // UTF-16, because JSON may write one character as two `\u` escapes.
    let (mut units, mut chars) = (Vec::new(), text.chars());
    loop {
        let c = match chars.next()? {
            '"' => return Some((String::from_utf16(&units).ok()?, chars.as_str())),
            '\\' => match chars.next()? {
                'u' => {
                    let digits: String = chars.by_ref().take(4).collect();
                    units.push(u16::from_str_radix(&digits, 16).ok()?);
                    continue;
                }
                name => "\"\\/\x08\x0c\n\r\t"
                    .chars()
                    .nth("\"\\/bfnrt".find(name)?)?,
            },
            '\n' => return None,
            c => c,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
}

impl Json for char {
    fn read(input: &mut Arguments) -> Result<Self, String> {
        let before = Arguments { ..*input };
        let value = String::read(input)?.parse();
        value.map_err(|_| before.expected("one character"))
    }

    fn to_json(&self) -> String {
        self.to_string().to_json()
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(input: &mut Arguments) -> Result<Self, String> {
        if !input.skip('[') {
            return Err(input.expected("a list in `[` and `]`"));
        }
        let mut items = Vec::new();
        while !input.skip(']') {
            items.push(T::read(input)?);
            if !input.skip(',') && !input.rest.trim_start().starts_with(']') {
                return Err(input.expected("`,` or `]`"));
            }
        }
        Ok(items)
    }

    fn to_json(&self) -> String {
        let items: Vec<String> = self.iter().map(T::to_json).collect();
        format!("[{}]", items.join(","))
    }
}
