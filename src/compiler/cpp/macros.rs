//! Expands the learner's macros, so that `HD int f()` reads as `__host__ __device__ int f()`.
//!
//! No `#if` is evaluated, apart from `#if 0`. A macro that is defined in several ways expands to all of them, one after
//! another. So an expansion holds everything that the compiler can have seen, and perhaps more.

use super::{Class, Token, tokens};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// A few macros can expand to more text than memory holds. Past these limits, macros are left as they are.
const MAX_TOKENS_MADE: usize = 1 << 20;
const MAX_NESTING: usize = 64;

type Text<'a> = Cow<'a, str>;

#[derive(Default)]
pub struct Macros<'a> {
    definitions: FxHashMap<Text<'a>, Vec<Definition<'a>>>,
}

#[derive(PartialEq)]
struct Definition<'a> {
    /// None unless it is used like a function. The last is `__VA_ARGS__` for a `...`.
    parameters: Option<Vec<&'a str>>,
    body: Vec<Text<'a>>,
}

/// A file's code, with its macros expanded and its directives left out.
#[derive(Clone)]
pub struct Expansion {
    text: String,
    /// Where each stretch of `text` starts, and the offset in the file that it comes from.
    origins: Vec<(usize, usize)>,
}

impl Expansion {
    /// Each token's `start` is in the file. Those that a macro gives all start where the macro's name does.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let mut tokens = tokens(&self.text);
        for token in &mut tokens {
            token.start = self.origins[self.origins.partition_point(|&(start, _)| start <= token.start) - 1].1;
        }
        tokens
    }
}

impl<'a> Macros<'a> {
    /// Adds each `#define` in `code`.
    pub fn read(&mut self, code: &'a str) {
        for line in compiled_tokens(code).chunk_by(|_, next| !next.starts_line) {
            let [hash, word, name, rest @ ..] = line else { continue };
            if !hash.is_in_directive || word.text != "define" {
                continue;
            }
            let has_parameters = rest.first().is_some_and(|next| next.text == "(" && next.start == name.end());
            let list_end = rest.iter().position(|token| token.text == ")").filter(|_| has_parameters);
            let parameter = |token: &Token<'a>| match token.text {
                "..." => Some("__VA_ARGS__"),
                text => token.is_word().then_some(text),
            };
            let definition = Definition {
                parameters: list_end.map(|end| rest[..end].iter().filter_map(parameter).collect()),
                body: rest[list_end.map_or(0, |end| end + 1)..].iter().map(Token::spelling).collect(),
            };
            let known = self.definitions.entry(name.spelling()).or_default();
            if !known.contains(&definition) {
                known.push(definition);
            }
        }
    }

    /// Whether `word` is in a macro's definitions, or in those of the macros that they use.
    pub fn leads_to(&self, name: &str, word: &str) -> bool {
        let (mut found, mut next) = (vec![name], 0);
        while let Some(&name) = found.get(next) {
            for text in self.definitions.get(name).into_iter().flatten().flat_map(|definition| &definition.body) {
                if text == word {
                    return true;
                } else if self.definitions.contains_key(text) && !found.contains(&&**text) {
                    found.push(text);
                }
            }
            next += 1;
        }
        false
    }

    /// Returns exactly what the macro that starts `tokens` is replaced with, and how many of the tokens that uses.
    ///
    /// The macros in the result are not expanded. It is `None` unless the macro has just one definition.
    pub fn replace_first(&self, tokens: &[Token<'a>]) -> Option<(String, usize)> {
        let [definition] = &self.definitions.get(tokens.first()?.text)?[..] else { return None };
        let texts: Vec<Text> = tokens.iter().map(plain_text).collect();
        let list = match definition.parameters {
            Some(_) => Some(argument_list(&texts[1..])).filter(|list| !list.is_empty())?,
            None => &[],
        };
        let parameters = definition.parameters.as_deref().unwrap_or_default();
        let (arguments, body) = (split_arguments(list, parameters.len()), &definition.body);
        let mut made = String::new();
        for (index, text) in body.iter().enumerate().filter(|(_, text)| *text != "#" && *text != "##") {
            let before = index.checked_sub(1).map_or("", |before| &body[before]);
            let position = parameters.iter().position(|parameter| parameter == text);
            let argument = position.map(|position| arguments.get(position).copied().unwrap_or_default());
            match (before, argument) {
                ("#", Some(argument)) => made += &format!(" {:?}", argument.concat()),
                // GCC drops the comma of `, ##__VA_ARGS__` if there are no arguments.
                ("##", Some([])) if made.ends_with(',') => _ = made.pop(),
                ("##", _) => made += &argument.map_or(text.to_string(), |argument| argument.join(" ")),
                _ => made += &format!(" {}", argument.map_or(text.to_string(), |argument| argument.join(" "))),
            }
        }
        Some((made, 1 + list.len()))
    }

    pub fn expand(&self, code: &'a str) -> Expansion {
        let mut tokens = compiled_tokens(code);
        tokens.retain(|token| !token.is_in_directive);
        let texts: Vec<Text> = tokens.iter().map(plain_text).collect();
        let mut expander = Expander { macros: self, active: Vec::new(), tokens_left: MAX_TOKENS_MADE };
        // The leading `;` keeps a stray `#` from starting a directive.
        let mut expansion = Expansion { text: "; ".into(), origins: vec![(0, 0)] };
        let (mut next, mut made) = (0, Vec::new());
        while next < texts.len() {
            expansion.origins.push((expansion.text.len(), tokens[next].start));
            next += expander.expand_first(&texts[next..], &mut made);
            made.drain(..).for_each(|text| expansion.text.extend([&text, " "]));
        }
        expansion
    }
}

