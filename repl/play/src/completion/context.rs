//! Where the cursor stands in unfinished Rhai: in which call, under which keys, and whether in a string.

/// What is open at the end of an input.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct CursorContext {
    /// The innermost function that is being called, and which of its arguments this is.
    pub(super) call: Option<(String, usize)>,
    /// The keys of the maps within that argument whose values are being written, the outermost first.
    pub(super) keys: Vec<String>,
    /// Whether what comes next is a key of a map.
    pub(super) expects_key: bool,
    pub(super) is_in_string: bool,
    pub(super) is_in_comment: bool,
}

enum OpenBracket {
    Call {
        name: String,
        argument: usize,
    },
    /// A map, with the key whose value is being written.
    Map(Option<String>),
    List,
    Block,
}

impl CursorContext {
    pub(super) fn at_end_of(input: &str) -> CursorContext {
        let mut open: Vec<OpenBracket> = Vec::new();
        let mut word = String::new();
        let mut is_in_string = false;
        let mut is_in_comment = false;
        let mut previous = ' ';
        for c in input.chars() {
            match c {
                _ if is_in_comment => is_in_comment = c != '\n',
                '/' if previous == '/' && !is_in_string => is_in_comment = true,
                '"' if !(is_in_string && previous == '\\') => is_in_string = !is_in_string,
                _ if is_in_string || c.is_alphanumeric() || c == '_' => {
                    if !is_in_string && previous.is_whitespace() {
                        word.clear();
                    }
                    word.push(c);
                }
                _ if c.is_whitespace() => {}
                _ => take_punctuation(&mut open, c, previous, std::mem::take(&mut word)),
            }
            previous = c;
        }

        let mut context = CursorContext { is_in_string, is_in_comment, ..CursorContext::default() };
        context.expects_key = matches!(open.last(), Some(OpenBracket::Map(None)));
        for bracket in open {
            match bracket {
                OpenBracket::Call { name, argument } => {
                    (context.call, context.keys) = (Some((name, argument)), Vec::new())
                }
                OpenBracket::Block => (context.call, context.keys) = (None, Vec::new()),
                OpenBracket::Map(key) => context.keys.extend(key),
                OpenBracket::List => {}
            }
        }
        context
    }
}

/// `word` is the name or the string just before it.
fn take_punctuation(open: &mut Vec<OpenBracket>, c: char, previous: char, word: String) {
    match (c, open.last_mut()) {
        ('(', _) => open.push(OpenBracket::Call { name: word, argument: 0 }),
        ('[', _) => open.push(OpenBracket::List),
        ('{', _) => open.push(if previous == '#' { OpenBracket::Map(None) } else { OpenBracket::Block }),
        (')' | ']' | '}', _) => drop(open.pop()),
        (',', Some(OpenBracket::Call { argument, .. })) => *argument += 1,
        (',', Some(OpenBracket::Map(key))) => *key = None,
        (':', Some(OpenBracket::Map(key @ None))) => *key = Some(word),
        _ => {}
    }
}