/// Drops stray quotes. An expansion is one line, on which two of them would form a string.
fn plain_text<'a>(token: &Token<'a>) -> Text<'a> {
    if token.class == Class::Unclosed || token.is_one_of(&["\"", "'"]) { "".into() } else { token.spelling() }
}

/// Returns all the tokens except those under an `#if 0`.
fn compiled_tokens(code: &str) -> Vec<Token<'_>> {
    let mut kept = Vec::new();
    // The number of open `#if` directives, counted from the `#if 0`.
    let mut open_conditions = 0;
    for line in tokens(code).chunk_by(|_, next| !next.starts_line) {
        let directive: Vec<&str> = line.iter().take_while(|token| token.is_in_directive).map(|it| it.text).collect();
        match (open_conditions, &directive[..]) {
            (0, ["#", "if", "0"]) | (1.., ["#", "if" | "ifdef" | "ifndef", ..]) => open_conditions += 1,
            (1, ["#", "else" | "elif", ..]) | (1.., ["#", "endif", ..]) => open_conditions -= 1,
            (0, _) => kept.extend_from_slice(line),
            _ => {}
        }
    }
    kept
}

struct Expander<'a, 'macros> {
    macros: &'macros Macros<'a>,
    /// The macros that are being expanded, which do not expand within themselves. An empty name is an argument.
    active: Vec<Text<'a>>,
    tokens_left: usize,
}

impl<'a> Expander<'a, '_> {
    /// Adds the expansion of the first of `texts` to `made`, and returns how many of `texts` it used.
    fn expand_first(&mut self, texts: &[Text<'a>], made: &mut Vec<Text<'a>>) -> usize {
        let name = &texts[0];
        let may_expand = self.tokens_left > 0 && self.active.len() < MAX_NESTING && !self.active.contains(name);
        let definitions = self.macros.definitions.get(name).filter(|_| may_expand).map_or(&[][..], Vec::as_slice);
        let is_like_function = definitions.iter().any(|definition| definition.parameters.is_some());
        let list = if is_like_function { argument_list(&texts[1..]) } else { &[] };
        if definitions.is_empty() || (is_like_function && list.is_empty()) {
            made.push(name.clone());
            return 1;
        }
        for definition in definitions {
            let mut body = self.substitute(definition, list);
            if definition.parameters.is_none() {
                body.extend_from_slice(list);
            }
            made.extend(self.expand_all(name.clone(), &body));
        }
        1 + list.len()
    }

    fn expand_all(&mut self, within: Text<'a>, texts: &[Text<'a>]) -> Vec<Text<'a>> {
        self.tokens_left = self.tokens_left.saturating_sub(texts.len().max(1));
        self.active.push(within);
        let (mut next, mut made) = (0, Vec::new());
        while next < texts.len() {
            next += self.expand_first(&texts[next..], &mut made);
        }
        self.active.pop();
        made
    }

    /// Returns the body with the arguments in place of the parameters, and with `#` and `##` carried out.
    fn substitute(&mut self, definition: &Definition<'a>, list: &[Text<'a>]) -> Vec<Text<'a>> {
        let parameters = definition.parameters.as_deref().unwrap_or_default();
        let arguments = split_arguments(list, parameters.len());
        let body = &definition.body;
        let mut made: Vec<Text> = Vec::new();
        for (index, text) in body.iter().enumerate().filter(|(_, text)| *text != "#" && *text != "##") {
            let before = index.checked_sub(1).map_or("", |before| &body[before]);
            let is_pasted = before == "##" || body.get(index + 1).is_some_and(|after| after == "##");
            let position = parameters.iter().position(|parameter| parameter == text);
            let mut replacement = match position.map(|position| arguments.get(position).copied().unwrap_or_default()) {
                None => vec![text.clone()],
                Some(_) if before == "#" || self.tokens_left == 0 => vec!["\"\"".into()],
                Some(argument) if is_pasted => argument.to_vec(),
                Some(argument) => self.expand_all("".into(), argument),
            };
            if let Some(last) = made.last_mut().filter(|last| before == "##" && *last != "," && !replacement.is_empty())
            {
                last.to_mut().push_str(&replacement.remove(0));
                self.tokens_left = self.tokens_left.saturating_sub(last.len());
            }
            self.tokens_left = self.tokens_left.saturating_sub(replacement.len());
            made.append(&mut replacement);
        }
        made
    }
}

/// Returns the parenthesised list that starts `texts`, or nothing.
fn argument_list<'a, 'b>(texts: &'b [Text<'a>]) -> &'b [Text<'a>] {
    if texts.first().is_none_or(|first| first != "(") {
        return &[];
    }
    let mut depth = 0;
    let end = texts.iter().position(|text| {
        depth += i32::from(text == "(") - i32::from(text == ")");
        depth == 0
    });
    &texts[..end.map_or(texts.len(), |end| end + 1)]
}

/// Splits a list at its commas. The last of `most` arguments takes all that is left, as a `...` does.
fn split_arguments<'a, 'b>(list: &'b [Text<'a>], most: usize) -> Vec<&'b [Text<'a>]> {
    let [_, inside @ .., _] = list else { return Vec::new() };
    let mut depth = 0;
    let separates = |text: &Text| {
        depth += i32::from(text == "(") - i32::from(text == ")");
        depth == 0 && text == ","
    };
    inside.splitn(most, separates).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expansion(code: &str) -> Expansion {
        let mut macros = Macros::default();
        macros.read(code);
        macros.expand(code)
    }

    fn expanded(code: &str) -> String {
        expansion(code).tokens()[1..].iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn macros_expand_as_the_preprocessor_would() {
        assert_eq!(expanded("#define D __device__\n#define HD __host__ \\\n D\nHD int f"), "__host__ __device__ int f");
        assert_eq!(
            expanded("#define CALL(k, ...) k(__VA_ARGS__)\nCALL(f, (1, 2), 3) CALL"),
            "f ( ( 1 , 2 ) , 3 ) CALL"
        );
        assert_eq!(expanded("#define K(n) add_##n(#n)\nK(2)"), "add_2 ( \"\" )");
        assert_eq!(expanded("#define A (A)\n#define T(x) x + 1\nA T(T(y))"), "( A ) y + 1 + 1");
    }

    #[test]
    fn every_branch_counts_unless_it_is_under_if_0() {
        assert_eq!(expanded("#ifdef X\n#define M a\n#else\n#define M b\n#endif\nM"), "a b");
        assert_eq!(expanded("#if 0\n#if X\n#define M a\n#endif\ndon't\n#else\nM\n#endif"), "M");
    }

    #[test]
    fn what_a_macro_gives_starts_at_its_name() {
        let starts: Vec<_> = expansion("x M(y)\n#define M(a) a a").tokens()[1..].iter().map(|it| it.start).collect();
        assert_eq!(starts, [0, 2, 2]);
    }

    #[test]
    fn macros_that_double_each_other_stop_growing() {
        let doubling = |level: usize| format!("#define M{}(x) M{level}(x x) M{level}(x##x)\n", level + 1);
        let code = (0..60).map(doubling).collect::<String>() + "M60(a)";
        assert!(expansion(&code).text.len() < 64 * MAX_TOKENS_MADE);
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(2000))]
        #[test]
        fn any_text_expands_to_tokens_in_the_order_of_the_file(code in "(\n#define |\n#if 0|[AB]\\(?|[,)#\"'/* \n]|\\.\\.\\.){0,24}") {
            assert!(expansion(&code).tokens().is_sorted_by_key(|token| token.start));
        }
    }
}
